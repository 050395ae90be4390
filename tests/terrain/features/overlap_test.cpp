// Features that overlap, and what each may do to the others.
#include "ridgeline/heightmap.hpp"
#include "ridgeline/places.hpp"
#include "support/catch.hpp"
#include "support/sketches.hpp"
#include "terrain/features/footprint.hpp"
#include "terrain/features/water_faults.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

Terrain seedWith(std::uint64_t seed, std::vector<Feature> features, std::string_view preset = "default") {
    return Terrain{Recipe::fromSeed(seed, preset).clearEarthworks().setFeatures(std::move(features))};
}

/// The faults of the water in a box that the land does not have without its edits.
std::vector<std::string> faultsFromEdits(const Terrain& terrain, const Box& box) {
    const auto faultsOf = [&](const Terrain& land) {
        std::vector<std::string> faults = wallsOfWater(land, box, 6);
        std::ranges::copy(riverFaults(land, box), std::back_inserter(faults));
        return faults;
    };
    std::vector<std::string> faults = faultsOf(terrain);
    const std::vector<std::string> natural = faults.empty() ? faults : faultsOf(terrain.withEditsOf({}));
    std::erase_if(faults, [&](const std::string& fault) { return std::ranges::count(natural, fault) > 0; });
    return faults;
}

/// Whether a place is within the reach that the manual states for a feature.
bool isWithinReach(const Feature& feature, Vector place) {
    if (feature.kind == FeatureKind::road)
        return terrain::Footprint{{FeatureKind::river, feature.points, 40}}.distanceTo(place) < 500;
    const terrain::Footprint footprint{feature};
    return footprint.distanceTo(place) < footprint.width + terrain::detourWidth;
}

/// The places on a grid at which two lands have different heights.
std::vector<Vector> differences(const Terrain& a, const Terrain& b, const Grid& grid) {
    const std::vector<float> first = heightsOf(a, grid);
    const std::vector<float> second = heightsOf(b, grid);
    std::vector<Vector> places;
    std::size_t sample = 0;
    for (int j = 0; j < grid.rows; ++j) {
        for (int i = 0; i < grid.columns; ++i, ++sample) {
            if (first[sample] != second[sample]) places.push_back({grid.x + i * grid.step, grid.z + j * grid.step});
        }
    }
    return places;
}

/// Whether a river of either land passes near enough to a place for its valley to have changed it.
bool isByRiver(const std::vector<RiverCourse>& rivers, Vector place) {
    return std::ranges::any_of(rivers, [&](const RiverCourse& river) {
        return std::ranges::any_of(
            river.points, [&](const RiverPoint& point) { return (Vector{point.x, point.z} - place).length() < 230; });
    });
}

const std::vector<Feature> hornAndLake{
    {FeatureKind::peak, {{-1100, -2500}}, 1100, 2900},
    {FeatureKind::lake, {{-400, 500}}, 450},
    {FeatureKind::river, {{-400, 500}, {-200, 1700}, {-700, 2500}, {-1000, 3200}, {-1100, 4200}}}};

}  // namespace

TEST_CASE("overlapping features make no wall of water, and no river that climbs or ends on dry ground") {
    for (int trial = 0; trial < 24; ++trial) {
        Vector place;
        const Terrain terrain{overlappingWorld(trial, place)};
        CAPTURE(trial);
        CHECK_THAT(faultsFromEdits(terrain, Box::around(place, 1400)), Catch::Equals(std::vector<std::string>{}));
    }
}

TEST_CASE("a horn among other features makes no fault in their water, and keeps within its reach") {
    for (int trial = 0; trial < 8; ++trial) {
        Vector place;
        Recipe recipe = overlappingWorld(trial, place);
        std::vector<Feature> features = recipe.features();
        features.push_back({FeatureKind::horn, {{place.x + 90 * trial, place.z - 300}}, 150 + 80 * trial});
        const Terrain terrain{recipe.setFeatures(features)};
        CAPTURE(trial);
        CHECK_THAT(faultsFromEdits(terrain, Box::around(place, 1400)), Catch::Equals(std::vector<std::string>{}));
        for (const Vector at :
             differences(terrain, terrain.withEditsOf({}), {place.x - 2800, place.z - 2800, 140, 41, 41}))
            REQUIRE(std::ranges::any_of(features, [&](const Feature& each) { return isWithinReach(each, at); }));
    }
}

