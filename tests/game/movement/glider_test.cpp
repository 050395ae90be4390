#include <algorithm>

#include "game/expedition/next_beacon.hpp"
#include "game/movement/player.hpp"
#include "models/figures/character_model.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/samples.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

constexpr int stepsASecond = 120;

Terrain lowPlain() {
    return test::shaped([](double /*x*/, double /*z*/) { return 5.0; });
}

Character flown(Character body, const Command& command, double seconds, const Ground& ground,
                const Tuning& tuning = {}) {
    for (int i = 0; i < static_cast<int>(seconds * stepsASecond); ++i) body = step(body, command, tuning, ground);
    return body;
}

Character opened(const glm::dvec3& feet, const Ground& ground, double yaw = 0) {
    const Character body = step({.feet = feet}, {.yaw = yaw, .jump = true}, {}, ground);
    REQUIRE(body.mode == MovementMode::gliding);
    return body;
}

}  // namespace

TEST_CASE("a second press in the air opens the glider, and a third folds it") {
    const Ground ground{lowPlain()};
    Character body = step(placedAt({0, 0}, 0, {}, ground), {.jump = true}, {}, ground);
    CHECK(body.mode == MovementMode::airborne);
    body = step(flown(body, {}, 0.3, ground), {.jump = true}, {}, ground);
    CHECK(body.mode == MovementMode::gliding);
    CHECK(step(body, {.jump = true}, {}, ground).mode == MovementMode::airborne);
    CHECK(flown(body, {}, 4, ground).mode == MovementMode::standing);
}

TEST_CASE("in still air it glides 8 to 12 metres for each that it sinks, with every gift") {
    const Ground ground{lowPlain()};
    const Tuning tuning = tuningAfter(GENERATE(0, 3, 6));
    const Command command{.move = {0, GENERATE(0, 1)}};
    const Character body = flown(opened({0, 2000, 0}, ground), command, 40, ground, tuning);
    const double ratio = -body.feet.z / (2000 - body.feet.y);
    CHECK(ratio > 8);
    CHECK(ratio < 12);
}

TEST_CASE("diving buys speed, and no pulling up, folding or reopening wins the height back") {
    const Ground ground{lowPlain()};
    const Character cruising = flown(opened({0, 3000, 0}, ground), {}, 5, ground);
    const Character diving = flown(cruising, {.sprint = true}, 5, ground);
    CHECK(glm::length(diving.velocity) > 35);
    const Character zoomed = flown(diving, {.move = {0, -1}}, 3.5, ground);
    CHECK(zoomed.feet.y > diving.feet.y + 10);
    CHECK(zoomed.feet.y < cruising.feet.y);

    test::Random random{GENERATE(1U, 2U, 3U, 4U)};
    Character body = opened({0, 3000, 0}, ground);
    double highest = 0;
    for (int move = 0; move < 60; ++move) {
        const Command command{.move = {random.between(-1, 1), random.between(-2, 1)}, .sprint = random.bits() % 3 == 0};
        body = step(body, {.jump = random.bits() % 3 == 0}, {}, ground);
        for (auto steps = random.bits() % 150; steps > 0; --steps) {
            body = step(body, command, {}, ground);
            highest = std::max(highest, body.feet.y);
        }
    }
    CHECK(highest <= 3000);
}

TEST_CASE("it banks into a turn, and the view widens with speed") {
    const Ground ground{lowPlain()};
    Player player;
    player.place({.altitude = 1500}, ground);
    player.update({.toggleFlight = true}, 0.1, ground);
    player.update({.jump = true}, 0.1, ground);
    for (int i = 0; i < 12; ++i) player.update({.move = {1, 0}}, 0.1, ground);
    CHECK(player.character().heading > 30);
    CHECK(player.look().yaw > 15);
    CHECK(glm::dot(player.pose().lean, rightOf(player.character().heading)) > 0.4);
    const double cruising = player.fieldOfView();
    for (int i = 0; i < 50; ++i) player.update({.sprint = true}, 0.1, ground);
    CHECK(player.fieldOfView() > cruising + 10);
}

TEST_CASE("circling in a thermal climbs, up to its top") {
    const Ground ground{lowPlain()};
    std::optional<game::Thermal> thermal;
    for (std::int64_t i = 0; !thermal; ++i) thermal = game::thermalIn(ground.terrain(), {i, 0});
    const Command circle{.move = {1, 0}};
    const Character body = flown(opened({thermal->place.x - 15, 60, thermal->place.z}, ground), circle, 30, ground);
    CHECK(body.feet.y > 150);
    CHECK(flown(body, circle, 150, ground).feet.y == Approx(thermal->top).margin(70));
}

TEST_CASE("a slope that faces the wind holds the glider up, and one in its lee does not") {
    const double slope = GENERATE(0.6, -0.6);
    const Ground ground{test::shaped([=](double x, double /*z*/) { return 500 + slope * x; })};
    // Along the edge of the thermals' cells, where there are none.
    const Character body = flown(opened({0, 540, 0}, ground), {}, 12, ground);
    CHECK((slope > 0 ? body.feet.y > 555 : body.feet.y < 525));
}

TEST_CASE("at full speed it stops at the ground or a cliff") {
    const Ground ground{test::shaped([](double /*x*/, double z) { return 5 + std::clamp(-z - 300, 0.0, 200.0) * 4; })};
    Character body = opened({0, GENERATE(90.0, 400.0), 0}, ground);
    double least = 1e9;
    for (int i = 0; i < 25 * stepsASecond; ++i) {
        body = step(body, {.sprint = true}, {}, ground);
        least = std::min(least, body.feet.y - ground.at(flat(body.feet)).height);
    }
    CHECK(least > -1e-6);
    CHECK(body.mode != MovementMode::gliding);
}

TEST_CASE("the wing and the pack are drawn the same after a whole circle, which negates the body's quaternion") {
    const auto partsAt = [](glm::quat turn) {
        models::Rig rig;
        rig.turn = rig.vehicleRotation = turn;
        rig.gliderDeployed = 1;
        models::SceneryFrame frame;
        frame.begin({});
        models::drawCharacter(frame, {}, rig, /*followed=*/true);
        return frame.parts;
    };
    const glm::quat turn =
        glm::angleAxis(glm::radians(static_cast<float>(GENERATE(-170, -45, 20, 50, 120))), models::upright);
    const std::vector<models::Part> before = partsAt(turn);
    const std::vector<models::Part> after = partsAt(-turn);
    REQUIRE(before.size() == after.size());
    float furthest = 0;
    for (std::size_t i = 0; i < before.size(); ++i)
        furthest = std::max(furthest, glm::distance(before[i].middle, after[i].middle));
    CHECK(furthest < 1e-3f);
}
