// What a journey adds to movement: one stamina, falls, and air and water that feel the wind and the sun.
#include "game/movement/effort.hpp"

#include "game/movement/moves.hpp"
#include "game/movement/player.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

const Wind westerly{.downwind = {1, 0}};
const models::Sunshine noThermals = models::Sunlight{};

/// A character at the origin, who faces east.
struct Traveller {
    Traveller(const test::Shape& shape, bool onJourney)
        : tuning{.isStrenuous = onJourney}, ground(test::shaped(shape)), body(placedAt({0, 0}, 90, tuning, ground)) {
        ground.setAir(westerly, onJourney ? noThermals : std::nullopt);
    }

    void go(const Command& command, double seconds = stepSeconds) {
        for (long steps = std::lround(seconds / stepSeconds); steps > 0; --steps)
            body = step(body, command, tuning, ground);
    }

    /// Returns the mean velocity over some seconds of gliding straight, from `clearance` metres up.
    glm::dvec3 glide(double yaw, double clearance) {
        body = {.feet = {0, ground.at({0, 0}).height + clearance, 0}, .heading = yaw, .mode = MovementMode::gliding};
        body.glide = {.speed = tuning.cruiseSpeed, .ceiling = body.feet.y, .seconds = 9};
        const glm::dvec3 from = body.feet;
        go({.yaw = yaw}, 4);
        return (body.feet - from) / 4.0;
    }

    Tuning tuning;
    Ground ground;
    Character body;
};

test::Shape inclineOf(double rise) {
    return [=](double x, double) { return 1000 + rise * x; };
}

constexpr Command eastward{.move = {0, 1}, .yaw = 90};
constexpr Command sprinting{.move = {0, 1}, .yaw = 90, .sprint = true};

}  // namespace

TEST_CASE("sprinting tires only uphill on a journey, and a winded runner is no faster than one who never sprinted") {
    for (Traveller free : {Traveller{inclineOf(0.4), false}, Traveller{inclineOf(0), true}}) {
        free.go(sprinting, 30);
        CHECK(staminaShareOf(free.body, free.tuning) == 1);
    }
    Traveller tired{inclineOf(0.4), true};
    tired.go(sprinting, 12);
    REQUIRE(tired.body.isWinded);
    Traveller steady{inclineOf(0.4), true};
    steady.go(eastward, 2);
    CHECK(tired.body.velocity.x == Approx(steady.body.velocity.x).epsilon(1e-3));
    tired.go({}, 4);
    CHECK_FALSE(tired.body.isWinded);
}

TEST_CASE("a long drop is a fall only on a journey, and water or the glider saves it") {
    const auto afterDrop = [](double top, double foot, bool onJourney, bool glides = false) {
        Traveller traveller{[=](double x, double) { return x < 4 ? top : foot; }, onJourney};
        traveller.go(eastward, 1.2);
        traveller.go({.move = {0, 1}, .yaw = 90, .jump = glides});
        traveller.go(eastward, 25);
        return traveller.body.mishap;
    };
    CHECK(afterDrop(125, 100, true) == Mishap::fell);
    CHECK(afterDrop(110, 100, true) == Mishap::none);
    CHECK(afterDrop(900, 100, false) == Mishap::none);
    CHECK(afterDrop(125, 100, true, /*glides=*/true) == Mishap::none);
    CHECK(afterDrop(40, -20, true) == Mishap::none);
}

TEST_CASE("a swimmer on a journey runs out of breath, and wet rock tires a climber sooner") {
    const bool onJourney = GENERATE(false, true);
    Traveller swimmer{[](double, double) { return -20.0; }, onJourney};
    swimmer.go(eastward, 60);
    CHECK((swimmer.body.mishap == Mishap::sank) == onJourney);

    const auto usedOnRock = [&](double wetness) {
        Traveller climber{[](double x, double) { return 100 + std::max(x - 2, 0.0) * 5; }, onJourney};
        climber.ground.setWetness(wetness);
        climber.go(eastward, 1);
        climber.go({.move = {0, 1}, .yaw = 90, .use = true});
        climber.go(eastward, 5);
        return climber.body.staminaUsedSeconds;
    };
    CHECK(usedOnRock(1) / usedOnRock(0) == Approx(onJourney ? 1.5 : 1).margin(0.02));
}

