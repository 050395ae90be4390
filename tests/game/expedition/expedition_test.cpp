#include <algorithm>

#include "game/expedition/detour.hpp"
#include "game/expedition/footpath.hpp"
#include "game/expedition/start.hpp"
#include "support/catch.hpp"
#include "support/pilot.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

const Terrain& settledPlains() {
    static const Terrain terrain{Recipe::fromSeed(11, "plains")};
    return terrain;
}

std::ptrdiff_t told(const test::Pilot& pilot, Event::Kind kind) {
    return std::ranges::count(pilot.events, kind, &Event::kind);
}

void idle(test::Pilot& pilot, int frames) {
    for (int i = 0; i < frames; ++i) pilot.frame({});
}

/// One round hill in the sea, 120 m high.
Terrain loneHill() {
    return Terrain{[](double x, double z) {
        return static_cast<float>(130 * std::exp(-(std::pow(x - 640, 2) + std::pow(z - 640, 2)) / 9e4) - 10);
    }};
}

}  // namespace

TEST_CASE("the character runs a road from one village to the next, over a bridge") {
    const auto routes = terrain::routesIn(settledPlains(), Box::around({}, 5000));
    const auto crossesWater = [](const auto& route) {
        return std::ranges::any_of(route->way.points, [](const terrain::RoadNode& point) {
            return point.bridge && settledPlains().waterAt(point.place.x, point.place.z).depth > 0.3f;
        });
    };
    const auto found = std::ranges::find_if(routes, crossesWater);
    REQUIRE(found != routes.end());
    const terrain::Route& route = **found;
    std::vector<Vector> line;
    for (const terrain::RoadNode& point : route.way.points) line.push_back(point.place);

    test::Pilot pilot{settledPlains(), {{route.from.x, route.from.z}}};
    REQUIRE(pilot.follow(line));
    CHECK(pilot.framesOnBridge > 0);
    CHECK(pilot.framesSwimming == 0);
    CHECK(pilot.seconds < route.way.length() / Tuning{}.runSpeed * 1.05);
    CHECK(pilot.expedition.journal.walked == Approx(route.way.length()).epsilon(0.03));
    for (const Place& village : {route.from, route.to}) {
        REQUIRE(pilot.expedition.journal.find(village) != nullptr);
        CHECK(pilot.expedition.journal.find(village)->known == Discovery::visited);
    }
}

TEST_CASE("neither the character nor the camera gets into a house, at any speed") {
    const Ground ground{settledPlains()};
    const auto village = terrain::landOf(settledPlains()).places->settlements().villagesIn(Box::around({}, 4000)).at(0);
    const terrain::Structure house =
        *std::ranges::find(village->structures, terrain::StructureKind::house, &terrain::Structure::kind);
    const glm::dvec3 middle{house.plot.middle.x, house.groundHeight, house.plot.middle.z};
    const auto isIndoors = [&](const glm::dvec3& point, double room) {
        return house.plot.distanceTo({point.x, point.z}) < room &&
               point.y < double{house.groundHeight + house.bodyHeight};
    };
    const double yaw = GENERATE(0, 50, 135, 200, 290);
    const glm::dvec2 outside = flat(middle) - aheadOf(yaw) * (house.plot.radius() + 0.9);

    Character glider{.feet = {outside.x, middle.y + 1.5, outside.y},
                     .heading = yaw,
                     .mode = MovementMode::gliding,
                     .glide = {.speed = Tuning{}.diveSpeed, .ceiling = 1e4, .seconds = 9}};
    Character faller{.feet = middle + glm::dvec3{0.3, 30 + yaw / 100, 0}, .velocity = {0, -200, 0}};
    Player runner;
    runner.place({outside, {yaw, 0}}, ground);
    for (int i = 0; i < 200; ++i) {
        glider = step(glider, {.yaw = yaw, .sprint = true}, {}, ground);
        faller = step(faller, {}, {}, ground);
        // It runs at the wall, and then swings the camera right round.
        runner.update(i < 60 ? Input{.move = {0, 1}, .sprint = true} : Input{.turn = {3, 0}}, 1.0 / 60, ground);
        REQUIRE_FALSE(
            (isIndoors(glider.feet, 0.15) || isIndoors(faller.feet, 0.15) || isIndoors(runner.position(), 0.3)));
        REQUIRE_FALSE(isIndoors(runner.eye(), 0.25));
    }
    CHECK(faller.mode == MovementMode::standing);
    CHECK(faller.feet.y > double{house.groundHeight + house.bodyHeight});
}

