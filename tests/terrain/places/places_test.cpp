#include "ridgeline/places.hpp"

#include <algorithm>
#include <set>

#include "game/expedition/footpath.hpp"
#include "game/expedition/start.hpp"
#include "support/catch.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using terrain::Structure;

namespace {

/// Calls `check` with a square of each of some seeded worlds.
template <class Check>
void inManyWorlds(int worlds, double halfWidth, const Check& check) {
    test::Random random{77};
    for (int trial = 0; trial < worlds; ++trial) {
        Recipe recipe = trial % 2 == 0 ? Recipe::fromSeed(random.bits()) : test::variedRecipe(trial / 2, random);
        recipe.set("villages", 1).set("roads", 1);
        const auto [x, z] = test::placeIn(recipe, random);
        INFO(test::describe(recipe) << " --at=" << std::to_string(x) << "," << std::to_string(z));
        check(Terrain{recipe}, Box::around({x, z}, halfWidth));
    }
}

/// Whether higher ground can be reached from the middle of a grid without descending to `saddle`.
bool leadsHigher(const std::vector<float>& heights, int side, float top, float saddle) {
    std::vector<bool> seen(heights.size());
    std::vector<int> open{side * side / 2};
    while (!open.empty()) {
        const int at = open.back();
        open.pop_back();
        const auto index = static_cast<std::size_t>(at);
        if (seen[index] || heights[index] <= saddle || at % side % (side - 1) == 0 || at / side % (side - 1) == 0)
            continue;
        if (heights[index] > top + 0.1f) return true;
        seen[index] = true;
        for (const int step : {-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1}) open.push_back(at + step);
    }
    return false;
}

}  // namespace

TEST_CASE("no house floats, is buried, stands in water or touches another") {
    int houses = 0;
    inManyWorlds(24, 2200, [&](const Terrain& terrain, const Box& box) {
        std::vector<Structure> buildings;
        for (const auto& village : terrain::landOf(terrain).places->settlements().villagesIn(box)) {
            std::ranges::copy_if(village->structures, std::back_inserter(buildings), &Structure::isBuilding);
        }
        for (const Structure& house : buildings) {
            ++houses;
            for (const auto& [along, across] : {std::pair{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}}) {
                const Vector corner = house.plot.at(along, across);
                REQUIRE(terrain.groundHeight(corner.x, corner.z) == Approx(house.groundHeight).margin(0.01));
                REQUIRE(terrain.waterAt(corner.x, corner.z).depth == 0);
            }
            const auto overlaps = [&](const Structure& other) {
                return &other != &house && house.plot.gapTo(other.plot) < -0.01;
            };
            REQUIRE(std::ranges::none_of(buildings, overlaps));
        }
    });
    CHECK(houses > 500);
}

TEST_CASE("roads are unbroken, no steeper than 15%, and dry or bridged") {
    int roads = 0;
    int bridged = 0;
    inManyWorlds(24, 2200, [&](const Terrain& terrain, const Box& box) {
        for (const Road& road : roadsNear(terrain, box.middle().x, box.middle().z, 2200)) {
            ++roads;
            bridged += std::ranges::any_of(road.points, &RoadPoint::bridge) ? 1 : 0;
            REQUIRE(Vector{road.points.front().x, road.points.front().z} == Vector{road.from.x, road.from.z});
            REQUIRE(Vector{road.points.back().x, road.points.back().z} == Vector{road.to.x, road.to.z});
            // Every metre of it, as the chunks would sample it.
            std::vector<double> x;
            std::vector<double> z;
            std::vector<float> wanted;
            float steepest = 0;
            double longest = 0;
            for (std::size_t i = 0; i + 1 < road.points.size(); ++i) {
                const RoadPoint& a = road.points[i];
                const RoadPoint& b = road.points[i + 1];
                const double length = Vector{b.x - a.x, b.z - a.z}.length();
                longest = std::max(longest, length);
                steepest = std::max(steepest, std::abs(b.height - a.height) / static_cast<float>(length));
                for (int k = 1; k < 10 && !a.bridge; k += 2) {
                    x.push_back(a.x + (b.x - a.x) * k / 10);
                    z.push_back(a.z + (b.z - a.z) * k / 10);
                    wanted.push_back(a.height + (b.height - a.height) * static_cast<float>(k) / 10);
                }
                if (a.bridge) REQUIRE(terrain.heightAt(a.x, a.z) <= a.height + 0.01f);
                if (a.bridge) REQUIRE(terrain.waterAt(a.x, a.z).level < a.height);
            }
            std::vector<float> ground(x.size());
            std::vector<float> water(x.size());
            terrain::Planes planes{};
            planes[terrain::Channel::height] = ground.data();
            planes[terrain::Channel::water] = water.data();
            terrain::sampleBatch(*terrain::landOf(terrain).ground, x, z, planes);
            float off = 0;
            float deepest = -1;
            for (std::size_t i = 0; i < x.size(); ++i) {
                off = std::max(off, std::abs(ground[i] - wanted[i]));
                deepest = std::max(deepest, water[i] - ground[i]);
            }
            INFO(road.from.name << " to " << road.to.name);
            REQUIRE(longest < 5.1);
            REQUIRE(steepest < 0.135f);
            // So the ground itself climbs by less than 15% over any stride.
            REQUIRE(off < 0.03f);
            REQUIRE(deepest < 0);
        }
    });
    CHECK(roads > 20);
    CHECK(bridged > 5);
}

