#include <future>

#include "support/catch.hpp"
#include "terrain/erosion/erosion_pyramid.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using terrain::Channel;

namespace {

/// A ridge and a valley every 3 km, with no detail at all.
double swell(double x, double /*z*/) { return 700 + 300 * std::sin(x / 480); }

Terrain erodedSwell(const Recipe& recipe) { return Terrain{swell, Recipe{recipe}.clearEarthworks()}; }

/// Metres: how far a line along the swell's flank, which is level before erosion, strays from its chords of 80 m.
double gullyDepth(const Recipe& recipe) {
    const std::vector<float> heights = heightsOf(erodedSwell(recipe), {0, 0, 4, 1, 1500});
    double sum = 0;
    for (std::size_t i = 10; i + 10 < heights.size(); ++i)
        sum += double{std::abs(heights[i] - (heights[i - 10] + heights[i + 10]) / 2)};
    return sum / static_cast<double>(heights.size());
}

/// Leaves NaNs where the next call's blocks will lie.
[[gnu::noinline]] void poisonStack() {
    std::array<volatile float, 100'000> junk{};
    for (volatile float& value : junk) value = std::numeric_limits<float>::quiet_NaN();
}

}  // namespace

TEST_CASE("a single point of eroded land reads nothing from its blocks' padding") {
    const Terrain terrain = erodedSwell(Recipe::fromSeed(2, "canyonlands"));
    const float expected = terrain.heightAt(10, 20);
    onEverySimd([&] {
        poisonStack();
        CHECK(terrain.heightAt(10, 20) == expected);
    });
}

TEST_CASE("a tile has the same bits in a window of any shape, on every level and at 1e9 m") {
    const Recipe recipe = Recipe::fromSeed(3, GENERATE("continent", "glacial", "canyonlands")).clearEarthworks();
    const Terrain land{Recipe{recipe}.set("weathering", 0).set("strata", 0).set("glaciers", 0).set("land", 1)};
    const auto newPyramid = [&] {
        return terrain::ErosionPyramid{terrain::settingsOf(recipe), *terrain::landOf(land).ground, std::nullopt};
    };
    const Vector place = GENERATE(Vector{-100, 300}, Vector{-9.9e8, 9.9e8});
    const terrain::ErosionPyramid inSquares = newPyramid();
    const terrain::ErosionPyramid inShapes = newPyramid();
    for (int level = terrain::erosionLevels - 1; level >= 0; --level) {
        const Cell corner = cellAt(terrain::nodeIndices(place, terrain::erosionCell(level)), terrain::tileSide);
        const terrain::TileRegion square{corner, corner + Cell{7, 7}};
        const auto expected = inSquares.tiles(level, square.tiles(), std::nullopt);
        // One tile, a diagonal, and two tiles with empty rows between them.
        const std::vector<std::vector<Cell>> shapes{{{4, 3}}, {{3, 0}, {2, 1}, {1, 2}, {0, 3}}, {{7, 0}, {0, 7}}};
        for (std::vector<Cell> cells : shapes) {
            for (Cell& cell : cells) cell = cell + corner;
            const auto found = inShapes.tiles(level, cells, std::nullopt);
            for (std::size_t k = 0; k < cells.size(); ++k) {
                CAPTURE(level, k);
                CHECK((found[k]->surface == expected[square.indexOf(cells[k])]->surface));
                CHECK(std::ranges::count(found[k]->surface.spline, 0.0f) < 100);
            }
        }
    }
}

TEST_CASE("eroded land has the same bits for threads that share it, and after its tiles have been dropped") {
    const Recipe recipe = Recipe::fromSeed(5, "continent").clearEarthworks();
    const Grid grid{-700, 300, 13, 60, 60};
    const std::uint64_t expected = digest(heightsOf(Terrain{recipe}, grid));
    const Terrain shared{recipe};
    std::array<std::future<std::uint64_t>, 4> digests;
    for (auto& each : digests) each = std::async(std::launch::async, [&] { return digest(heightsOf(shared, grid)); });
    for (auto& each : digests) CHECK(each.get() == expected);
    // Nearly a thousand of the finest tiles, of which at most 512 are kept.
    std::ignore = heightsOf(shared, {2000, 0, 250, 44, 44});
    CHECK(digest(heightsOf(shared, grid)) == expected);
}

TEST_CASE("weathering cuts gullies into a caller's smooth function, and more of it cuts deeper") {
    const auto depthAt = [](double weathering) {
        return gullyDepth(Recipe::fromSeed(2).set("weathering", weathering));
    };
    CHECK(depthAt(0) < 1e-3);
    CHECK(depthAt(0.3) > 0.5);
    CHECK(depthAt(1) > 1.5 * depthAt(0.3));
}

