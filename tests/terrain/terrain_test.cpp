#include <algorithm>
#include <future>
#include <limits>
#include <numbers>
#include <set>

#include "game/expedition/start.hpp"
#include "support/catch.hpp"
#include "terrain/hydrology/drainage_network.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/arenas.hpp"
#include "worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using terrain::Channel;

namespace {

/// Heights far enough apart to take in a whole country, and quick to make.
std::vector<float> overview(const Recipe& recipe, Channel channel = Channel::height, double cell = 400) {
    terrain::Raster raster;
    raster.sample(*terrain::landOf(Terrain{recipe}).ground, Grid{-64 * cell, -64 * cell, cell, 128, 128}, cell / 4,
                  {channel});
    return {raster.row(channel, 0), raster.row(channel, 128)};
}

double meanDifference(std::vector<float> a, const std::vector<float>& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] = std::abs(a[i] - b[i]);
    return mean(a);
}

}  // namespace

TEST_CASE("a recipe refuses bad keys and values by name, and stays as it was") {
    Recipe recipe;
    CHECK_THROWS_WITH(recipe.set("octaves", 40), "octaves: 40 is outside 1 to 12");
    CHECK_THROWS_WITH(recipe.set("octaves", 2.5), mentions("whole"));
    CHECK_THROWS_WITH(recipe.set("rigde", 1), mentions("did you mean 'ridge'"));
    CHECK_THROWS_WITH(recipe.set("warp", std::numeric_limits<double>::quiet_NaN()), mentions("warp"));
    CHECK_THROWS_WITH(recipe.setText("warp", "0,5"), mentions("point"));
    CHECK_THROWS_WITH(recipe.setText("noise", "pink"), mentions("pink"));
    CHECK_THROWS_WITH(Recipe::fromSeed(1, "alpin"), mentions("alpine"));
    CHECK(recipe == Recipe{});
    CHECK(recipe.setText("Noise", " VALUE ").getText("noise") == "value");
}

TEST_CASE("a seed is any 64-bit integer, and other text is hashed") {
    CHECK(Recipe::seedFromText("42") == 42);
    CHECK(Recipe::seedFromText("-1") == Recipe::seedFromText("18446744073709551615"));
    CHECK(Recipe::seedFromText("fjord") != Recipe::seedFromText("fjore"));
    CHECK(Recipe::seedFromText("18446744073709551616") != Recipe::seedFromText("18446744073709551617"));
    CHECK_THROWS_AS(Recipe::seedFromText(" "), InputError);
}

TEST_CASE("variety moves values a little, and never turns a stage on") {
    Recipe recipe = Recipe::fromSeed(7).set("variety", 1).set("arenas", 0);
    const terrain::Settings drifted = terrain::settingsOf(recipe);
    CHECK(drifted.arenas == 0);
    CHECK(drifted.warp != 0.7f);
    CHECK(drifted.warp == Approx(0.7).epsilon(0.3));
    CHECK(terrain::settingsOf(recipe.set("variety", 0)).warp == 0.7f);
}

TEST_CASE("a height has the same bits alone, in a grid and in a shuffled batch, on every instruction set") {
    Random random{2};
    for (int trial = 0; trial < 24; ++trial) {
        const Recipe recipe = trial % 8 == 7 ? Recipe::fromSeed(random.bits(), "classic") : variedRecipe(trial, random);
        const Spot place = placeIn(recipe, random);
        const Grid grid{place.x, place.z, random.between(0.3, 45), 37, 29};
        const std::vector<float> expected = heightsOf(Terrain{recipe}, grid);
        std::vector<double> x;
        std::vector<double> z;
        std::vector<float> picked;
        for (int n = 0; n < 300; ++n) {
            const auto index = static_cast<int>(random.bits() % expected.size());
            const int row = index / grid.columns;
            x.push_back(grid.x + index % grid.columns * grid.step);
            z.push_back(grid.z + row * grid.step);
            picked.push_back(expected[static_cast<std::size_t>(index)]);
        }
        onEverySimd([&] {
            CAPTURE(describe(recipe), instructionSet());
            const Terrain fresh{recipe};
            std::vector<float> heights(x.size());
            for (std::size_t i = 0; i < x.size(); ++i) heights[i] = fresh.heightAt(x[i], z[i]);
            CHECK(digest(heights) == digest(picked));
            fresh.sampleHeights(x, z, heights);
            CHECK(digest(heights) == digest(picked));
            CHECK(digest(heightsOf(fresh, grid)) == digest(expected));
        });
    }
}