TEST_CASE("signposts name the villages at the ends of their road, and nothing grows on it") {
    const Terrain terrain{Recipe::fromSeed(11, "plains")};
    const auto routes = terrain::routesIn(terrain, Box::around({}, 3500));
    REQUIRE(routes.size() > 1);
    for (const auto& route : routes) {
        REQUIRE(route->signposts.size() >= 2);
        for (const Structure& post : route->signposts) {
            for (const terrain::Sign& sign : post.signs) {
                const Place& village = sign.name == route->to.name ? route->to : route->from;
                CHECK(sign.name == village.name);
                CHECK(double{sign.metres} > (post.plot.middle - Vector{village.x, village.z}).length() - 4);
                CHECK(double{sign.metres} < route->way.length());
            }
        }
        CHECK(std::ranges::all_of(route->way.points, [&](const terrain::RoadNode& point) {
            return terrain::landOf(terrain).isClearing({point.place.x + 3, point.place.z - 3});
        }));
    }
}

TEST_CASE("a summit is the highest ground within 200 m, and rises 50 m above its saddle") {
    int summits = 0;
    inManyWorlds(16, 1500, [&](const Terrain& terrain, const Box& box) {
        std::vector<Place> found = terrain::placesIn(terrain, box, {PlaceKind::summit});
        found.resize(std::min<std::size_t>(found.size(), 3));
        for (const Place& summit : found) {
            ++summits;
            INFO(summit.name);
            REQUIRE(terrain.heightAt(summit.x, summit.z) == summit.height);
            const std::vector<float> near = test::heightsOf(terrain, {summit.x - 200, summit.z - 200, 2.5, 161, 161});
            float highest = -1e9f;
            for (int i = 0; i < 161 * 161; ++i) {
                const int row = i / 161;
                if (Vector{i % 161 - 80.0, row - 80.0}.length() <= 80)
                    highest = std::max(highest, near[static_cast<std::size_t>(i)]);
            }
            REQUIRE(highest <= summit.height + 0.05f);
            const std::vector<float> far = test::heightsOf(terrain, {summit.x - 900, summit.z - 900, 6, 301, 301});
            REQUIRE_FALSE(leadsHigher(far, 301, summit.height, summit.height - 50));
        }
    });
    CHECK(summits > 8);
}

TEST_CASE("places, roads and earthworks are the same in any order of exploring, and on every instruction set") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(4U, 23U), "plains");
    const Terrain first{recipe};
    const std::vector<Place> places = placesNear(first, 500, -300, 2600);
    const std::vector<Road> roads = roadsNear(first, 500, -300, 2600);
    const auto village = std::ranges::find(places, PlaceKind::village, &Place::kind);
    REQUIRE(village != places.end());
    const Grid grid{village->x - 150, village->z - 150, 2.5, 120, 120};
    const std::vector<float> heights = test::heightsOf(first, grid);
    for (std::size_t i = 0; i < heights.size(); i += 131) {
        const std::size_t row = i / 120;
        REQUIRE(first.heightAt(grid.x + static_cast<double>(i % 120) * 2.5, grid.z + static_cast<double>(row) * 2.5) ==
                heights[i]);
    }
    test::onEverySimd([&] {
        const Terrain second{recipe};
        CHECK(test::heightsOf(second, grid) == heights);
        for (const Place& place : {places.back(), places.front()}) {
            const std::vector<Place> there = placesNear(second, place.x, place.z, 1);
            CHECK(std::ranges::count(there, place) == 1);
        }
        CHECK(roadsNear(second, 500, -300, 2600) == roads);
        CHECK(placesNear(second, 500, -300, 2600) == places);
    });
}

