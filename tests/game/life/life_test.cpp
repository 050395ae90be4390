// People, animals, rumours and parcels.
#include <map>

#include "game/life/conversation.hpp"
#include "support/catch.hpp"
#include "support/headless_game.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;
using models::FigureKind;

namespace {

world::World peopledWorld() { return {Recipe::fromSeed(4), "default"}; }

std::vector<Community> communitiesNear(const Terrain& terrain, double reach) {
    std::vector<Community> all;
    forEachCell(Box::around({}, reach), communityCell,
                [&](Cell cell) { std::ranges::move(communitiesIn(terrain, cell), std::back_inserter(all)); });
    return all;
}

std::vector<Herd> herdsNear(const Terrain& terrain, double reach) {
    std::vector<Herd> all;
    forEachCell(Box::around({}, reach), herdCell,
                [&](Cell cell) { std::ranges::move(herdsIn(terrain, cell), std::back_inserter(all)); });
    return all;
}

void talkToFirstOf(test::HeadlessGame& game, const Place& village) {
    const Community community = communitiesIn(game.terrain, cellAt({village.x, village.z}, communityCell)).at(0);
    game.state.apply(commands::Travel{community.people.at(0).path.back() + glm::dvec2{0.3, 0}});
    game.settle();
    game.frame({.talk = true});
    game.settle();
}

}  // namespace

TEST_CASE("people are the same in any order of exploring, and all day they keep to the ground and out of walls") {
    const Terrain terrain{peopledWorld().recipe};
    const Terrain other{peopledWorld().recipe};
    const Ground ground{terrain};
    std::vector<Community> communities = communitiesNear(terrain, 3500);
    REQUIRE(communities.size() > 3);
    std::ranges::reverse(communities);
    for (Community& community : communities) {
        const std::vector<Community> twins =
            communitiesIn(other, cellAt({community.place.x, community.place.z}, communityCell));
        const Community& twin = *std::ranges::find(twins, community.place, &Community::place);
        CHECK(std::ranges::equal(twin.people, community.people, [](const Villager& a, const Villager& b) {
            return a.name == b.name && a.path == b.path;
        }));
        REQUIRE_FALSE(community.people.empty());
        double worst = 0;
        double nearestWall = 1;
        std::map<int, std::ptrdiff_t> abroad;
        for (int tick = 0; tick < 24 * 40; ++tick) {
            step(community, {.feet = {0, 1e4, 0}, .hours = tick / 40.0}, 2);
            abroad[tick / 40] = std::ranges::count(community.people, false, &Villager::indoors);
            for (const Villager& person : community.people) {
                const glm::dvec3& feet = person.figure.place;
                worst = std::max(worst, std::abs(feet.y - ground.at(flat(feet)).height));
                for (const Solid& solid : ground.solids().around(flat(feet)))
                    nearestWall = std::min(nearestWall, solid.clearanceFrom(feet + glm::dvec3{0, 1, 0}));
            }
        }
        CAPTURE(community.place.name);
        CHECK(worst < 0.01);
        CHECK(nearestWall > 0);
        CHECK(abroad[12] == std::ssize(community.people));
        CHECK(abroad[23] == 1);
    }
}

TEST_CASE("every rumour is true") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(4U, 77U))};
    int told = 0;
    for (const Place& village : terrain::placesIn(terrain, Box::around({}, 5000), {PlaceKind::village})) {
        for (std::size_t turn = 0; turn < 3; ++turn) {
            const Rumour rumour = rumourIn(terrain, village, turn, {}).value();
            for (const Directions& directions : {rumour.fromHome, rumour.fromLandmark.value_or(rumour.fromHome)}) {
                CHECK(placesNear(terrain, directions.from.x, directions.from.z, 1).at(0) == directions.from);
                CHECK(rumour.words().find(directions.words()) != std::string::npos);
                // Whoever follows the words comes as near as eight points of the compass allow.
                const glm::dvec2 end = flatOf(directions.from) + aheadOf(45 * directions.point) * directions.metres;
                const std::vector<terrain::Wonder> there =
                    terrain::wondersIn(terrain, Box::around(toVector(end), 0.4 * directions.metres + 70));
                CHECK(std::ranges::any_of(there, [&](const terrain::Wonder& wonder) {
                    return rumour.words().starts_with(traitsOf(wonder.kind).description);
                }));
            }
            const std::optional<Rumour> next = rumourIn(terrain, village, turn, {{.name = rumour.wonder.name}});
            CHECK(next.value().wonder != rumour.wonder);
            ++told;
        }
    }
    CHECK(told > 6);
    CHECK(directionsTo({1000, -1040}, {.name = "Ash"}).words() == "1.4 km north-east of Ash");
    CHECK(directionsTo({-320, 0}, {.name = "Ash"}).words() == "300 m west of Ash");
}