TEST_CASE("weathering keeps the mean of each cell of a given land") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(2U, 3U)).set("weathering", GENERATE(1, 2));
    constexpr int each = 16;
    constexpr int side = 12 * each;
    const Grid grid{-6.5 * 128 + 4, 2.5 * 128 + 4, 8, side, side};
    const std::vector<float> heights = heightsOf(erodedSwell(recipe), grid);
    std::vector<double> means(std::size_t{12} * 12);
    double detail = 0;
    for (std::size_t k = 0; k < heights.size(); ++k) {
        const double change = double{heights[k]} - swell(grid.x + static_cast<double>(k % side) * grid.step, 0);
        means[k / side / each * 12 + k % side / each] += change / (each * each);
        detail += std::abs(change) / static_cast<double>(heights.size());
    }
    CHECK(detail > 1);
    CHECK(std::max(std::ranges::max(means), -std::ranges::min(means)) < 0.25 * detail);
}

TEST_CASE("erosion leaves no stream on a ridge") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(143U, 144U, 7U), "continent").clearEarthworks()};
    int seen = 0;
    int perched = 0;
    for (const terrain::Reach& reach : terrain::landOf(terrain).rivers->reachesIn(Box::around({}, 4000))) {
        const Vector aside = Vector{double{reach.dz}, double{-reach.dx}}.unit() * (80 + 2 * double{reach.halfWidth});
        const auto fallTo = [&](Vector bank) {
            return terrain.heightAt(reach.start.x, reach.start.z) - terrain.heightAt(bank.x, bank.z);
        };
        perched += std::min(fallTo(reach.start + aside), fallTo(reach.start - aside)) > 20 ? 1 : 0;
        ++seen;
    }
    REQUIRE(seen > 200);
    CHECK(perched * 100 < seen);
}

TEST_CASE("water gathers in the gullies, and the ground is worn on a slope and buried at its foot") {
    const Terrain terrain = erodedSwell(Recipe::fromSeed(2).set("weathering", 1));
    terrain::Raster map;
    map.sample(*terrain::landOf(terrain).ground, Grid{-800, 0, 4, 300, 500}, 0,
               {Channel::height, Channel::drainage, Channel::wear, Channel::deposit});
    std::array<std::vector<float>, 2> drainage;
    for (int j = 2; j < 498; ++j) {
        const bool hollow = map.at(Channel::height, 200, j - 2) + map.at(Channel::height, 200, j + 2) >
                            2 * map.at(Channel::height, 200, j);
        drainage.at(hollow ? 1 : 0).push_back(map.at(Channel::drainage, 200, j));
    }
    CHECK(mean(drainage[1]) > 1.2 * mean(drainage[0]));
    const auto meanDown = [&](Channel channel, int column) {
        std::vector<float> values(500);
        for (int j = 0; j < 500; ++j) values[static_cast<std::size_t>(j)] = map.at(channel, column, j);
        return mean(values);
    };
    CHECK(meanDown(Channel::wear, 200) > 2 * meanDown(Channel::wear, 12));
    CHECK(meanDown(Channel::deposit, 25) > meanDown(Channel::deposit, 280));
}

TEST_CASE("strata alone step an even slope into cliffs and benches") {
    const auto slopesWith = [](double strata) {
        const Terrain terrain{[](double x, double /*z*/) { return 2000 + x / 2; },
                              Recipe::fromSeed(4).set("strata", strata).clearEarthworks()};
        const std::vector<float> heights = heightsOf(terrain, {-2500, 0, 2, 2500, 1});
        std::vector<float> slopes;
        for (std::size_t i = 1; i < heights.size(); ++i) slopes.push_back((heights[i] - heights[i - 1]) / 2);
        return std::ranges::minmax(slopes);
    };
    CHECK(slopesWith(0).max < 0.51f);
    CHECK(slopesWith(1).max > 1.5f);
    CHECK(slopesWith(1).min < 0.25f);
}

TEST_CASE("a preview with borrowed erosion is nearer the true land than the land without erosion is") {
    const Recipe before = Recipe::fromSeed(GENERATE(1U, 2U), "continent").clearEarthworks();
    const Recipe after = Recipe{before}.set("peak_height", before.get("peak_height") * 1.03);
    const Terrain fresh{after};
    const Grid grid{-3000, -3000, 150, 41, 41};
    const auto coarseHeights = [&](const Terrain& land) {
        terrain::Raster samples;
        samples.sample(*terrain::landOf(land).ground, grid, 64, {Channel::height});
        return std::vector<float>{samples.row(Channel::height, 0), samples.row(Channel::height, grid.rows)};
    };
    const auto error = [&, truth = coarseHeights(fresh)](const Terrain& land) {
        const std::vector<float> heights = coarseHeights(land);
        double sum = 0;
        for (std::size_t k = 0; k < truth.size(); ++k) sum += double{std::abs(heights[k] - truth[k])};
        return sum;
    };
    const Terrain uneroded{Recipe{after}.set("weathering", 0).set("strata", 0).set("glaciers", 0)};
    const Terrain preview = terrain::previewOf(fresh, Terrain{before}).value_or(uneroded);
    CHECK(error(preview) < error(uneroded) / 2);
    CHECK(!terrain::previewOf(fresh, fresh));
    CHECK(!terrain::previewOf(uneroded, fresh));
    CHECK(!terrain::previewOf(fresh, Terrain{Recipe{before}.setSeed(77)}));
}
