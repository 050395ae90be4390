#include <algorithm>

#include "input/actions.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::game;
using namespace ridgeline::test;

namespace {

constexpr double frameSeconds = 1.0 / 60;

Ground meadow() {
    return Ground{shaped([](double, double) { return 100; })};
}

void hold(Player& player, const Input& input, double seconds, const Ground& ground) {
    for (long frames = std::lround(seconds * 60); frames > 0; --frames) player.update(input, frameSeconds, ground);
}

/// Of the lowest corner of the near plane, in the widest picture that the game draws.
double nearPlaneClearance(const Player& player, const Ground& ground) {
    const glm::dvec3 forward = directionOf(player.view());
    const glm::dvec3 right = directionOf({player.look().yaw + 90, 0});
    const glm::dvec3 up = glm::cross(right, forward) * std::tan(glm::radians(fieldOfView / 2));
    double least = 1e9;
    for (const double across : {-maxTanHalfView, maxTanHalfView}) {
        for (const double rise : {-1.0, 1.0}) {
            const glm::dvec3 corner = player.eye() + (forward + right * across + up * rise) * nearPlane;
            least = std::min(least, corner.y - ground.at(flat(corner)).height);
        }
    }
    return least;
}

}  // namespace

TEST_CASE("orbiting in a ravine keeps the near plane's corners above the mesh") {
    const double wall = GENERATE(1.0, 3.0, 12.0);
    const Ground ground{shaped([=](double x, double z) { return 100 + wall * std::abs(x - 2 * std::sin(z / 3)); })};
    Player player;
    player.place({}, ground);
    double least = 1e9;
    for (int frame = 0; frame < 2400; ++frame) {
        const Input input{.move = {0, frame > 1200 ? 1 : 0},
                          .turn = {3.7, 2 * std::cos(frame / 45.0)},
                          .wheel = 0.2 * std::sin(frame / 100.0)};
        player.update(input, frameSeconds, ground);
        least = std::min(least, nearPlaneClearance(player, ground));
    }
    CHECK(least > 0);
}

TEST_CASE("flying into a mountain at full speed stays above it") {
    const Ground ground{Terrain{Recipe::fromSeed(9, "classic").set("ridge", 2).set("ridge_mask", 1)}};
    Player player;
    player.place({.look = {30, -20}, .altitude = 50}, ground);
    player.setFlightSpeed(fastestFlight);
    double least = 1e9;
    for (int frame = 0; frame < 600; ++frame) {
        player.update({.move = {0, 1}}, frameSeconds, ground);
        least = std::min(least, nearPlaneClearance(player, ground));
    }
    CHECK(least > 0);
    CHECK(least < 1);
}

TEST_CASE("flight follows the line of sight, at up to 1,000 m/s") {
    const Ground ground = meadow();
    Player player;
    player.place({.look = {90, 30}, .altitude = 10}, ground);
    hold(player, {.move = {0, 1}, .sprint = true, .wheel = 1}, 2, ground);
    const glm::dvec3 before = player.position();
    hold(player, {.move = {0, 1}, .sprint = true}, 1, ground);
    CHECK(glm::distance(player.position() - before, directionOf({90, 30}) * 1000.0) < 1);
}

TEST_CASE("leaving flight drops the character from there") {
    const Ground ground = meadow();
    Player player;
    player.place({.place = {40, -7}, .altitude = 50}, ground);
    player.update({.toggleFlight = true}, frameSeconds, ground);
    CHECK(player.position().y > 145);
    hold(player, {}, 3, ground);
    CHECK(player.position() == glm::dvec3{40, 100, -7});
}

TEST_CASE("the wheel zooms smoothly, within limits") {
    const Ground ground = meadow();
    Player player;
    player.place({.look = {0, -20}}, ground);
    const auto range = [&] { return glm::distance(player.eye(), player.position()); };
    const double before = range();
    player.update({.wheel = -100}, frameSeconds, ground);
    CHECK(range() < before + 3);
    hold(player, {}, 3, ground);
    CHECK(range() == Approx(31).margin(2));
    hold(player, {.wheel = 1}, 3, ground);
    CHECK(range() == Approx(3).margin(1));
}

TEST_CASE("the character is drawn moving evenly when frames do not match its steps") {
    const Ground ground = meadow();
    Player player;
    player.place({.look = {90, 0}}, ground);
    hold(player, {.move = {0, 1}}, 1, ground);
    for (int frame = 0; frame < 50; ++frame) {
        const double before = player.shown().feet.x;
        player.update({.move = {0, 1}}, 1.0 / 144, ground);
        REQUIRE(player.shown().feet.x - before == Approx(Tuning{}.runSpeed / 144).epsilon(1e-3));
    }
}

TEST_CASE("opposite keys stand still") {
    const Ground ground = meadow();
    Player player;
    player.place({}, ground);
    using input::Action;
    input::Controls controls;
    for (const Action key : {Action::forward, Action::back, Action::strafeLeft, Action::strafeRight})
        controls.held.add(key);
    hold(player, controls.input(), 1, ground);
    CHECK(player.position() == glm::dvec3{0, 100, 0});
    CHECK(std::isfinite(player.character().heading + player.eye().y));
}

TEST_CASE("a change of land leaves the character on it, above water, with a clear camera") {
    const Ground before = meadow();
    const double height = GENERATE(400.0, 20.0, -50.0);
    const Ground after{shaped([=](double, double z) { return height + z / 2; })};
    Player player;
    player.place({}, before);
    player.moveToNewGround(before, after);
    CHECK(player.position().y == std::max(height, -Tuning{}.floatDepth));
    CHECK(nearPlaneClearance(player, after) > 0);
    CHECK(player.eye().y > 0);
}

TEST_CASE("down a hill the view dips to keep the feet in the picture, unless the camera is set not to sway") {
    const Ground ground{shaped([](double, double z) { return 1000 + 0.65 * z; })};
    const auto degreesDownToFeet = [&](bool sways) {
        Player player;
        player.setComfort({.cameraFollows = true, .cameraSways = sways});
        player.place({.look = {.yaw = 0, .pitch = -3}}, ground);
        const glm::dvec3 toFeet = glm::normalize(player.position() - player.eye());
        CHECK(player.look().pitch == -3);
        return player.view().pitch - glm::degrees(std::asin(toFeet.y));
    };
    CHECK(degreesDownToFeet(true) < fieldOfView / 2);
    CHECK(degreesDownToFeet(false) > fieldOfView / 2);
}
