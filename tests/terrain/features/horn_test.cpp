// The horn: its height, its reach, and the routes up its walls.
#include <numbers>

#include "ridgeline/terrain.hpp"
#include "support/catch.hpp"

using namespace ridgeline;

namespace {

/// The metres of each wall, which is ground too steep to stand on, on a line outward from a summit.
std::vector<float> wallsToward(const Terrain& terrain, FeaturePoint top, double radians) {
    std::vector<float> walls;
    bool wasSteep = false;
    float last = terrain.heightAt(top.x, top.z);
    for (int metres = 1; metres < 400; ++metres) {
        const float height = terrain.heightAt(top.x + metres * std::cos(radians), top.z + metres * std::sin(radians));
        const float drop = std::exchange(last, height) - height;
        const bool isSteep = drop > 1.1f;
        if (isSteep && !wasSteep) walls.push_back(0);
        if (isSteep) walls.back() += drop;
        wasSteep = isSteep;
    }
    return walls;
}

}  // namespace

TEST_CASE("each wall of a horn is low at three places, and no straight line up it has only low ones") {
    const auto seed = GENERATE(1U, 2U, 3U);
    const FeaturePoint top{1234.0 * seed, -777.0 * seed};
    const Recipe recipe = Recipe::fromSeed(seed).setFeatures({{FeatureKind::horn, {top}, {}, 3000}});
    const Terrain terrain{[](double, double) { return 2100.0; }, recipe};
    CHECK(terrain.heightAt(top.x, top.z) == Approx(3000).margin(0.01));
    CHECK(terrain.heightAt(top.x + 1820, top.z) == 2100);

    constexpr std::size_t bearings = 90;
    constexpr float lowWall = 24;  // Metres: what one breath climbs, with no tool.
    std::vector<std::vector<float>> lines;
    for (std::size_t i = 0; i < bearings; ++i) {
        lines.push_back(wallsToward(terrain, top, 2 * std::numbers::pi * static_cast<double>(i) / bearings));
        CHECK(std::ranges::max(lines.back()) > 40);
    }
    for (std::size_t wall = 0; wall < 6; ++wall) {
        const auto isLow = [&](std::size_t i) { return lines[i % bearings].at(wall) < lowWall; };
        int lowPlaces = 0;
        for (std::size_t i = 0; i < bearings; ++i) lowPlaces += !isLow(i) && isLow(i + 1) ? 1 : 0;
        CAPTURE(seed, wall);
        CHECK(lowPlaces >= 3);
    }
}
