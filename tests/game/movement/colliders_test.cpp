#include <algorithm>

#include "game/movement/player.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

Terrain levelWood() {
    return test::wooded(test::shaped([](double /*x*/, double /*z*/) { return 50.0; }));
}

/// The first trunk or boulder of at least `radius` with room to run at it from the south.
Obstacle findObstacle(const Ground& ground, bool dome, double radius) {
    for (int step = 0; step < 40000; ++step) {
        const int row = step / 200;
        const std::vector<Obstacle> found = ground.obstacles().around({step % 200 * 2, row * 2});
        if (found.size() != 1 || found[0].dome != dome || found[0].radius < radius || found[0].radius > 1.5 * radius)
            continue;
        // A low boulder would be stepped onto.
        if (found[0].base + found[0].height < 50.9) continue;
        const auto isOpen = [&](double metres) {
            return ground.obstacles().around(found[0].place + glm::dvec2{0, metres}).empty();
        };
        if (std::ranges::all_of(std::array{2.6, 3.6, 4.6}, isOpen)) return found[0];
    }
    FAIL("the wood has no such obstacle");
    return {};
}

}  // namespace

TEST_CASE("a runner slips round a trunk or a boulder, and never enters it") {
    const Ground ground{levelWood()};
    const bool dome = GENERATE(false, true);
    const Obstacle obstacle = findObstacle(ground, dome, dome ? 0.7 : 0.25);
    Character body = placedAt(obstacle.place + glm::dvec2{0.1, 4}, 0, {}, ground);
    double nearest = 100;
    for (int i = 0; i < 150; ++i) {
        body = step(body, {.move = {0, 1}, .sprint = true}, {}, ground);
        nearest = std::min(nearest, glm::distance(flat(body.feet), obstacle.place));
        REQUIRE(body.feet.y == 50);
    }
    CHECK(nearest > obstacle.radius + 0.25);
    CHECK(nearest < obstacle.radius + 0.4);
    CHECK(body.feet.z < obstacle.place.y - 1);
}

TEST_CASE("a boulder can be landed on, and walked off") {
    const Ground ground{levelWood()};
    const Obstacle boulder = findObstacle(ground, true, 0.7);
    Character body{.feet = {boulder.place.x, 53, boulder.place.y}};
    for (int i = 0; i < 120; ++i) body = step(body, {}, {}, ground);
    CHECK(body.mode == MovementMode::standing);
    CHECK(std::abs(body.feet.y - (50 + boulder.height)) < 0.01);
    for (int i = 0; i < 70; ++i) body = step(body, {.move = {0, -1}}, {}, ground);
    CHECK(body.feet.y == 50);
}

TEST_CASE("a player who is put inside a trunk is moved out of it") {
    const Ground ground{levelWood()};
    const Obstacle trunk = findObstacle(ground, false, 0.25);
    CHECK(glm::distance(flat(placedAt(trunk.place, 0, {}, ground).feet), trunk.place) > trunk.radius + 0.3);
}

TEST_CASE("the camera goes under water only when the player takes it there") {
    const Ground sea{test::shaped([](double /*x*/, double /*z*/) { return -30.0; })};
    Player player;
    const auto play = [&](const Input& input) {
        for (int i = 0; i < 90; ++i) player.update(input, 1.0 / 60, sea);
    };
    SECTION("by looking up while swimming") {
        player.place({.look = {0, 40}}, sea);
        play({});
        CHECK(player.eye().y >= eyeClearance);
        play({.turn = {0, 0.01}});
    }
    SECTION("by flying down") {
        player.place({.look = {0, -1}, .altitude = 0.5}, sea);
        play({.move = {0, 1}});
        CHECK(player.eye().y >= eyeClearance);
        player.setLook({0, -60});
        play({.move = {0, 1}});
        player.setLook({0, 0});
        play({});
    }
    CHECK(player.eye().y <= -eyeClearance);
    CHECK(player.eye().y > -30);
    player.moveToNewGround(sea, sea);
    play({});
    CHECK(player.eye().y >= eyeClearance);
}
