// Climbing, the board, the boat, flaps and sitting, and the pose that goes with them.
#include "game/movement/moves.hpp"

#include <set>

#include "core/hash.hpp"
#include "game/movement/collision.hpp"
#include "game/movement/player.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

constexpr Command onward{.move = {0, 1}, .yaw = 90};
constexpr Command useOnward{.move = {0, 1}, .yaw = 90, .use = true};

struct Mover {
    explicit Mover(const Terrain& terrain, glm::dvec2 place = {0, 0})
        : ground(terrain), body(placedAt(place, 90, rules, ground)) {}

    void run(const Command& command, double seconds = stepSeconds) {
        for (long steps = std::lround(seconds / stepSeconds); steps > 0; --steps) {
            body = step(body, command, rules, ground);
            highest = std::max(highest, body.feet.y);
        }
    }

    Tuning rules;
    Ground ground;
    Character body;
    double highest = -1e9;
};

Terrain cliffOf(double height) {
    return test::shaped([height](double x, double) { return 100 + std::clamp((x - 5) * 5, 0.0, height); });
}

Terrain levelLand() {
    return test::shaped([](double, double) { return 100; });
}

/// Any buttons at all, held for a while each.
void mash(Mover& mover, std::uint64_t seed, glm::dvec2 toward, std::set<MovementMode>& modes) {
    Command command;
    for (int i = 0; i < 3000; ++i) {
        const std::uint64_t bits = hashOf(seed, i, 0);
        if (i % 90 == 0)
            command = {.move = {unitFloat(bits) < 0.3f ? signedFloat(bits, 1) : 0, 1},
                       .yaw = yawOf(toward - flat(mover.body.feet)) + 50 * double{signedFloat(bits, 2)},
                       .sprint = bits % 2 == 0};
        command.jump = unitFloat(bits, 3) < 0.006f;
        command.use = unitFloat(bits, 2) < 0.02f;
        const glm::dvec3 from = mover.body.feet;
        mover.run(command);
        const Character& body = mover.body;
        modes.insert(body.mode);
        const std::vector<Solid>& solids = mover.ground.solids().around(flat(body.feet));
        const bool inWall = std::ranges::any_of(
            solids, [&](const Solid& solid) { return solid.use == Solid::Use::wall && isInside(body, solid, -0.2); });
        if (body.feet.y < mover.ground.at(flat(body.feet)).height - 1e-6 || inWall ||
            !(glm::distance(flat(from), flat(body.feet)) < 4))
            FAIL("step " << i << " in mode " << static_cast<int>(body.mode)
                         << (inWall ? " is in a wall" : " is under the ground, or far from the last"));
    }
}

}  // namespace

TEST_CASE("a cliff stops a runner, and is climbed on the action, while the breath lasts") {
    const double height = GENERATE(20.0, 60.0);
    Mover climber{cliffOf(height)};
    climber.run(onward, 3);
    CHECK(climber.highest < 101);
    CHECK(availableMove(climber.body, climber.rules, climber.ground) == Move::climb);
    climber.run(useOnward);
    climber.run(onward, 20);
    CHECK(climber.highest == Approx(100 + std::min(height, 30.6)).margin(1));
    CHECK(climber.body.feet.y == Approx(height == 20 ? 120 : 100).margin(0.5));
    CHECK(climber.body.staminaUsedSeconds == 0);
}

TEST_CASE("a move that has not been earned does nothing") {
    Mover bare{cliffOf(20)};
    bare.rules.abilities = {false, false, false, 0};
    Mover idle{cliffOf(20)};
    for (int i = 0; i < 8; ++i) {
        bare.run({.move = {0, 1}, .yaw = 90, .jump = i % 4 == 0, .use = true});
        idle.run({.move = {0, 1}, .yaw = 90, .jump = i % 4 == 0});
        bare.run(onward, 0.3);
        idle.run(onward, 0.3);
        CHECK(bare.body.feet == idle.body.feet);
    }
}

TEST_CASE("the board outruns a sprint down a slope, and stops on the level") {
    Mover rider{test::shaped([](double x, double) { return 100 + std::max(0.0, 200 - x) * 0.55; })};
    rider.run(useOnward);
    rider.run(onward, 8);
    CHECK(rider.body.mode == MovementMode::glissading);
    CHECK(rider.body.velocity.x > rider.rules.sprintSpeed);
    const double onTurf = rider.body.feet.x;
    rider.run({.yaw = 90}, 30);
    CHECK(rider.body.mode == MovementMode::standing);

    rider.body = placedAt({0, 0}, 90, rider.rules, rider.ground);
    rider.ground.setSnowCover(true);
    rider.run(useOnward);
    rider.run(onward, 8);
    CHECK(rider.body.feet.x > 1.15 * onTurf);
}

