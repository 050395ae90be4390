#include "support/catch.hpp"
#include "terrain/bedrock/rock_beds.hpp"
#include "terrain/hydrology/drainage_network.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/recipe/idle_parameters.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using terrain::Channel;

namespace {

std::vector<float> surveyOf(const Recipe& recipe, Channel channel, double cell, int side) {
    terrain::Raster raster;
    raster.sample(*terrain::landOf(Terrain{recipe}).ground, Grid{-cell * side / 2, -cell * side / 2, cell, side, side},
                  cell / 2, {channel});
    return {raster.row(channel, 0), raster.row(channel, side)};
}

/// Cells from corner to corner of the largest connected stretch that is above `level`.
double longestAbove(std::vector<float> heights, int side, float level) {
    double longest = 0;
    for (int first = 0; first < side * side; ++first) {
        std::vector<Vector> stretch;
        const auto reach = [&](int i, int j) {
            if (std::min(i, j) < 0 || std::max(i, j) >= side) return;
            float& height =
                heights[static_cast<std::size_t>(j) * static_cast<std::size_t>(side) + static_cast<std::size_t>(i)];
            if (std::exchange(height, -1e9f) > level)
                stretch.push_back({static_cast<double>(i), static_cast<double>(j)});
        };
        reach(first % side, first / side);
        for (std::size_t next = 0; next < stretch.size();) {
            const Vector cell = stretch[next++];
            longest = std::max(longest, (cell - stretch.front()).length());
            for (int k = 0; k < 9; ++k)
                reach(static_cast<int>(cell.x) + k % 3 - 1, static_cast<int>(cell.z) + k / 3 - 1);
        }
    }
    return longest;
}

}  // namespace

TEST_CASE("a continent has a mountain belt of 40 km, broad lowland, and a wide river of 60 km") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(31U, 32U, 33U, 34U), "continent");
    constexpr double cell = 1500;
    const std::vector<float> heights = surveyOf(recipe, Channel::height, cell, 180);
    CHECK(longestAbove(heights, 180, 1000) * cell > 40'000);
    CHECK(std::ranges::count_if(heights, [](float height) { return height > 0 && height < 400; }) > 180 * 180 / 8);

    const terrain::DrainageNetwork network{terrain::settingsOf(recipe)};
    double longest = 0;
    float widest = 0;
    for (int k = 0; k < 900; ++k) {
        Cell node{k % 30 - 15, k / 30 - 15};
        double metres = 0;
        for (terrain::Node here = network.trunkAt(node).node; here.height > 0 && here.outlet != terrain::noDirection;) {
            widest = std::max(widest, 2 * network.geology().halfWidth(here.flow));
            node = node + terrain::latticeSteps.at(here.outlet);
            const terrain::Node next = network.trunkAt(node).node;
            metres += (next.place - std::exchange(here, next).place).length();
        }
        longest = std::max(longest, metres);
    }
    CHECK(longest > 60'000);
    CHECK(widest > 50);
}

TEST_CASE("with ranges it is colder to the north, and a biome gives way over kilometres") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(1U, 2U), "continent");
    const std::vector<float> heat = surveyOf(recipe, Channel::heat, 2000, 120);
    CHECK(mean({heat.begin(), heat.begin() + 1200}) + 0.5 < mean({heat.end() - 1200, heat.end()}));
    const std::vector<float> desert = surveyOf(recipe, Channel::desert, 1100, 200);
    CHECK(std::ranges::max(desert) == 1);
    for (auto row = desert.begin(); row != desert.end(); row += 200) REQUIRE(largestStep({row, row + 200}) < 0.8f);
}

TEST_CASE("the volcanic island rises to a crater whose rim is whole") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(1U, 2U, 3U), "volcanic").clearEarthworks();
    const auto volcano = terrain::Volcanoes{terrain::settingsOf(recipe)}.near({}).value();
    const Terrain terrain{recipe};
    const auto heightAt = [&](Vector place) { return terrain.heightAt(place.x, place.z); };
    const float floor = heightAt(volcano.centre);
    CHECK(floor > 800);
    for (int step = 0; step < 12; ++step) {
        const Vector way{std::cos(step * 0.5236), std::sin(step * 0.5236)};
        const float rim = heightAt(volcano.centre + way * double{volcano.craterRadius()});
        CHECK(rim > floor + 60);
        CHECK(heightAt(volcano.centre + way * 3000) < rim - 200);
    }
}

