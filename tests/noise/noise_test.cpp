#include "ridgeline/noise.hpp"

#include <algorithm>
#include <limits>

#include "support/catch.hpp"
#include "support/samples.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

std::vector<float> sampled(const NoiseSettings& settings, const Grid& grid) {
    std::vector<float> values(grid.count());
    Noise{settings}.sample(grid, values);
    return values;
}

constexpr std::array smoothKinds{NoiseKind::simplex, NoiseKind::perlin, NoiseKind::value, NoiseKind::cellular};
constexpr std::array allKinds{NoiseKind::simplex, NoiseKind::perlin, NoiseKind::value, NoiseKind::cellular,
                              NoiseKind::white};

}  // namespace

TEST_CASE("a point, a batch and a grid give the same bits on every instruction set") {
    Random random{1};
    for (int trial = 0; trial < 120; ++trial) {
        const NoiseSettings settings{.seed = random.bits(),
                                     .kind = allKinds.at(random.bits() % 5),
                                     .fractal = trial % 3 == 0 ? Fractal::ridged : Fractal::fbm,
                                     .octaves = 1 + trial % 16,
                                     .frequency = random.between(0.0005, 0.02),
                                     .lacunarity = random.bits() % 3 == 0 ? random.between(1.5, 2.7) : 2.0,
                                     .warp = random.bits() % 4 == 0 ? 40.0f : 0.0f};
        const double reach = trial % 2 == 0 ? 100 : 9e8;
        const Grid grid{random.between(-reach, reach), random.between(-reach, reach), random.between(-3, 9),
                        1 + trial % 67, trial % 10 == 1 ? 90 : 5};
        const std::uint64_t expected = digest(sampled(settings, grid));
        const Noise noise{settings};
        std::vector<double> x;
        std::vector<double> z;
        for (int j = 0; j < grid.rows; ++j) {
            for (int i = 0; i < grid.columns; ++i) {
                x.push_back(grid.x + i * grid.step);
                z.push_back(grid.z + j * grid.step);
            }
        }
        onEverySimd([&] {
            CAPTURE(trial, instructionSet());
            CHECK(digest(sampled(settings, grid)) == expected);
            std::vector<float> values(x.size());
            noise.sample(x, z, values);
            CHECK(digest(values) == expected);
            for (std::size_t i = 0; i < x.size(); ++i) values[i] = noise.at(x[i], z[i]);
            CHECK(digest(values) == expected);
        });
    }
}

TEST_CASE("each noise fills its stated range and stays within it") {
    const NoiseKind kind = GENERATE(from_range(allKinds));
    const Grid grid{-3e4, 1e4, 7.3, 600, 600};
    const auto [low, high] = std::ranges::minmax(sampled({.seed = 5, .kind = kind}, grid));
    CHECK((low >= -1 && low < -0.85f));
    CHECK((high <= 1 && high > 0.85f));
    for (const float gain : {0.0f, 0.5f, 1.0f}) {
        const auto ridged = std::ranges::minmax(
            sampled({.seed = 5, .kind = kind, .fractal = Fractal::ridged, .octaves = 4, .gain = gain}, grid));
        CHECK(ridged.min >= 0);
        CHECK((ridged.max <= 1 && ridged.max > 0.9f));
    }
}

TEST_CASE("ridged noise is one minus the magnitude, squared") {
    const Noise plain{{.seed = 9}};
    const Noise ridged{{.seed = 9, .fractal = Fractal::ridged}};
    for (int i = 0; i < 50; ++i) {
        const float fold = 1 - std::abs(plain.at(i * 13.0, 4));
        CHECK(ridged.at(i * 13.0, 4) == Approx(fold * fold).margin(1e-4));
    }
}

TEST_CASE("noise is as smooth at the world's edge, and across zero, as anywhere") {
    const NoiseKind kind = GENERATE(from_range(smoothKinds));
    const double start = GENERATE(-100.0, 1e7, -1e7, 1e9 - 200, -1e9);
    const auto values = sampled({.seed = 3, .kind = kind, .octaves = 3}, {start, -start, 0.01, 20000, 1});
    constexpr float slopeBound = 8 * 0.01f * (3 / 1.75f);  // 8 a cell, in each of three octaves of equal slope
    CHECK(largestStep(values) <= slopeBound * 0.01f);
    std::size_t repeats = 0;
    for (std::size_t i = 1; i < values.size(); ++i) repeats += values[i] == values[i - 1] ? 1U : 0U;
    CHECK(repeats < values.size() / 50);
}

TEST_CASE("white noise breaks the slope bound that the others keep") {
    CHECK(largestStep(sampled({.kind = NoiseKind::white}, {0, 0, 0.01, 1000, 1})) > 1);
}

TEST_CASE("the origin is not special") {
    const NoiseKind kind = GENERATE(from_range(smoothKinds));
    std::vector<float> origin;
    std::vector<float> elsewhere;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Noise noise{{.seed = seed, .kind = kind, .octaves = 5}};
        origin.push_back(noise.at(0, 0));
        elsewhere.push_back(noise.at(1234.5, -987.6));
    }
    CHECK(deviation(origin) == Approx(deviation(elsewhere)).epsilon(0.12));
}

TEST_CASE("neighbouring seeds, and seeds that differ in high bits, are unrelated") {
    const NoiseKind kind = GENERATE(from_range(allKinds));
    std::vector<std::vector<float>> grids;
    for (const std::uint64_t seed : {0ULL, 1ULL, 2ULL, 1ULL << 32U, (1ULL << 32U) + 1}) {
        grids.push_back(sampled({.seed = seed, .kind = kind}, {0, 0, 61, 200, 200}));
        for (std::size_t i = 0; i + 1 < grids.size(); ++i) CHECK(std::abs(correlation(grids[i], grids.back())) < 0.05);
    }
}

TEST_CASE("noise does not repeat along its lattice") {
    const NoiseSettings settings{.seed = GENERATE(1U, 2U, 3U), .kind = NoiseKind::value, .frequency = 1};
    const auto here = sampled(settings, {0, 0, 1, 128, 128});
    double worst = 0;
    for (int j = 0; j < 9; ++j) {
        for (int i = 2; i < 40; ++i) {
            worst = std::max(worst, std::abs(correlation(here, sampled(settings, {i * 1.0, j * 1.0, 1, 128, 128}))));
        }
    }
    CHECK(worst < 0.1);
}

TEST_CASE("warping moves the pattern and keeps it continuous") {
    const Grid line{0, 0, 0.05, 20000, 1};
    const auto warped = sampled({.seed = 4, .warp = 80}, line);
    CHECK(correlation(sampled({.seed = 4}, line), warped) < 0.9);
    CHECK(largestStep(warped) < 0.02f);
}

TEST_CASE("bad settings and sizes are refused by name") {
    CHECK_THROWS_WITH(Noise({.octaves = 40}), "octaves: 40 is outside 1 to 16");
    CHECK_THROWS_WITH(Noise({.gain = std::numeric_limits<float>::quiet_NaN()}), mentions("gain"));
    CHECK_THROWS_WITH(Noise({.octaves = 16, .frequency = 10, .lacunarity = 4}), mentions("last octave"));
    std::vector<float> three(3);
    CHECK_THROWS_AS(Noise{{}}.sample(Grid{0, 0, 1, 2, 2}, three), InputError);
    CHECK_THROWS_AS(Noise{{}}.sample(std::vector<double>(3), std::vector<double>(2), three), InputError);
}