TEST_CASE("the boat crosses a lake in a third of a swim's time, and is left at the far shore") {
    const Terrain lake = test::shaped([](double x, double) { return std::max(-5.0, std::abs(x - 200) / 5 - 42); });
    const auto crossing = [&](bool sails) {
        Mover mover{lake, {20, 0}};
        mover.run(sails ? useOnward : onward);
        int seconds = 0;
        for (; mover.body.feet.x < 415 && seconds < 200; ++seconds) mover.run(onward, 1);
        CHECK(mover.body.mode == MovementMode::standing);
        return seconds;
    };
    CHECK(crossing(true) < 0.37 * crossing(false));
}

TEST_CASE("the boat slides along a bank that it meets at a slant") {
    Mover sailor{test::shaped([](double, double z) { return 0.4 * std::abs(z) - 2; })};
    sailor.run(useOnward);
    sailor.run({.move = {0, 1}, .yaw = 65}, 12);
    CHECK(sailor.body.mode == MovementMode::boating);
    CHECK(sailor.body.feet.x > 50);
}

TEST_CASE("each flap adds its height, and there are no more until the feet are down") {
    const int flaps = GENERATE(0, 1, 2);
    Mover bird{levelLand()};
    bird.rules.abilities.flaps = flaps;
    for (int flight = 0; flight < 2; ++flight) {
        bird.highest = 0;
        bird.run({.jump = true});
        while (bird.body.mode == MovementMode::airborne) bird.run({.use = bird.body.velocity.y < 0});
        CHECK(bird.highest == Approx(101.5 + 3.5 * flaps).margin(0.1));
    }
}

TEST_CASE("whoever sits stays put, and stands at a touch of the stick") {
    Mover sitter{levelLand()};
    sitter.run({.sit = true});
    sitter.run({}, 2);
    CHECK(sitter.body.mode == MovementMode::sitting);
    sitter.run(onward, 1);
    CHECK(sitter.body.feet.x > 5);
}

TEST_CASE("a foot that is down lies on the ground, and does not slide") {
    const Ground ground{test::shaped([](double x, double z) { return 100 + 0.2 * x + 0.3 * z; })};
    Character body = placedAt({0, 0}, 90, {}, ground);
    Pose pose = settledPose(body, ground);
    glm::dvec3 last{0};
    int planted = 0;
    for (int i = 0; i < 600; ++i) {
        const Character before = std::exchange(body, step(body, onward, {}, ground));
        pose = step(pose, before, body, ground);
        const glm::dvec3 ankle = body.feet + glm::dvec3{pose.rig.ankles[0]};
        const double above = ankle.y - ground.at(flat(ankle)).height;
        CHECK(above > 0.03);
        planted += above < 0.11 && glm::distance(ankle, last) < 0.1 * Tuning{}.runSpeed * stepSeconds ? 1 : 0;
        last = ankle;
    }
    CHECK(planted > 100);
    // It runs east, so the scarf trails west.
    CHECK(pose.rig.scarf.back().x < -0.9f);
}

TEST_CASE("no move passes through the ground, a house or a wonder") {
    const Terrain terrain{Recipe::fromSeed(31)};
    const Box box = Box::around({}, 4000);
    std::vector<std::pair<Vector, double>> targets;
    std::set<terrain::WonderKind> kinds;
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, box)) {
        if (kinds.insert(wonder.kind).second) targets.emplace_back(wonder.place, wonder.radius + 3);
    }
    for (const Place& place :
         terrain::placesIn(terrain, Box::around({}, 2000), {PlaceKind::village, PlaceKind::lake, PlaceKind::beacon}))
        targets.emplace_back(Vector{place.x + 25, place.z}, 20);
    std::set<MovementMode> modes;
    for (const auto& [place, distance] : targets) {
        CAPTURE(place.x, place.z);
        Mover mover{terrain, fromVector(place) + glm::dvec2{distance, 0}};
        mash(mover, static_cast<std::uint64_t>(std::abs(place.x)), fromVector(place), modes);
    }
    for (const MovementMode mode : {MovementMode::climbing, MovementMode::glissading, MovementMode::boating})
        CHECK(modes.contains(mode));
}

TEST_CASE("a climber gets past a stair that juts from the wall above") {
    Mover mover{test::shaped([](double, double) { return 100.0; })};
    models::Piece keep{.origin = {0, 100, 0}};
    const models::PartBuilder builder{keep.parts, /*hash=*/0};
    builder.addUprightBox(models::PartMaterial::masonry, {}, {6, -1, 0}, 14, {4, 4}).solid();
    builder.addBox(models::PartMaterial::masonry, {}, {1.4f, 6, 0}, {1.1f, 0.2f, 0.62f}).solid(models::Solidity::deck);
    mover.ground.setExtraSolids(solidsOf(keep));
    mover.run(onward, 1);
    mover.run(useOnward);
    mover.run(onward, 6.5);
    CHECK(mover.highest >= 114);
}