TEST_CASE("every channel about a village has the same bits alone as in a grid") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(4U, 23U), "plains")};
    const std::vector<Place> places = placesNear(terrain, 500, -300, 2600);
    const auto village = std::ranges::find(places, PlaceKind::village, &Place::kind);
    REQUIRE(village != places.end());
    const Grid grid{village->x - 900, village->z - 900, 12, 150, 150};
    std::vector<float> values(grid.count() * terrain::channelCount);
    terrain::Planes planes{};
    for (std::size_t k = 0; k < terrain::channelCount; ++k) planes.all[k] = &values[k * grid.count()];
    terrain::sampleGrid(*terrain::landOf(terrain).ground, grid, 0, planes);
    std::size_t differing = 0;
    for (std::size_t i = 0; i < grid.count(); ++i) {
        const std::size_t row = i / 150;
        const auto alone =
            terrain::samplePoint(*terrain::landOf(terrain).ground, grid.x + static_cast<double>(i % 150) * 12,
                                 grid.z + static_cast<double>(row) * 12, true);
        for (std::size_t k = 0; k < terrain::channelCount; ++k) differing += alone.all[k] == planes.all[k][i] ? 0U : 1U;
    }
    CHECK(differing == 0);
}

TEST_CASE("nine in ten points on land are within 1.5 km of a place, whose name is its own") {
    test::Random random{5};
    int dry = 0;
    int served = 0;
    std::size_t count = 0;
    std::set<std::string> names;
    for (int world = 0; world < 6; ++world) {
        const Terrain terrain{Recipe::fromSeed(random.bits())};
        const std::vector<Place> places = placesNear(terrain, 0, 0, 5000);
        for (const Place& place : places) {
            ++count;
            names.insert(place.name);
            CHECK(place.name.find_first_of("aeiouy", 1) < 6);
        }
        for (int trial = 0; trial < 60; ++trial) {
            const Vector point{random.between(-2470, 2470), random.between(-2470, 2470)};
            if (terrain.waterAt(point.x, point.z).depth > 0) continue;
            ++dry;
            served +=
                std::ranges::any_of(
                    places, [&](const Place& place) { return (Vector{place.x, place.z} - point).length() < 1500; })
                    ? 1
                    : 0;
        }
    }
    CHECK(dry > 100);
    CHECK(served >= dry * 9 / 10);
    CHECK(names.size() >= count * 97 / 100);
}

TEST_CASE("without villages the land has no earthworks, and without roads its villages stand alone") {
    const Recipe recipe = Recipe::fromSeed(4, "plains");
    const Terrain settled{recipe};
    const Place village = terrain::placesIn(settled, Box::around({}, 4000), {PlaceKind::village}).at(0);
    const Grid grid{village.x - 100, village.z - 100, 2, 100, 100};
    const Terrain wild{Recipe{recipe}.set("villages", 0)};
    CHECK(test::heightsOf(wild, grid) == test::heightsOf(terrain::withoutEarthworks(settled), grid));
    CHECK(test::heightsOf(wild, grid) != test::heightsOf(settled, grid));
    const Terrain roadless{Recipe{recipe}.set("roads", 0)};
    CHECK(roadsNear(roadless, 0, 0, 4000).empty());
    CHECK(placesNear(roadless, village.x, village.z, 1).at(0) == village);

    for (const char* preset : {"classic", "island"}) {
        const std::vector<Place> places = placesNear(Terrain{Recipe::fromSeed(3, preset)}, 0, 0, 4000);
        CHECK(std::ranges::count(places, PlaceKind::village, &Place::kind) == 0);
        CHECK(std::ranges::count(places, PlaceKind::summit, &Place::kind) > 0);
    }
}

TEST_CASE("a start faces a beacon that is in sight and can be walked to") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(range(301U, 307U)))};
    const game::Start start = game::findStart(terrain);
    const Vector here{start.x, start.z};
    const double yaw = double{start.yaw} * 0.017453292519943295;
    const auto isInView = [&](const Place& beacon) {
        return (Vector{beacon.x, beacon.z} - here).unit().dot({std::sin(yaw), -std::cos(yaw)}) > 0.83 &&
               game::isInSight(terrain, here, double{terrain.heightAt(here.x, here.z)} + 2.5, beacon) &&
               game::findFootpath(terrain, here, {beacon.x, beacon.z});
    };
    CHECK(std::ranges::any_of(terrain::placesIn(terrain, Box::around(here, 2000), {PlaceKind::beacon}), isInView));
}

TEST_CASE("a search past its limits is refused") {
    const Terrain terrain{Recipe{}};
    CHECK_THROWS_WITH(placesNear(terrain, 0, 0, 50001), mentions("radius"));
    CHECK_THROWS_WITH(roadsNear(terrain, 2e9, 0, 10), mentions("x"));
    CHECK_THROWS_AS(placesNear(terrain, 0, 0, std::nan("")), InputError);
}
