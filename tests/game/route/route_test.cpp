// The search for routes over ground, water and air.
#include "game/route/route_search.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

const TravelConditions stillNight{{.isStrenuous = true}, {.downwind = {1, 0}, .speed = 0}, models::Sunlight{}};

Route routeOver(const test::Shape& shape, const TravelConditions& conditions, glm::dvec2 goal,
                RouteStart::Kind kind = RouteStart::Kind::afoot) {
    const RouteMap map{test::shaped(shape), {-800, -1200, 3200, 1200}};
    return RouteSearch{map, conditions, {{0, shape(0, 0), 0}, kind}, {goal}}.routeTo(goal).value();
}

double openPlain(double /*x*/, double /*z*/) { return 100; }

}  // namespace

TEST_CASE("a route runs over a plain, and glides first from a beacon, farther with the wind than against it") {
    const Route run = routeOver(openPlain, stillNight, {2400, 0});
    CHECK(run.move() == LegMove::walk);
    CHECK(run.seconds() == Approx(2400 / Tuning{}.sprintSpeed).epsilon(0.2));
    const auto metresGlided = [](double windSpeed, double downwind) {
        TravelConditions conditions = stillNight;
        conditions.wind = {{downwind, 0}, windSpeed};
        const Route route = routeOver(openPlain, conditions, {2400, 0}, RouteStart::Kind::atBeacon);
        return route.at(route.secondsAt(Pace::glide)).to.x;
    };
    CHECK(metresGlided(0, 1) == Approx(Tuning{}.launchHeight * Tuning{}.glideRatio).epsilon(0.25));
    CHECK(metresGlided(12, 1) > 1.4 * metresGlided(12, -1));
}

TEST_CASE("a route soars to a high goal while the sun shines, but not above the thermals' ceiling") {
    const auto slope = [](double x, double /*z*/) { return 500 + 0.2 * x; };
    TravelConditions noon = stillNight;
    noon.sunshine = models::Sunlight{{0, 1, 0}};
    const Route soaring = routeOver(slope, noon, {2900, 0}, RouteStart::Kind::atBeacon);
    CHECK(soaring.move() == LegMove::soar);
    CHECK(soaring.seconds() < 0.8 * routeOver(slope, stillNight, {2900, 0}, RouteStart::Kind::atBeacon).seconds());
    noon.sunshine->lowestCeiling = {2900, 300, 0};
    CHECK(routeOver(slope, noon, {2900, 0}, RouteStart::Kind::atBeacon).move() == LegMove::walk);
}

TEST_CASE("a route sails across a lake in a fair wind, and goes round it without the boat") {
    const auto lake = [](double x, double z) { return std::hypot(x - 1200, z) < 900 ? -5.0 : 2.0; };
    TravelConditions conditions = stillNight;
    conditions.wind = {.downwind = {0, 1}};
    CHECK(routeOver(lake, conditions, {2400, 0}).move() == LegMove::sail);
    conditions.tuning.abilities.boat = false;
    const Route round = routeOver(lake, conditions, {2400, 0});
    CHECK(round.secondsAt(Pace::boat) + round.secondsAt(Pace::swim) == 0);
    CHECK(std::abs(round.at(round.seconds() / 2).to.z) > 800);
}