TEST_CASE("beyond its reach, a feature changes only the water that runs through it and what takes its level from it") {
    for (int trial = 24; trial < 36; ++trial) {
        Vector place;
        const Recipe recipe = overlappingWorld(trial, place);
        const Terrain all{recipe};
        std::vector<Feature> others = recipe.features();
        const Feature added = others.front();
        others.erase(others.begin());
        const Terrain without = all.withEditsOf(Recipe{}.setFeatures(others));
        const Grid grid{place.x - 2800, place.z - 2800, 70, 81, 81};
        CAPTURE(trial);
        for (const Vector at : differences(all, all.withEditsOf({}), grid))
            REQUIRE(
                std::ranges::any_of(recipe.features(), [&](const Feature& each) { return isWithinReach(each, at); }));

        const Extent extent{grid.x - 300, grid.z - 300, grid.x + 6000, grid.z + 6000};
        std::vector<RiverCourse> rivers = riversIn(all, extent);
        std::ranges::copy(riversIn(without, extent), std::back_inserter(rivers));
        for (const Vector at : differences(all, without, grid)) {
            const auto followsGround = [&](const Feature& each) {
                const bool isMountain = each.kind == FeatureKind::peak || each.kind == FeatureKind::ridge ||
                                        each.kind == FeatureKind::range;
                return !isMountain && !each.height && each.kind != FeatureKind::bay && isWithinReach(each, at);
            };
            CAPTURE(at.x, at.z);
            REQUIRE((isWithinReach(added, at) || isByRiver(rivers, at) || std::ranges::any_of(others, followsGround)));
        }
    }
}

TEST_CASE("a ridge across a river changes nothing beyond its reach, though a chain of features leads away") {
    const Feature ridge{FeatureKind::ridge, {{-900, 2300}, {-1200, 3000}, {-1300, 3700}}, 220, 850};
    const Terrain before = seedWith(2, hornAndLake, "glacial");
    std::vector<Feature> features = hornAndLake;
    features.push_back(ridge);
    const std::vector<Vector> changed =
        differences(before, before.withEditsOf(Recipe{}.setFeatures(features)), {-3300, -4700, 40, 120, 240});
    CHECK(changed.size() > 100);
    for (const Vector at : changed) {
        CAPTURE(at.x, at.z);
        REQUIRE(isWithinReach(ridge, at));
    }
}

TEST_CASE("a mountain's streams run on to a lake below it") {
    const Terrain terrain = seedWith(2, hornAndLake, "glacial");
    const std::vector<RiverCourse> rivers = riversIn(terrain, {-2500, -2500, 1000, 1500});
    const float lake = terrain.waterAt(-400, 500).level;
    CHECK(std::ranges::any_of(rivers, [&](const RiverCourse& river) {
        return river.points.front().z < -500 && river.points.back().level == Approx(lake).margin(0.1);
    }));
    CHECK(riverFaults(terrain, {-2500, -2500, 1000, 1500}).empty());
}

TEST_CASE("two lakes at different levels have a dam between them, and a lake keeps off a flat") {
    const Terrain lakes = seedWith(60, {{FeatureKind::lake, {{-179, 1198}}}, {FeatureKind::lake, {{121, 1198}}}});
    CHECK(faultsFromEdits(lakes, Box::around({0, 1200}, 600)).empty());

    const Terrain beside =
        seedWith(42, {{FeatureKind::lake, {{-100, 0}}, {}, 85}, {FeatureKind::flat, {{150, 0}}, {}, 55}});
    for (const double x : {52.0, 80.0, 150.0}) CHECK(beside.heightAt(x, 0) == 55);
    CHECK(beside.waterAt(-180, 0).depth > 0);
    CHECK(faultsFromEdits(beside, Box::around({0, 0}, 600)).empty());
}

