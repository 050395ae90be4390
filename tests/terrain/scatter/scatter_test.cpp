#include "terrain/scatter/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "support/catch.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/arenas.hpp"

using namespace ridgeline;
using namespace ridgeline::terrain;

namespace {

Terrain worldOf(std::uint64_t seed, double arenas = 0.3) {
    Recipe recipe;
    recipe.setSeed(seed);
    recipe.set("arenas", arenas);
    return Terrain{recipe};
}

std::vector<Prop> propsIn(const Terrain& terrain, ScatterLayer layer, double x, double z, int across) {
    const double size = cellSizeOf(layer);
    std::vector<Prop> props;
    scatter(terrain, layer, {std::llround(x / size) - across / 2, std::llround(z / size) - across / 2}, across, props);
    return props;
}

/// From squares a few kilometres apart, so as to meet every region.
std::vector<Prop> surveyOf(const Terrain& terrain) {
    std::vector<Prop> props;
    for (int j = -4; j <= 4; ++j) {
        for (int i = -4; i <= 4; ++i) {
            for (const ScatterLayer layer : scatterLayers) {
                std::ranges::copy(propsIn(terrain, layer, i * 4100.0, j * 4100.0, 10), std::back_inserter(props));
            }
        }
    }
    return props;
}

}  // namespace

TEST_CASE("props are the same however the cells are divided up, and differ by seed") {
    const auto ordered = [](std::vector<Prop> props) {
        std::ranges::sort(props, {}, [](const Prop& prop) { return std::pair{prop.x, prop.z}; });
        return props;
    };
    const auto inSquares = [&](std::uint64_t seed, int across) {
        const Terrain terrain = worldOf(seed);
        std::vector<Prop> props;
        for (std::int64_t j = 60 - across; j >= -60; j -= across) {
            for (std::int64_t i = -60; i < 60; i += across)
                scatter(terrain, ScatterLayer::canopy, {i, j}, across, props);
        }
        return ordered(props);
    };
    const std::vector<Prop> whole = inSquares(3, 120);
    REQUIRE(whole.size() > 20);
    CHECK(inSquares(3, 5) == whole);
    CHECK(inSquares(4, 120) != whole);
}

TEST_CASE("no prop floats, or stands in water or on a cliff") {
    const Terrain terrain = worldOf(GENERATE(3U, 42U));
    const std::vector<Prop> props = surveyOf(terrain);
    REQUIRE(props.size() > 1000);
    int floating = 0;
    int buried = 0;
    int wet = 0;
    int clinging = 0;
    for (const Prop& prop : props) {
        const float ground = terrain.groundHeight(prop.x, prop.z);
        floating += prop.y > ground ? 1 : 0;
        buried += ground - prop.y > 0.35f * sizeOf(prop.species).height * prop.size ? 1 : 0;
        const PerChannel<float> corner =
            samplePoint(*terrain::landOf(terrain).ground, std::round(prop.x), std::round(prop.z));
        wet += corner[Channel::water] > corner[Channel::height] ? 1 : 0;
        const float east =
            terrain.groundHeight(std::floor(prop.x) + 1, prop.z) - terrain.groundHeight(std::floor(prop.x), prop.z);
        clinging += std::abs(east) > steepestWood + 0.01f ? 1 : 0;
    }
    CHECK(floating == 0);
    CHECK(buried == 0);
    CHECK(wet == 0);
    CHECK(clinging == 0);
}

TEST_CASE(
    "every species of the released layers grows somewhere, desert plants only in deserts, and spruces never there") {
    std::set<Species> seen;
    int misplaced = 0;
    for (const std::uint64_t seed : {3U, 42U}) {
        const Terrain terrain = worldOf(seed);
        for (const Prop& prop : surveyOf(terrain)) {
            seen.insert(prop.species);
            const float desert = samplePoint(*terrain::landOf(terrain).ground, prop.x, prop.z, true)[Channel::desert];
            const bool arid =
                prop.species == Species::cactus || prop.species == Species::yucca || prop.species == Species::sage;
            misplaced += (arid && desert < 0.5f) || (prop.species == Species::spruce && desert > 0.99f) ? 1 : 0;
        }
    }
    CHECK(seen.size() == static_cast<std::size_t>(Species::pebble) + 1);
    CHECK(misplaced == 0);
}

TEST_CASE("nothing stands in an arena") {
    const Terrain terrain = worldOf(3, 2);
    const Terrain without = worldOf(3, 0);
    const Arenas arenas{settingsOf(terrain.recipe()), *terrain::landOf(without).ground, {}};
    const auto countIn = [](const Terrain& world, const Arena& arena) {
        std::ptrdiff_t count = 0;
        for (const ScatterLayer layer : scatterLayers) {
            count += std::ranges::count_if(propsIn(world, layer, arena.x, arena.z, 24), [&](const Prop& prop) {
                return std::hypot(prop.x - arena.x, prop.z - arena.z) < double{arena.radius};
            });
        }
        return count;
    };
    std::ptrdiff_t cleared = 0;
    for (std::int64_t i = -20; i < 20; ++i) {
        if (const std::optional<Arena> arena = arenas.in({i, i})) {
            CHECK(countIn(terrain, *arena) == 0);
            cleared += countIn(without, *arena);
        }
    }
    CHECK(cleared > 50);
}
