// The installed headers, used as another program would use them.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <random>

#include "ridgeline/contents.hpp"
#include "ridgeline/geometry.hpp"
#include "ridgeline/heightmap.hpp"
#include "ridgeline/preparation.hpp"
#include "ridgeline/world.hpp"
#include "support/catch.hpp"

using namespace ridgeline;

namespace {

const Terrain& island() {
    static const Terrain terrain = loadWorld(RIDGELINE_SOURCE_DIR "/assets/worlds/island.toml").terrain;
    return terrain;
}

std::vector<float> layerOf(const Terrain& terrain, GroundLayer layer, const GridWindow& window) {
    std::vector<float> values(window.count() * componentsOf(layer));
    sampleLayer(terrain, layer, window, values);
    return values;
}

float valueAt(const Terrain& terrain, GroundLayer layer, double x, double z) {
    return layerOf(terrain, layer, GridWindow::around(x, z, 1, 1, 1)).front();
}

}  // namespace

TEST_CASE("a part of a window has the bits that it has in the whole, in every layer") {
    const auto layer = static_cast<GroundLayer>(GENERATE(range(0, 14)));
    CHECK(groundLayerNamed(nameOf(layer)) == layer);
    const GridWindow whole = GridWindow::around(60.3, 300, 1.7, 300, 12);
    const std::vector<float> all = layerOf(island(), layer, whole);
    const std::vector<float> part = layerOf(island(), layer, whole.part(250, 7, 20, 1));
    CHECK(std::equal(part.begin(), part.end(), &all[(7 * 300 + 250) * componentsOf(layer)]));
}

TEST_CASE("normals, slopes and masks follow the shape of the land") {
    const Terrain valley{[](double x, double /*z*/) { return 100 + 0.75 * std::abs(x); }};
    const Surface side = surfaceAt(valley, 50, 0);
    CHECK(side.normal[0] == Approx(-0.6).margin(1e-4));
    CHECK(side.normal[1] == Approx(0.8).margin(1e-4));
    CHECK(std::accumulate(side.materials.begin(), side.materials.end(), 0.0f) == Approx(1));
    CHECK(valueAt(valley, GroundLayer::slope, 50, 0) == Approx(36.87).margin(0.01));
    CHECK(valueAt(valley, GroundLayer::curvature, 50, 0) == Approx(0).margin(1e-4));
    CHECK(valueAt(valley, GroundLayer::curvature, 0, 0) == -1);
    CHECK(valueAt(valley, GroundLayer::occlusion, 50, 0) == Approx(1).margin(1e-4));
    CHECK(valueAt(valley, GroundLayer::occlusion, 0, 0) < 0.7f);
    CHECK(valueAt(island(), GroundLayer::wetness, 0, 0) == 1);
    CHECK(valueAt(island(), GroundLayer::wetness, 0, -1050) < 0.5f);
}

TEST_CASE("chunks of a level share their edge, and level 0 is the ground") {
    const int level = GENERATE(0, 4);
    const ChunkGeometry west = chunkGeometry(island(), {-1, -3, level, 16});
    const ChunkGeometry east = chunkGeometry(island(), {0, -3, level, 16}, 5);
    CHECK(west.indices.size() == std::size_t{6} * 16 * 16);
    CHECK(east.indices.size() == std::size_t{6} * (16 * 16 + 4 * 16));
    for (std::size_t row = 0; row <= 16; ++row) {
        REQUIRE(west.positions[row * 17 + 16][1] == east.positions[row * 17][1]);
        REQUIRE(west.normals[row * 17 + 16] == east.normals[row * 17]);
    }
    const auto [x, y, z] = west.positions[40];
    CHECK(y == Approx(island().groundHeight(west.x + double{x}, west.z + double{z})).margin(level));
}

