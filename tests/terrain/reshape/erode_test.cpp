#include "ridgeline/erode.hpp"

#include <algorithm>

#include "ridgeline/heightmap.hpp"
#include "support/catch.hpp"
#include "support/sketches.hpp"
#include "terrain/drain/flow_grid.hpp"
#include "terrain/reshape/fields.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

constexpr double sketchWidth = 6000;

ErodedHeights erodedSquare(const std::vector<float>& sketch, const ErodeSettings& settings = {}) {
    const auto side = static_cast<int>(std::lround(std::sqrt(sketch.size())));
    return erode(sketch, side, side, sketchWidth / (side - 1), settings);
}

/// What erosion has changed, on 65 samples a side.
terrain::reshape::Field changeOf(const std::vector<float>& sketch, const ErodedHeights& eroded) {
    using terrain::reshape::resampled;
    const auto side = static_cast<int>(std::lround(std::sqrt(sketch.size())));
    terrain::reshape::Field change = resampled({eroded.height, eroded.columns, eroded.rows}, 65, 65);
    terrain::reshape::update(change, std::minus{}, resampled({sketch, side, side}, 65, 65));
    return change;
}

/// For each sample, the level to which water there would have to rise to leave.
std::vector<float> spillLevels(const std::vector<float>& heights, int side) {
    terrain::FlowGrid flow{Grid{0, 0, 1, side, side}};
    flow.heights = heights;
    terrain::routeFlow(flow, std::vector<bool>(flow.size()), 0);
    return flow.spill;
}

}  // namespace

TEST_CASE("an eroded sketch gains valleys, and keeps its form and its summit, and drains") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
    const int side = seed % 2 == 0 ? 400 : 150;
    const std::vector<float> sketch = lumpySketch(seed, side);
    const ErodedHeights eroded = erodedSquare(sketch, {.seed = seed});
    const auto [low, high] = std::ranges::minmax(sketch);

    const terrain::reshape::Field change = changeOf(sketch, eroded);
    CHECK(deviation(change.values) > 0.02 * double{high - low});
    for (const float metres : terrain::reshape::blurred(change, 2).values)
        REQUIRE(std::abs(metres) < 0.15f * (high - low));
    CHECK(std::ranges::max(eroded.height) == Approx(high).epsilon(0.02));

    const std::vector<float> spill = spillLevels(eroded.height, side);
    const std::vector<float> paintedSpill = spillLevels(sketch, side);
    std::size_t trapped = 0;
    for (std::size_t i = 0; i < spill.size(); ++i)
        trapped += spill[i] > eroded.height[i] + 2 && paintedSpill[i] == sketch[i] ? 1U : 0U;
    CHECK(trapped * 100 < spill.size());
    for (const auto* layer : {&eroded.flow, &eroded.wear, &eroded.deposit}) {
        CHECK(std::ranges::min(*layer) >= 0);
        CHECK(std::ranges::max(*layer) == Approx(0.8).margin(0.2001));
    }
}

TEST_CASE("a sketch has the same main valleys at any resolution, and others with another seed or scale") {
    const std::uint64_t seed = GENERATE(7U, 8U);
    const auto valleys = [&](int side, const ErodeSettings& settings) {
        const std::vector<float> sketch = lumpySketch(seed, side);
        return changeOf(sketch, erodedSquare(sketch, settings)).values;
    };
    const std::vector<float> usual = valleys(256, {});
    CHECK(correlation(usual, valleys(700, {})) > 0.85);
    CHECK(correlation(usual, valleys(96, {.pixels = 512})) > 0.85);
    CHECK(correlation(usual, valleys(256, {.seed = 1})) < 0.7);
    CHECK(deviation(valleys(256, {.scale = 200})) < 0.6 * deviation(usual));
}

TEST_CASE("erosion has the same bits on every instruction set") {
    const std::vector<float> sketch = craterSketch(301);
    std::vector<std::uint64_t> digests;
    onEverySimd([&] {
        const ErodedHeights eroded = erodedSquare(sketch, {.pixels = 620});
        digests.push_back(digest(eroded.height) ^ digest(eroded.flow) ^ digest(eroded.deposit));
    });
    CHECK(std::ranges::count(digests, digests.front()) == std::ssize(digests));
}

TEST_CASE("a painted basin stays a lake, with its bed and its level") {
    constexpr int side = 257;
    constexpr std::size_t middle = std::size_t{side} * side / 2;
    const std::vector<float> sketch = craterSketch(side);
    const ErodedHeights eroded = erodedSquare(sketch);
    const float level = spillLevels(sketch, side)[middle];
    REQUIRE(level > sketch[middle] + 200);
    CHECK(eroded.height[middle] == Approx(sketch[middle]).margin(1));
    CHECK(spillLevels(eroded.height, side)[middle] == Approx(level).margin(8));

    const Terrain land = terrainFromHeights(sketch, side, side, sketchWidth / (side - 1), Recipe{}.set("reshape", 1));
    CHECK(land.waterAt(0, 0).level == Approx(level).margin(8));
    // `drain` alone does not cut through the rim either.
    CHECK(terrainFromHeights(sketch, side, side, 6, Recipe{}.set("drain", 1)).waterAt(0, 0).level ==
          Approx(level).margin(8));
}