TEST_CASE("threads that share a terrain, and caches that have overflowed, give the same bits") {
    const Recipe recipe = Recipe::fromSeed(11);
    const Grid grid{-2000, 500, 31, 96, 96};
    const std::uint64_t expected = digest(heightsOf(Terrain{recipe}, grid));
    const Terrain shared{recipe};
    std::vector<std::future<std::uint64_t>> digests;
    for (int thread = 0; thread < 5; ++thread) {
        digests.push_back(std::async(std::launch::async, [&, thread] {
            const std::uint64_t before = digest(heightsOf(shared, grid));
            for (int hop = 1; hop < 30; ++hop) std::ignore = shared.heightAt(hop * 2e5, thread * 2e5);
            return before == digest(heightsOf(shared, grid)) ? before : 0;
        }));
    }
    for (auto& each : digests) CHECK(each.get() == expected);

    // Every level has grown the grid's tiles again, so each of them had overflowed.
    const auto& drainage = dynamic_cast<const terrain::DrainageNetwork&>(*terrain::landOf(shared).rivers);
    for (int hop = 1; hop < 400; ++hop) std::ignore = shared.heightAt(hop * 2e5, -2e5);
    std::vector<std::size_t> grown;
    for (int level = 0; level <= drainage.geology().finestLevel(); ++level) grown.push_back(drainage.tilesGrown(level));
    CHECK(digest(heightsOf(shared, grid)) == expected);
    for (std::size_t level = 0; level < grown.size(); ++level)
        CHECK(drainage.tilesGrown(static_cast<int>(level)) > grown[level]);
}

TEST_CASE("a key that moves no river keeps the drainage network, and gives the land that a fresh start would") {
    const Grid grid{-1500, 700, 47, 48, 48};
    const Recipe recipe = Recipe::fromSeed(5, GENERATE("default", "continent"));
    const Terrain first{recipe};
    std::ignore = heightsOf(first, grid);
    std::set<std::string_view> kept;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const double other = recipe.get(parameter.key) == parameter.high ? parameter.low : parameter.high;
        const Recipe changed = Recipe{recipe}.set(parameter.key, other);
        const std::optional<Terrain> same = terrain::withSameRivers(first, changed);
        if (!same) continue;
        kept.insert(parameter.key);
        CAPTURE(parameter.key);
        CHECK(terrain::landOf(*same).rivers == terrain::landOf(first).rivers);
        CHECK(digest(heightsOf(*same, grid)) == digest(heightsOf(Terrain{changed}, grid)));
    }
    for (const char* key : {"sea_level", "relief", "warmth", "villages", "roads"}) CHECK(kept.contains(key));
    for (const char* key : {"warp", "land", "rivers"}) CHECK_FALSE(kept.contains(key));
}

TEST_CASE("the land at the world's edge, and across zero, is as fine and smooth as anywhere") {
    const Terrain terrain{Recipe::fromSeed(5, GENERATE("default", "classic"))};
    for (const double start : {-10.0, 1e7, -1e7, 1e9 - 20, -1e9}) {
        const std::vector<float> heights = heightsOf(terrain, {start, -start, 0.01, 2000, 1});
        CHECK(largestStep(heights) < 0.05f);
        CHECK(std::set(heights.begin(), heights.end()).size() > 1500);
    }
}

TEST_CASE("white noise makes static, which the same check catches") {
    const Terrain terrain{Recipe::fromSeed(5, GENERATE("default", "classic")).setText("noise", "white")};
    CHECK(largestStep(heightsOf(terrain, {0, 0, 0.01, 2000, 1})) > 0.05f);
}

TEST_CASE("every parameter at either end of its range stays finite, at the world's edge too") {
    const auto isFinite = [](const Recipe& recipe) {
        const Terrain terrain{recipe};
        for (const Grid& grid : {Grid{-90, -90, 13, 12, 12}, Grid{1e9 - 150, -1e9, 13, 12, 12}}) {
            if (!std::ranges::all_of(heightsOf(terrain, grid), [](float height) { return std::abs(height) < 1e6f; }))
                return false;
        }
        return true;
    };
    const char* preset = GENERATE("default", "classic");
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        CAPTURE(preset, parameter.key);
        CHECK(isFinite(Recipe::fromSeed(3, preset).set(parameter.key, parameter.low)));
        CHECK(isFinite(Recipe::fromSeed(3, preset).set(parameter.key, parameter.high)));
    }
    Random random{4};
    for (int trial = 0; trial < 20; ++trial) {
        Recipe recipe =
            extremeRecipe(random).set("relief", random.between(0.5, 2.5)).set("island", random.between(0, 1));
        recipe.set("rivers", Recipe::fromSeed(0, preset).get("rivers"));
        CAPTURE(describe(recipe));
        CHECK(isFinite(recipe));
    }
}