TEST_CASE("a ray stops where it first meets the ground") {
    std::mt19937 random{8};
    std::uniform_real_distribution<double> spread{-1, 1};
    int hits = 0;
    for (int k = 0; k < 40; ++k) {
        const double x = 300 * spread(random);
        const double z = -700 + 300 * spread(random);
        const std::array from{x, double{island().groundHeight(x, z)} + 10, z};
        const std::array along{spread(random), 0.4 * spread(random), k % 4 == 0 ? 0 : spread(random)};
        const double length = std::hypot(along[0], along[1], along[2]);
        const auto clearance = [&](double metres) {
            const double t = metres / length;
            return from[1] + along[1] * t - double{island().groundHeight(x + along[0] * t, z + along[2] * t)};
        };
        const std::optional<RayHit> hit = castRay(island(), from, along, 150);
        for (int metres = 0; metres < (hit ? hit->distance : 150); ++metres) REQUIRE(clearance(metres) > -1e-3);
        if (!hit) continue;
        REQUIRE(clearance(hit->distance) == Approx(0).margin(1e-3));
        ++hits;
    }
    CHECK(hits > 8);
    CHECK(hits < 40);
    CHECK_THROWS_AS(castRay(island(), {0, 100, 0}, {0, 0, 0}, 10), InputError);
}

TEST_CASE("extents side by side hold each plant and structure once") {
    const Terrain terrain{Recipe::fromSeed(4)};
    const Extent whole{6100, 2700, 6500, 3100};
    const Extent west{6100, 2700, 6290.5, 3100};
    const Extent east{6290.5, 2700, 6500, 3100};
    std::vector<Plant> halves = plantsIn(terrain, west);
    std::ranges::copy(plantsIn(terrain, east), std::back_inserter(halves));
    CHECK(halves.size() > 300);
    CHECK(std::ranges::is_permutation(halves, plantsIn(terrain, whole)));
    CHECK(plantsIn(terrain, west, PlantSelection::all).size() > plantsIn(terrain, west).size());
    const std::vector<PlacedStructure> built = placedStructuresIn(terrain, whole);
    CHECK(std::ranges::count(built, "house", &PlacedStructure::kind) > 5);
    CHECK(built.size() == placedStructuresIn(terrain, west).size() + placedStructuresIn(terrain, east).size());
    CHECK_THROWS_AS(plantsIn(terrain, {10, 0, 0, 10}), InputError);
}

TEST_CASE("a grid of heights is land that passes through each sample, with its voids filled") {
    std::vector<float> heights(35);
    std::iota(heights.begin(), heights.end(), 100.0f);
    heights[17] = std::nanf("");
    std::vector<float> sampled =
        layerOf(terrainFromHeights(heights, 7, 5, 30), GroundLayer::height, GridWindow::around(0, 0, 30, 7, 5));
    CHECK(sampled[17] == Approx(117).margin(4));
    sampled[17] = heights[17] = 0;
    CHECK(sampled == heights);
    CHECK_THROWS_AS(terrainFromHeights(heights, 6, 5, 30), InputError);
}

TEST_CASE("a stored world opens with its edits, and so does its text") {
    const StoredWorld world = loadWorld(RIDGELINE_SOURCE_DIR "/assets/worlds/island.toml");
    CHECK(world.terrain.waterAt(0, 0).level == 45);
    CHECK(loadWorld(world.text).terrain.heightAt(10, -1000) == world.terrain.heightAt(10, -1000));
    CHECK_THROWS_WITH(loadWorld("no such world.toml"), mentions("no such world.toml"));
}

TEST_CASE("after an area is prepared, a height there asks its land for nothing more than itself") {
    const auto asked = std::make_shared<std::atomic<int>>(0);
    const auto hills = [asked](double x, double z) {
        ++*asked;
        return 80 + 30 * std::sin(x / 200) * std::cos(z / 170);
    };
    const auto workAt = [&](const Terrain& terrain, double x, double z) {
        *asked = 0;
        std::ignore = terrain.heightAt(x, z);
        return asked->load();
    };
    const Terrain terrain{hills, Recipe::fromSeed(3).set("weathering", 1)};
    CHECK(workAt(terrain, 9000, 0) > 1000);
    const Preparation ahead{terrain, {0, 0, widestPreparation, widestPreparation}};
    ahead.wait();
    CHECK(ahead.isReady());
    for (int k = 0; k < 100; ++k) REQUIRE(workAt(terrain, k * 20.4, k * 37 % 100 * 20.4) < 100);
    CHECK_THROWS_AS(Preparation(terrain, {0, 0, 3000, 10}), InputError);
}
