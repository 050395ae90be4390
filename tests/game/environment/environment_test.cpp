#include "game/environment/environment.hpp"

#include "support/catch.hpp"

using namespace ridgeline;

TEST_CASE("the wind carries the clouds downwind, and a change of wind makes no jump") {
    game::Environment environment{.weather = {.wind = {{1, 0}, 10}}};
    environment.advance(3);
    environment.weather.wind = {{0, 1}, 2};
    environment.advance(0);
    CHECK(environment.windTravel == glm::dvec2{30, 0});
    environment.advance(5);
    CHECK(environment.windTravel == glm::dvec2{30, 10});
}

TEST_CASE("a stopped clock holds the sun, while the wind blows on") {
    game::Environment environment{.hours = 7, .clockRuns = GENERATE(false, true)};
    const glm::dvec3 sun = environment.sun();
    environment.advance(60);
    CHECK((environment.sun().y > sun.y) == environment.clockRuns);
    CHECK(glm::length(environment.windTravel) > 100);
}

TEST_CASE("at noon the sun stands toward the equator, and lower the further from it") {
    CHECK(ridgeline::game::sunAt(12, 46).z > 0);
    CHECK(ridgeline::game::sunAt(12, -46).z < 0);
    CHECK(glm::degrees(std::asin(ridgeline::game::sunAt(12, 69.5).y)) == Approx(30));
}
