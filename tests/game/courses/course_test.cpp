// Ring courses: that they can be flown, that they need lift, and what a run records.
#include "support/catch.hpp"
#include "support/headless_game.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

/// With the real step, obstacles and all. Returns the rings that were flown through.
std::size_t ringsFlown(const Course& course, const Ground& ground) {
    Character body = course.start;
    std::size_t rings = 0;
    for (const glm::dvec2 stick : course.sticks) {
        for (long i = 0; i < std::lround(ghostInterval / stepSeconds) && body.mode == MovementMode::gliding; ++i) {
            body = step(body, {.move = stick, .yaw = body.heading}, {}, ground);
            if (rings < course.rings.size() && glm::distance(body.feet, course.rings[rings].middle) < ringReach)
                ++rings;
        }
    }
    return rings;
}

}  // namespace

TEST_CASE("every course can be flown, and none without the wind on its ridge") {
    const auto [preset, reach] = GENERATE(std::pair{"default", 6000.0}, std::pair{"continent", 2400.0});
    const Terrain terrain{Recipe::fromSeed(7, preset)};
    const Ground ground{terrain};
    const Ground calm{terrain, {.speed = 0}};
    const std::vector<Place> summits = terrain::placesIn(terrain, Box::around({}, reach), {PlaceKind::summit});
    std::size_t courses = 0;
    for (const Place& summit : summits) {
        const std::optional<Course> course = courseFrom(terrain, summit);
        if (!course) continue;
        CAPTURE(preset, summit.name);
        ++courses;
        CHECK(course->rings.size() >= 6);
        CHECK(course->thermalGain > 70);
        CHECK(ringsFlown(*course, ground) == course->rings.size());
        CHECK(ringsFlown(*course, calm) < course->rings.size());
    }
    CHECK(courses > 0);
}

TEST_CASE("a pilot who only chases the rings wins a medal, and meets that run as a ghost") {
    const world::World world{Recipe::fromSeed(12), "default"};
    const Terrain terrain{world.recipe};
    std::optional<Course> course;
    for (const Place& summit : terrain::placesIn(terrain, Box::around({}, 4000), {PlaceKind::summit})) {
        if (!course) course = courseFrom(terrain, summit);
    }
    REQUIRE(course);
    test::HeadlessGame game{world, {flatOf(course->summit) + glm::dvec2{4, 0}}};
    game.settle();
    game.frame({.talk = true});
    const Racing& racing = game.state.local().encounters.racing;
    REQUIRE(racing.run());
    CHECK(racing.run()->rival == course->ghost);
    while (racing.run()) {
        const Character& body = game.body();
        const glm::dvec3 ring = course->rings.at(racing.run()->rings).middle;
        const double spare = body.feet.y - ring.y - glm::distance(flat(ring), game.state.here()) / 9;
        game.face(flat(ring));
        const bool circles = spare < 0 && game.state.ground().updrafts().thermalAt(body.feet) > 3;
        if (circles)
            game.face(
                game.state.here() +
                aheadOf(yawOf(fromVector(
                                  thermalIn(terrain, cellAt(toVector(game.state.here()), thermalCell)).value().place) -
                              game.state.here()) -
                        30));
        game.frame({.move = {0, 1}, .sprint = spare > 12});
    }
    CAPTURE(game.events.back().words);
    const CourseRecord record = game.logbook().courses.at(0);
    CHECK(record.medal == course->medalFor(record.seconds));
    game.frame({.talk = true});
    CHECK(racing.run().value().rival == record.ghost);
    game.wait(5);
    CHECK(glm::distance(racing.view().ghost.value().middle, course->start.feet) > 60);

    Logbook logbook = game.logbook();
    CHECK_FALSE(logbook.keep({record.summit, record.seconds + 1}));
    CHECK(logbook.keep({record.summit, record.seconds - 1}));
    CHECK(logbook.courses.size() == 1);
}