TEST_CASE("no one is put down inside a building") {
    const Ground ground{settledPlains()};
    int halls = 0;
    for (const terrain::Structure& built : terrain::structuresIn(settledPlains(), Box::around({}, 2500))) {
        halls += built.kind == terrain::StructureKind::hall ? 1 : 0;
        for (const double along : {-0.9, 0.1, 0.9}) {
            const Vector place = built.plot.at(along, 0.05);
            const glm::dvec3 chest = placedAt({place.x, place.z}, 0, {}, ground).feet + glm::dvec3{0, 1, 0};
            REQUIRE(std::ranges::all_of(ground.solids().around(flat(chest)),
                                        [&](const Solid& solid) { return solid.clearanceFrom(chest) > 0; }));
        }
    }
    CHECK(halls > 0);
}

TEST_CASE("an expedition leads from beacon to beacon, in legs of two to six minutes") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(7U, 12U))};
    const game::Start start = game::findStart(terrain);
    test::Pilot pilot{terrain, {{start.x, start.z}, {double{start.yaw}, 0}}};
    for (int leg = 0; leg < 3; ++leg) {
        const std::optional<test::Pilot::Trip> trip = pilot.reachNextBeacon();
        REQUIRE(trip);
        CHECK(trip->seconds < 360);
        // For the first, a near beacon is better than one across water.
        CHECK(trip->seconds > (leg == 0 ? 30 : 120));
    }
    const Journal& journal = pilot.expedition.journal;
    CHECK(journal.beaconsLit() >= 3);
    CHECK(told(pilot, Event::Kind::gift) == journal.beaconsLit());
    CHECK(std::ranges::count(journal.entries, Discovery::revealed, &Entry::known) > 3);
    CHECK(journal.longestGlide > 200);
}

TEST_CASE("the last beacon says that none is left, and still launches") {
    const Terrain terrain = loneHill();
    test::Pilot pilot{terrain, {{640, 1050}}};
    REQUIRE(pilot.reachNextBeacon());
    CHECK_FALSE(pilot.reachNextBeacon());
    CHECK(told(pilot, Event::Kind::noneLeft) == 1);

    pilot.player.place(*pilot.expedition.placementAtLastBeacon(), pilot.ground);
    idle(pilot, 3);
    const double foot = pilot.player.position().y;
    pilot.frame({.jump = true});
    idle(pilot, 80);
    CHECK(pilot.player.character().mode == MovementMode::gliding);
    CHECK(pilot.player.position().y == Approx(foot + Tuning{}.launchHeight).margin(3));
}

TEST_CASE("a summit counts when it is climbed, and a ride sets no record") {
    const Terrain terrain = loneHill();
    const Place summit = terrain::placesIn(terrain, Box::around({640, 640}, 100), {PlaceKind::summit}).at(0);
    test::Pilot pilot{terrain, {{summit.x + 2, summit.z}, {}, 300}};
    idle(pilot, 3);
    pilot.frame({.toggleFlight = true});
    idle(pilot, 200);
    CHECK(pilot.expedition.journal.find(summit)->known == Discovery::visited);
    CHECK_FALSE(pilot.expedition.journal.highestSummit);

    pilot.player.place({{640, 900}, {}, 40}, pilot.ground);
    pilot.frame({});
    pilot.frame({.toggleFlight = true});
    pilot.player.setLook({180, 0});
    pilot.frame({.jump = true});
    for (int i = 0; i < 3000 && pilot.player.character().mode == MovementMode::gliding; ++i) pilot.frame({});
    CHECK(pilot.player.position().z > 1100);
    CHECK(pilot.expedition.journal.longestGlide == 0);
    CHECK(pilot.expedition.journal.walked < 5);

    pilot.player.place({{640, 1000}}, pilot.ground);
    REQUIRE(pilot.follow(game::findFootpath(terrain, {640, 1000}, {summit.x, summit.z}).value().points));
    CHECK(pilot.expedition.journal.highestSummit == summit);
}