TEST_CASE("on a journey the wind carries a glider, lifts it on a slope that faces it, and drops it in the lee") {
    Traveller plain{inclineOf(0), true};
    CHECK(plain.glide(90, 300).x > -1.5 * plain.glide(270, 300).x);
    const double stillSink = plain.glide(0, 60).y;
    CHECK(Traveller{inclineOf(0.5), true}.glide(0, 60).y > stillSink + 3);
    CHECK(Traveller{inclineOf(-0.5), true}.glide(0, 40).y < stillSink - 2);
    Traveller sandbox{inclineOf(0), false};
    CHECK(sandbox.glide(90, 900).x == Approx(-sandbox.glide(270, 900).x));
}

TEST_CASE("a rope lets a climber rest on a wall that is too tall for one breath") {
    const bool hasRope = GENERATE(false, true);
    Traveller climber{[](double x, double) { return 100 + std::clamp(4 * (x - 1), 0.0, 40.0); }, true};
    climber.tuning.abilities.hasRope = hasRope;
    climber.go(eastward, 0.3);
    CHECK(wallHeightAbove(climber.body, faceInReach(climber.body, climber.tuning, climber.ground).value(),
                          climber.tuning, climber.ground) == Approx(40).margin(1));
    CHECK(climbableMetresOf(climber.body, climber.tuning, climber.ground) == Approx(28).margin(2));
    climber.go({.move = {0, 1}, .yaw = 90, .use = true});
    climber.go(eastward, 10);
    climber.go({.yaw = 90}, 6);
    climber.go(eastward, 10);
    CHECK((climber.body.feet.y > 139) == hasRope);
}

TEST_CASE("a thermal is strongest over ground that faces the sun, and dies toward evening") {
    const auto strengthAt = [](double rise, double hours) {
        const Terrain land = test::shaped([=](double x, double) { return 3000 + rise * x; });
        std::optional<Thermal> thermal;
        for (std::int64_t j = 0; !thermal; ++j) thermal = thermalIn(land, {0, j});
        return models::thermalStrength(thermal->facing, models::Sunlight{sunAt(hours)});
    };
    // Ground that rises to the east faces west.
    CHECK(strengthAt(-0.5, 8.5) > 0.9f);
    CHECK(strengthAt(0.5, 8.5) < 0.1f);
    CHECK(strengthAt(0.5, 15.5) > 0.9f);
    CHECK(strengthAt(0, 12) == 1);
    CHECK(strengthAt(0, 17.5) == 0);
}

TEST_CASE("on a journey the boat is fastest across the wind, and tacking beats pointing into it") {
    const auto velocityOn = [](double yaw) {
        Traveller sailor{[](double, double) { return -20.0; }, true};
        sailor.go({.use = true});
        sailor.go({.move = {0, 1}, .yaw = yaw}, 10);
        return flat(sailor.body.velocity);
    };
    CHECK(glm::length(velocityOn(0)) > 1.2 * glm::length(velocityOn(90)));
    CHECK(velocityOn(325).x < 2 * velocityOn(270).x);
}

TEST_CASE("a knee-high bump on a steep slope is walked over, and the board is not offered uphill") {
    const double height = GENERATE(0.6, 1.5);
    Traveller walker{[=](double x, double) { return 100 + 0.9 * x + (x > 5 ? height : 0); }, false};
    walker.go(eastward, 5);
    CHECK(walker.body.feet.x > (height < 1 ? 15 : 3));
    CHECK(walker.body.feet.x < (height < 1 ? 40 : 5.5));
    CHECK(availableMove(walker.body, walker.tuning, walker.ground) != Move::glissade);
}

TEST_CASE("the view rises toward a slope ahead, and looking up does not pull the camera in") {
    const Ground hill{test::shaped(inclineOf(0.7))};
    Player player;
    player.setComfort({.cameraFollows = true});
    player.place({.look = {90, -10}}, hill);
    for (int frame = 0; frame < 300; ++frame) player.update({.move = {0, 1}}, 1.0 / 60, hill);
    CHECK(player.look().pitch > 5);

    const Ground plain{test::shaped(inclineOf(0))};
    player.place({.look = {90, 30}}, plain);
    for (int frame = 0; frame < 120; ++frame) player.update({}, 1.0 / 60, plain);
    CHECK(glm::distance(flat(player.eye()), flat(player.position())) > 4);
}