TEST_CASE("heights at the origin spread as they do anywhere else") {
    std::vector<float> origin;
    std::vector<float> elsewhere;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Terrain terrain{Recipe::fromSeed(seed, "classic")};
        origin.push_back(terrain.heightAt(0, 0));
        elsewhere.push_back(terrain.heightAt(71234.5, -39876.5));
    }
    CHECK(deviation(origin) == Approx(deviation(elsewhere)).epsilon(0.15));
}

TEST_CASE("beyond the world is refused") {
    const Terrain terrain{Recipe{}};
    CHECK_THROWS_WITH(terrain.heightAt(2e9, 0), mentions("x: 2e+09 is outside"));
    CHECK_THROWS_AS(terrain.groundHeight(0, std::numeric_limits<double>::quiet_NaN()), InputError);
    CHECK_THROWS_AS(heightsOf(terrain, {1e9 - 1, 0, 1, 3, 3}), InputError);
}

TEST_CASE("the ground is the mesh's triangle, and never a blend of four corners") {
    CHECK(terrain::heightInCell(0, 10, 10, 0, 0.5f, 0.5f) == 0);
    CHECK(terrain::heightInCell(0, 10, 20, 0, 0.75f, 0.25f) == 5);
    CHECK(terrain::heightInCell(0, 10, 20, 0, 0.25f, 0.75f) == 10);
    const Terrain terrain{Recipe::fromSeed(1)};
    CHECK(terrain.groundHeight(-7, 12) == terrain.heightAt(-7, 12));
    CHECK(terrain.groundHeight(-6.5, 12.5) == Approx((terrain.heightAt(-7, 12) + terrain.heightAt(-6, 13)) / 2));
}

TEST_CASE("each shaping parameter makes a plain difference") {
    const Recipe base = Recipe::fromSeed(9, GENERATE("default", "classic"));
    const std::vector<float> usual = overview(base);
    for (const auto& [key, value] : {std::pair{"octaves", 1.0},
                                     {"ridge", 0.0},
                                     {"ridge_mask", 0.9},
                                     {"warp", 2.0},
                                     {"valleys", 0.0},
                                     {"relief", 1.6},
                                     {"ceiling", 0.6},
                                     {"island", 1.0},
                                     {"peak_height", 2500.0},
                                     {"land", 0.3}}) {
        CAPTURE(key);
        CHECK(meanDifference(usual, overview(Recipe{base}.set(key, value))) > 8);
    }
    CHECK(mean(overview(Recipe{base}.set("sea_level", 300), Channel::water)) >= 300);
}

TEST_CASE("peak_height is roughly the highest ground") {
    const Recipe base = Recipe::fromSeed(GENERATE(1U, 2U), GENERATE("default", "classic")).set("variety", 0);
    for (const double peak : {600.0, 2500.0}) {
        CHECK(std::ranges::max(overview(Recipe{base}.set("peak_height", peak), Channel::height, 600)) ==
              Approx(peak).epsilon(0.35));
    }
}

TEST_CASE("every preset differs plainly from every other") {
    const std::vector<std::string> presets = Recipe::presets();
    CHECK(std::set(presets.begin(), presets.end()) ==
          std::set<std::string>{"default", "classic", "plains", "alpine", "mesas", "archipelago", "island", "continent",
                                "glacial", "canyonlands", "volcanic"});
    std::vector<std::vector<float>> lands;
    for (const std::string& preset : presets) {
        lands.push_back(overview(Recipe::fromSeed(4, preset)));
        for (std::size_t i = 0; i + 1 < lands.size(); ++i) CHECK(meanDifference(lands[i], lands.back()) > 40);
    }
}

TEST_CASE("arenas are flat, round and dry, and 0 makes none") {
    const Recipe recipe = Recipe::fromSeed(6, GENERATE("default", "classic")).set("arenas", 2);
    const Terrain terrain{recipe};
    const Terrain wild{Recipe{recipe}.set("arenas", 0)};
    const terrain::Arenas arenas{terrain::settingsOf(recipe), *terrain::landOf(wild).ground, {}};
    int found = 0;
    for (std::int64_t i = -40; i < 40; ++i) {
        const std::optional<terrain::Arena> arena = arenas.in({i, i});
        if (!arena) continue;
        ++found;
        const double out = double{arena->radius} * 0.7;
        CHECK(terrain.heightAt(arena->x + out, arena->z - out) == arena->height);
        CHECK(terrain.heightAt(arena->x - out, arena->z) == arena->height);
        CHECK(wild.heightAt(arena->x - out, arena->z) != arena->height);
        CHECK(terrain.heightAt(arena->x + 2.3 * out, arena->z + 2.3 * out) ==
              wild.heightAt(arena->x + 2.3 * out, arena->z + 2.3 * out));
        CHECK(terrain.waterAt(arena->x, arena->z).depth == 0);
    }
    CHECK(found > 10);
}