TEST_CASE("what is placed in a lake is an island, or says that it is hidden") {
    const auto inLake = [](const Feature& feature) {
        return seedWith(42, {{FeatureKind::lake, {{0, 0}}, 300, 85}, feature});
    };
    CHECK(inLake({FeatureKind::peak, {{0, 0}}, 80, 130}).heightAt(0, 0) == Approx(130).margin(0.5));
    const Terrain flat = inLake({FeatureKind::flat, {{0, 0}}, 50, 90});
    CHECK(flat.heightAt(30, 30) == 90);
    CHECK(flat.waterAt(0, 170).level == 85);
    CHECK_THAT(inLake({FeatureKind::bay, {{0, 0}}, 100}).problemOf(1), mentions("within the lake at 0, 0"));
    CHECK_THAT(inLake({FeatureKind::peak, {{0, 0}}, 80, 70}).problemOf(1), mentions("under the lake at 0, 0"));
    CHECK_THAT(inLake({FeatureKind::forest, {{10, 0}}, 50}).problemOf(1), mentions("10, 0 is under water"));
    CHECK_THAT(inLake({FeatureKind::lake, {{0, 0}}, 600, 60}).problemOf(0), mentions("within the lake"));
}

TEST_CASE("rivers that cross meet at a junction") {
    const Terrain terrain = seedWith(42, {{FeatureKind::river, {{400, 0}, {0, 0}, {-300, 200}}},
                                          {FeatureKind::river, {{200, -300}, {100, 0}, {0, 300}}}});
    CHECK(faultsFromEdits(terrain, Box::around({100, 0}, 500)).empty());
    const std::vector<RiverCourse> rivers = riversIn(terrain, {-100, -200, 300, 200});
    CHECK(std::ranges::count_if(rivers, [](const RiverCourse& river) {
              return river.downstream >= 0 &&
                     Vector{river.points.back().x - 108, river.points.back().z + 12}.length() < 40;
          }) == 2);
}

TEST_CASE("trees can be planted on a flat") {
    Recipe recipe = Recipe::fromSeed(42).setFeatures({{FeatureKind::flat, {{0, 0}}, 400, 3000}});
    CHECK(plantsIn(Terrain{recipe}, {-80, -80, 80, 80}).empty());
    recipe.addDabs(std::vector<Dab>(5, {Brush::plant, 0, 0, 200, 1}));
    CHECK(plantsIn(Terrain{recipe}, {-80, -80, 80, 80}).size() > 100);
}

TEST_CASE("a lake on a larger flat keeps its whole size, whether it is higher or lower") {
    const double level = GENERATE(35.0, 45.0);
    const Terrain terrain =
        seedWith(6, {{FeatureKind::flat, {{0, 300}}, 700, 40}, {FeatureKind::lake, {{-250, -250}}, 160, level}});
    for (const Vector wet : {Vector{-250, -250}, {-190, -170}, {-310, -330}})
        CHECK(terrain.waterAt(wet.x, wet.z).level == Approx(level));
    CHECK(wallsOfWater(terrain, {-600, -600, 100, 100}).empty());
}

TEST_CASE("weathering digs no pits in the crest of a coarse sketch") {
    const Terrain terrain = terrainFromHeights(lumpySketch(3, 24), 24, 24, 260, Recipe{}.set("weathering", 1));
    const Grid grid{-1500, -1500, 10, 301, 301};
    const std::vector<float> heights = heightsOf(terrain, grid);
    const auto at = [&](int i, int j) { return heights.at(static_cast<std::size_t>(j * grid.columns + i)); };
    constexpr int ring = 4;
    int pits = 0;
    for (int j = ring; j + ring < grid.rows; ++j) {
        for (int i = ring; i + ring < grid.columns; ++i) {
            float rim = 1e9f;
            for (int k = -ring; k <= ring; ++k)
                rim =
                    std::min({rim, at(i + k, j - ring), at(i + k, j + ring), at(i - ring, j + k), at(i + ring, j + k)});
            pits += at(i, j) > 300 && at(i, j) < rim - 2 ? 1 : 0;
        }
    }
    CHECK(pits == 0);
}