TEST_CASE("a world with no room for a beacon still plays") {
    const Terrain level{[](double /*x*/, double /*z*/) { return 3.0f; }};
    const game::Start start = game::findStart(level);
    test::Pilot pilot{level, {{start.x, start.z}}};
    for (int i = 0; i < 60; ++i) pilot.frame({.move = {0, 1}});
    CHECK(pilot.expedition.journal.walked > 10);
    CHECK_FALSE(pilot.expedition.journal.nextBeacon);
    CHECK_FALSE(pilot.expedition.placementAtLastBeacon());
}

TEST_CASE("merged journals lose nothing") {
    const Place tower{PlaceKind::beacon, "Tower", 10, 20, 30};
    const Place peak{PlaceKind::summit, "Peak", 900, 0, 700};
    const Journal older{.entries = {{tower, Discovery::lit}}, .walked = 90, .highestSummit = peak, .lastBeacon = tower};
    const Journal newer{.entries = {{peak}, {tower}}, .walked = 5, .longestGlide = 44, .nextBeacon = tower};
    CHECK(merged(newer, older) == Journal{{{peak}, {tower, Discovery::lit}}, 90, 44, peak, tower});
}

TEST_CASE("a player whom a cliff stops is led round it to the goal") {
    // A scarp 20 m high along z = -40, with a ramp through it at x = 120.
    const Terrain scarp{[](double x, double z) {
                            const double run = 4 + 70 * std::exp(-std::pow((x - 120) / 30, 2));
                            return 10 + 20 * std::clamp((-40 - z) / run, 0.0, 1.0);
                        },
                        Recipe{}.set("moisture", -1)};
    const Ground ground{scarp};
    const std::optional<Place> goal = Place{PlaceKind::beacon, "Tor", 0, -150, 30};
    Player player;
    player.place({}, ground);
    jobs::Scheduler scheduler{1};
    Detour way{scheduler};
    const auto run = [&](double seconds, bool heeding) {
        for (int frame = 0; frame < seconds * 30; ++frame) {
            if (heeding && !way.pointAhead()) return;
            if (heeding) player.setLook({yawOf(way.pointAhead().value() - flat(player.position())), 0});
            player.update({.move = {0, 1}}, 1.0 / 30, ground);
            way.update(player, ground, goal, 1.0 / 30);
            scheduler.waitUntilIdle();
        }
    };
    run(4, false);
    CHECK_FALSE(way.pointAhead());
    run(8, false);
    REQUIRE(player.position().y < 15);
    REQUIRE(way.pointAhead());
    run(90, true);
    CHECK(glm::distance(flat(player.position()), {0, -150}) < 30);
    CHECK_FALSE(way.pointAhead());
}

TEST_CASE("places that a slider takes away leave the journal, keep their gifts, and come back with it") {
    const Terrain hill = loneHill();
    test::Pilot pilot{hill, {{640, 1050}}};
    REQUIRE(pilot.reachNextBeacon());
    idle(pilot, 5);
    const Journal before = pilot.expedition.journal;
    REQUIRE(before.beaconsLit() == 1);
    const auto stayOn = [&](const Terrain& terrain) {
        const Ground ground{terrain};
        for (int frame = 0; frame < 5; ++frame) {
            std::ignore = pilot.expedition.update(pilot.player, ground);
            pilot.scheduler.waitUntilIdle();
        }
        return pilot.expedition.journal;
    };
    const Journal level = stayOn(Terrain{[](double /*x*/, double /*z*/) { return 3.0; }, Recipe{}.set("hills", 0)});
    CHECK(level.entries.empty());
    CHECK(level.elsewhere.size() == before.entries.size());
    CHECK(level.giftsEarned() == 1);
    CHECK_FALSE(pilot.expedition.placementAtLastBeacon());
    CHECK(merged(level, before) == level);

    const Journal after = stayOn(hill);
    CHECK(std::ranges::is_permutation(after.entries, before.entries));
    CHECK(after.elsewhere.empty());
    CHECK(pilot.expedition.placementAtLastBeacon());
}

TEST_CASE("the first land's goal outlasts a drag through any number of others") {
    const Place first{PlaceKind::beacon, "First", 1, 2, 3};
    Journal journal{.nextBeacon = first};
    for (std::uint64_t land = 0; land < 500; ++land) {
        journal.changeLand(LandId{land}, LandId{land + 1});
        journal.nextBeacon = Place{PlaceKind::beacon, std::to_string(land)};
    }
    journal.changeLand(LandId{500}, LandId{0});
    CHECK(journal.nextBeacon == first);
    CHECK(journal.goalsElsewhere.size() <= 64);
}