TEST_CASE("all four regions occur, their borders blend, and desert never touches snow") {
    const Recipe recipe = Recipe::fromSeed(GENERATE(1U, 2U, 3U)).set("rivers", 0);
    const std::vector<float> kinds = overview(recipe, Channel::region, 900);
    CHECK(std::set(kinds.begin(), kinds.end()).size() == 4);
    int clashes = 0;
    for (std::size_t i = 0; i + 1 < kinds.size(); ++i) {
        const bool neighbours = (i + 1) % 128 != 0;
        clashes += neighbours && kinds[i] + kinds[i + 1] ==
                                     static_cast<float>(Region::desert) + static_cast<float>(Region::snow)
                       ? 1
                       : 0;
    }
    CHECK(clashes == 0);

    terrain::Raster line;
    line.sample(*terrain::landOf(Terrain{recipe}).ground, Grid{-2e5, 0, 5, 80000, 1}, 0, {Channel::desert});
    const std::span desert{line.row(Channel::desert, 0), 80000};
    CHECK(std::ranges::max(desert) == 1);
    CHECK(largestStep(desert) < 0.12f);
}

TEST_CASE("every seed starts on dry, gentle ground") {
    Random random{8};
    const std::vector<std::string> presets = Recipe::presets();
    for (std::size_t trial = 0; trial < 21; ++trial) {
        const Terrain terrain{Recipe::fromSeed(random.bits(), presets[trial % presets.size()])};
        const game::Start start = game::findStart(terrain);
        CAPTURE(describe(terrain.recipe()));
        CHECK(terrain.waterAt(start.x, start.z).depth == 0);
        const std::vector<float> corner = heightsOf(terrain, {start.x, start.z, 1, 2, 2});
        CHECK(std::hypot(corner[1] - corner[0], corner[2] - corner[0]) < 0.18f);
    }
}

TEST_CASE("the default start faces mountains, within three minutes' run of water") {
    Random random{9};
    for (int trial = 0; trial < 16; ++trial) {
        const Terrain terrain{Recipe::fromSeed(random.bits())};
        const game::Start start = game::findStart(terrain);
        CAPTURE(describe(terrain.recipe()));
        terrain::Raster around;
        around.sample(*terrain::landOf(terrain).ground, Grid{start.x - 832, start.z - 832, 16, 105, 105}, 16,
                      {Channel::height, Channel::water, Channel::stream});
        bool water = false;
        for (int j = 0; j < 105; ++j) {
            for (int i = 0; i < 105; ++i) {
                water = water || around.at(Channel::stream, i, j) > 0.1f ||
                        around.at(Channel::water, i, j) > around.at(Channel::height, i, j);
            }
        }
        CHECK(water);

        const float eye = terrain.heightAt(start.x, start.z) + 2;
        float tallestSeen = 0;
        for (const double turn : {-22.5, 0.0, 22.5}) {
            const double yaw = (double{start.yaw} + turn) * std::numbers::pi / 180;
            double horizon = -1;
            for (int step = 1; step <= 70; ++step) {
                const double range = step * 100.0;
                const float rise =
                    terrain.heightAt(start.x + std::sin(yaw) * range, start.z - std::cos(yaw) * range) - eye;
                if (double{rise} / range > horizon) tallestSeen = std::max(tallestSeen, rise);
                horizon = std::max(horizon, double{rise} / range);
            }
        }
        CHECK(tallestSeen > 300);
    }
}

TEST_CASE("a chain of changes to a temporary recipe gives a value that lasts") {
    STATIC_REQUIRE(std::is_same_v<decltype(Recipe{}.setSeed(1).set("ridge", 1).clearEarthworks()), Recipe>);
    const Recipe& chained = Recipe::fromSeed(3).set("ridge", 0.5).setText("noise", "value");
    CHECK(chained.get("ridge") == 0.5);
    CHECK(chained.getText("noise") == "value");
}

TEST_CASE("a region has a name, and a number that is no region is refused") {
    CHECK(nameOf(Region::desert) == "desert");
    CHECK_THROWS_AS(nameOf(std::bit_cast<Region>(std::uint8_t{9})), InputError);
}