TEST_CASE("a parcel is carried along a road for a feather, once, and then its giver tells a rumour") {
    test::HeadlessGame game{peopledWorld(), {}};
    const std::vector<Community> communities = communitiesNear(game.terrain, 3500);
    const auto giver =
        std::ranges::find_if(communities, [](const Community& each) { return !each.neighbours.empty(); });
    REQUIRE(giver != communities.end());
    talkToFirstOf(game, giver->place);
    const Place to = game.logbook().parcel.value().to;
    CHECK(std::ranges::any_of(roadsNear(game.terrain, giver->place.x, giver->place.z, 20),
                              [&](const Road& road) { return road.from == to || road.to == to; }));
    talkToFirstOf(game, to);
    CHECK(game.logbook().feathers() == 1);
    talkToFirstOf(game, giver->place);
    CHECK_FALSE(game.logbook().parcel);
    CHECK(game.logbook().rumours.size() == 1);
    CHECK(game.body().mode == MovementMode::standing);
}

TEST_CASE("on a journey a weaver mends the wing of someone who keeps still, and of no one else") {
    const bool keepsStill = GENERATE(true, false);
    jobs::Scheduler scheduler{1};
    Conversation conversation{scheduler};
    const Terrain terrain{peopledWorld().recipe};
    Community community = communitiesNear(terrain, 3500).at(0);
    community.people.at(0).trade = Trade::weaver;
    Logbook logbook{.journey = Journey{}};
    std::vector<Event> events;
    conversation.begin(terrain, community, 0, logbook, events);
    for (int second = 0; second < 8; ++second) conversation.update(keepsStill || second != 3, 1, logbook, events);
    CHECK(logbook.journey->has(Tool::wing) == keepsStill);
}

TEST_CASE("animals live where they belong, stay on their ground or in their water, and run from a runner") {
    const Terrain terrain{Recipe::fromSeed(42)};
    const Ground ground{terrain};
    std::map<FigureKind, int> herds;
    int fled = 0;
    int chased = 0;
    for (Herd& herd : herdsNear(terrain, 4500)) {
        if (++herds[herd.kind] > 6) continue;
        CAPTURE(nameOf(herd.kind), herd.home.x, herd.home.y);
        const bool afloat = herd.kind == FigureKind::fish || herd.kind == FigureKind::boat;
        const Observer runner{herd.animals.front().figure.place + glm::dvec3{2, 0, 0}, 7, 17};
        for (int tick = 0; tick < 100; ++tick) step(herd, runner, 0.1);
        ++chased;
        const Obstacles obstacles{terrain};
        for (const Animal& animal : herd.animals) {
            for (const Obstacle& obstacle : obstacles.around(flat(animal.figure.place)))
                CHECK(glm::distance(obstacle.place, flat(animal.figure.place)) > obstacle.radius);
        }
        fled += glm::distance(herd.animals.front().figure.place, runner.feet) > 4.5 ? 1 : 0;
        for (const Animal& animal : herd.animals) {
            const Ground::Contact below = ground.at(flat(animal.figure.place));
            CHECK((below.waterLevel > below.height) == afloat);
            CHECK(animal.figure.place.y ==
                  Approx(std::max(below.height, below.waterLevel)).margin(herd.kind == FigureKind::fish ? 1 : 0.01));
        }
    }
    CHECK(fled > 0.8 * chased);
    for (const FigureKind kind :
         {FigureKind::sheep, FigureKind::deer, FigureKind::goat, FigureKind::fox, FigureKind::fish, FigureKind::boat})
        CHECK(herds[kind] > 0);
}

TEST_CASE("foxes are out at dusk and boats by day") {
    for (Herd& herd : herdsNear(Terrain{Recipe::fromSeed(42)}, 2000)) {
        step(herd, {.feet = {1e5, 0, 0}, .hours = 12}, 0);
        CHECK(herd.active == (herd.kind != FigureKind::fox));
        step(herd, {.feet = {1e5, 0, 0}, .hours = 21}, 0);
        CHECK(herd.active == (herd.kind != FigureKind::boat));
    }
}
