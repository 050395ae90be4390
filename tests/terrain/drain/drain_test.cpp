#include <algorithm>

#include "ridgeline/places.hpp"
#include "terrain/water_checks.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

const Grid drainedArea{-4000, -4000, 25, 321, 321};

double valleyMiddle(double z) { return 300 * std::sin(z / 900); }

/// A winding valley that falls southward to the sea.
double windingValley(double x, double z) { return (3000 - z) * 0.03 + std::abs(x - valleyMiddle(z)) * 0.15; }

}  // namespace

TEST_CASE("a river runs down a given valley, and only if the land is drained") {
    const Terrain drained{windingValley, {}, drainedArea};
    const Terrain plain{windingValley};
    for (int z = -2000; z <= 2500; z += 500) {
        Water deepest;
        for (int across = -40; across <= 40; ++across) {
            const Water water = drained.waterAt(valleyMiddle(z) + across, z);
            if (water.depth > deepest.depth) deepest = water;
            REQUIRE(plain.waterAt(valleyMiddle(z) + across, z).depth == 0);
        }
        CAPTURE(z);
        CHECK(deepest.depth > 0.3f);
        CHECK(deepest.flowZ > 0);
    }
    CHECK(std::ranges::count(placesNear(drained, 0, 0, 4000), PlaceKind::river, &Place::kind) > 0);
}

TEST_CASE("a given hollow fills to its rim, and overflows") {
    const auto hollowed = [](double x, double z) {
        return windingValley(x, z) - 70 * std::exp(-(x * x + z * z) / (500.0 * 500.0));
    };
    const Terrain terrain{hollowed, {}, drainedArea};
    const Water middle = terrain.waterAt(0, 0);
    CHECK(middle.depth > 20);
    CHECK(terrain.waterAt(100, 150).level == middle.level);
    CHECK(middle.level == Approx(windingValley(valleyMiddle(850), 850)).margin(6));
    for (const double z : {-200.0, 0.0, 300.0}) CHECK(stepOutOfWater(terrain, {0, z}, 900) < 0.25f);
    CHECK(checkRiversIn(terrain, Box::around({0, 1800}, 600)) > 20);
}

TEST_CASE("on any given land, water never rises, runs dry or floats") {
    Random random{176};
    std::size_t reaches = 0;
    for (int trial = 0; trial < 12; ++trial) {
        // Noise is full of pits, and whole metres or more make the terraces of a rough sketch.
        const Terrain source{Recipe::fromSeed(random.bits(), trial % 2 == 0 ? "classic" : "alpine").clearEarthworks()};
        const std::vector<float> samples = heightsOf(source, {-4000, -4000, 50, 162, 162});
        const double rounding = trial % 3 == 0 ? 4 : 0.01;
        const auto given = [&](double x, double z) {
            const double east = std::clamp(x / 50 + 80, 0.0, 160.0);
            const double south = std::clamp(z / 50 + 80, 0.0, 160.0);
            const auto at = [&](std::size_t i, std::size_t j) {
                const std::size_t index =
                    (static_cast<std::size_t>(south) + j) * 162 + static_cast<std::size_t>(east) + i;
                return std::round(double{samples[index]} / rounding) * rounding;
            };
            const double share = east - std::floor(east);
            return std::lerp(std::lerp(at(0, 0), at(1, 0), share), std::lerp(at(0, 1), at(1, 1), share),
                             south - std::floor(south));
        };
        CAPTURE(trial);
        const Terrain terrain{given, Recipe{}.set("weathering", trial % 4 == 1 ? 1 : 0), {-4000, -4000, 50, 161, 161}};
        reaches += checkRiversIn(terrain, Box::around({0, 0}, 3500));
    }
    CHECK(reaches > 5000);
}

TEST_CASE("a function cannot be drained without an area") {
    CHECK_THROWS_WITH((Terrain{windingValley, Recipe{}.set("drain", 1)}), mentions("area"));
}