TEST_CASE("the amount and the mask hold erosion back") {
    const int side = GENERATE(24, 200);
    const std::vector<float> sketch = lumpySketch(9, side);
    CHECK(erodedSquare(sketch, {.amount = 0}).height == sketch);
    const double full = deviation(changeOf(sketch, erodedSquare(sketch)).values);
    CHECK(deviation(changeOf(sketch, erodedSquare(sketch, {.amount = 0.5})).values) == Approx(full / 2).epsilon(0.1));

    std::vector<float> mask(sketch.size());
    for (std::size_t i = 0; i < mask.size() / 2; ++i) mask[i] = 1;
    const std::vector<float> masked = erodedSquare(sketch, {.mask = mask}).height;
    const auto half = static_cast<std::ptrdiff_t>(mask.size() / 2);
    CHECK(std::equal(sketch.begin() + half, sketch.end(), masked.begin() + half));
    CHECK(largestDifference(sketch, masked) > 20);
}

TEST_CASE("an eroded sketch's rivers fall, join and grow on their way to the edge") {
    const std::vector<RiverCourse> rivers = erodedSquare(lumpySketch(10, 500)).rivers;
    REQUIRE(rivers.size() > 20);
    for (const RiverCourse& river : rivers) {
        CHECK(std::ranges::is_sorted(river.points, std::greater{}, &RiverPoint::level));
        const RiverPoint& mouth = river.points.back();
        if (river.downstream < 0) {
            CHECK(std::max(std::abs(mouth.x), std::abs(mouth.z)) == Approx(sketchWidth / 2));
            continue;
        }
        const RiverCourse& below = rivers.at(static_cast<std::size_t>(river.downstream));
        CHECK(below.points.back().level <= mouth.level);
        CHECK(below.discharge >= river.discharge);
    }
}

TEST_CASE("the key reshape gives the valleys of erode, with running water and cover") {
    constexpr int side = 129;
    const std::vector<float> sketch = lumpySketch(11, side);
    const double cell = sketchWidth / (side - 1);
    const Terrain land = terrainFromHeights(sketch, side, side, cell, Recipe::fromSeed(4).set("reshape", 1));
    ErodedHeights sampled{.columns = side, .rows = side};
    sampled.height = heightsOf(land, {-sketchWidth / 2, -sketchWidth / 2, cell, side, side});
    CHECK(correlation(changeOf(sketch, sampled).values, changeOf(sketch, erodedSquare(sketch, {.seed = 4})).values) >
          0.85);
    const std::vector<RiverCourse> rivers = riversIn(land, {-2500, -2500, 2500, 2500});
    REQUIRE(rivers.size() > 10);
    CHECK(land.waterAt(rivers[0].points[1].x, rivers[0].points[1].z).depth > 0);
    const GridWindow window{0, 0, 100, 50, 50, -24.5, -24.5};
    std::vector<float> deposits(window.count());
    sampleLayer(land, GroundLayer::deposit, window, deposits);
    CHECK(std::ranges::max(deposits) > 0.9f);
}

TEST_CASE("odd sketches are eroded, and impossible ones are refused") {
    CHECK(largestDifference(erodedSquare(std::vector<float>(400, 50)).height, std::vector<float>(400, 50)) < 1);
    std::vector<float> strip = lumpySketch(12, 120);
    strip[5000] = std::nanf("");
    const ErodedHeights eroded = erode(strip, 720, 20, 0.01);
    CHECK(eroded.columns == 720);
    CHECK(std::ranges::all_of(eroded.height, [](float height) { return std::isfinite(height); }));
    CHECK(erode(std::array{1.0f, 2.0f, 3.0f, 9.0f}, 2, 2, 10000).height.size() == 4);

    const std::vector<float> sketch = lumpySketch(12, 20);
    CHECK_THROWS_WITH(erodedSquare(sketch, {.amount = 1.5}), mentions("amount"));
    CHECK_THROWS_WITH(erodedSquare(sketch, {.scale = 1}), mentions("scale"));
    CHECK_THROWS_WITH(erodedSquare(sketch, {.mask = sketch}), mentions("mask"));
    CHECK_THROWS_WITH(erodedSquare(sketch, {.seaLevel = 5000}), mentions("under the sea"));
    CHECK_THROWS_WITH(erode(sketch, 200, 2, 1), mentions("as long as it is wide"));
    CHECK_THROWS_WITH(erode(sketch, 21, 20, 1), mentions("420"));
}