TEST_CASE("glacial mountains hold ice and tarns, and strata make rivers fall") {
    const Recipe recipe = Recipe::fromSeed(6, "glacial");
    const auto icy = [](const Recipe& land) {
        return std::ranges::count_if(surveyOf(land, Channel::glacier, 400, 100),
                                     [](float share) { return share > 0.5f; });
    };
    CHECK(icy(recipe) > 50);
    CHECK(icy(Recipe{recipe}.set("glaciers", 0)) == 0);

    const auto tarns = [](const Recipe& land) {
        return terrain::DrainageNetwork{terrain::settingsOf(land)}.lakeCentresIn(Box::around({}, 15'000)).size();
    };
    CHECK(tarns(Recipe{recipe}.set("lakes", 0)) > tarns(Recipe{recipe}.set("lakes", 0).set("glaciers", 0)) + 5);

    const auto falls = [&](double strata) {
        const terrain::DrainageNetwork network{terrain::settingsOf(Recipe{recipe}.set("strata", strata))};
        return std::ranges::count_if(network.reachesIn(Box::around({}, 4000)), [](const terrain::Reach& reach) {
            return reach.fall > 15 && reach.fall * std::sqrt(reach.inverseSquareLength) > 4;
        });
    };
    CHECK(falls(0) == 0);
    CHECK(falls(1) > 5);
}

TEST_CASE("the beds' steps never reverse two heights, and their column repeats without a jump") {
    const terrain::RockBeds beds{{.seed = GENERATE(1U, 2U, 3U)}};
    for (std::size_t metre = 1; metre < beds.step.size(); ++metre)
        REQUIRE(beds.step[metre] - beds.step[metre - 1] > -1);
    CHECK(beds.step.front() == beds.step.back());
    CHECK(std::ranges::max(beds.step) > 8);
}

TEST_CASE("octaves, ridge and warp change every new preset, and each new key changes seed 42") {
    const auto change = [](const Recipe& recipe, const char* key, double value) {
        const std::vector<float> before = surveyOf(recipe, Channel::height, 200, 96);
        std::vector<float> after = surveyOf(Recipe{recipe}.set(key, value), Channel::height, 200, 96);
        for (std::size_t i = 0; i < after.size(); ++i) after[i] = std::abs(after[i] - before[i]);
        return mean(after);
    };
    for (const char* preset : {"continent", "glacial", "canyonlands", "volcanic"}) {
        for (const auto& [key, value] : {std::pair{"octaves", 2.0}, {"ridge", 0.1}, {"warp", 2.0}}) {
            CAPTURE(preset, key);
            CHECK(change(Recipe::fromSeed(8, preset), key, value) > 10);
        }
    }
    for (const char* key : {"weathering", "ranges", "strata", "glaciers", "volcanoes"}) {
        CAPTURE(key);
        // Cliffs and volcanoes cover little of a country, so it is the largest change that counts.
        const auto heightsWith = [&](double value) {
            return surveyOf(Recipe::fromSeed(42).set(key, value), Channel::height, 200, 96);
        };
        CHECK(largestDifference(heightsWith(0), heightsWith(1)) > 8);
    }
}

TEST_CASE("a slider moves no height just where it is said not to") {
    const Recipe classic = Recipe::fromSeed(9, "classic");
    const Recipe recipe =
        GENERATE_COPY(Recipe::fromSeed(9), classic, Recipe::fromSeed(9, "island"), Recipe{classic}.set("octaves", 1),
                      Recipe{classic}.set("ridge", 0).set("hills", 0), Recipe::fromSeed(9).set("octaves", 1),
                      Recipe::fromSeed(9).set("ridge", 0));
    const auto heightsWith = [](Recipe changed) {
        const Terrain terrain{changed.clearEarthworks()};
        std::vector<float> heights = heightsOf(terrain, {-300, 900, 37, 12, 12});
        std::ranges::copy(surveyOf(changed, Channel::height, 600, 32), std::back_inserter(heights));
        return heights;
    };
    const std::vector<float> heights = heightsWith(recipe);
    int idle = 0;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const bool isIdle = !terrain::idleWords(recipe, parameter.key, false).empty();
        // The rest are not for the shape, or make things too rare to be sure of in one area.
        const bool shapes = parameter.group == "Shape" || parameter.group == "Noise" || parameter.key == "ranges";
        if (!isIdle && !shapes) continue;
        idle += isIdle ? 1 : 0;
        CAPTURE(parameter.key);
        const auto moves = [&](double value) {
            return largestDifference(heightsWith(Recipe{recipe}.set(parameter.key, value)), heights) > 0.01f;
        };
        CHECK((moves(parameter.high) || moves(parameter.low)) != isIdle);
    }
    CHECK(idle >= 2);
}

TEST_CASE("fewer beacons are some of the same ones") {
    const auto beaconsWith = [](double share) {
        const Terrain terrain{Recipe::fromSeed(12, "alpine").set("beacons", share).clearEarthworks()};
        return terrain::placesIn(terrain, Box::around({}, 6000), {PlaceKind::beacon});
    };
    const std::vector<Place> all = beaconsWith(1);
    const std::vector<Place> few = beaconsWith(0.2);
    CHECK(static_cast<double>(few.size()) == Approx(0.2 * static_cast<double>(all.size())).epsilon(0.4));
    for (const Place& beacon : few) CHECK(std::ranges::count(all, beacon) == 1);
    CHECK(beaconsWith(0).empty());
}
