#include "entry.hpp"
#include "ridgeline/noise.hpp"
#include "terrain/erosion/level_rates.hpp"
#include "terrain/sampling/sampler.hpp"

namespace bench {

using namespace ridgeline;

namespace {

using terrain::Channel;

/// The north-west corner of the 8 by 8 finest chunks with the most relief, among those that hold a river.
Grid mountainRiver(const Recipe& recipe) {
    terrain::Raster survey;
    survey.sample(*terrain::landOf(Terrain{recipe}).ground, Grid{0, 0, 64, 256, 256}, 32,
                  {Channel::height, Channel::stream});
    Grid best{0, 0, 1, side, side};
    float most = 0;
    for (int j = 0; j < 248; ++j) {
        for (int i = 0; i < 248; ++i) {
            const auto rise = [&](int across, int down) {
                return survey.at(Channel::height, i + across, j + down) - survey.at(Channel::height, i + 4, j + 4);
            };
            const float relief = rise(0, 0) + rise(8, 0) + rise(0, 8) + rise(8, 8);
            if (survey.at(Channel::stream, i + 4, j + 4) < 0.2f || relief <= most) continue;
            most = relief;
            best = {i * 64.0, j * 64.0, 1, side, side};
        }
    }
    return best;
}

enum class Caches : std::uint8_t { cold, warm };

/// Every channel. For cold caches, each round starts from a new terrain.
auto terrainChunks(const Recipe& recipe, Caches caches) {
    return [caches, recipe, corner = Grid{}, terrain = Terrain{recipe},
            rest = std::vector<float>(samples * terrain::channelCount)](int chunk, std::span<float> out) mutable {
        // In the first round, which is then not the best, so that other workloads need not wait for it.
        if (corner.columns == 0) corner = mountainRiver(recipe);
        if (chunk == 0 && caches == Caches::cold) terrain = Terrain{recipe};
        terrain::Planes planes{};
        for (std::size_t i = 0; i < terrain::channelCount; ++i) planes.all[i] = &rest[i * samples];
        planes[Channel::height] = out.data();
        const int column = chunk % 8;
        const int row = chunk / 8;
        terrain::sampleGrid(*terrain::landOf(terrain).ground,
                            Grid{corner.x + column * 64, corner.z + row * 64, 1, side, side}, 0, planes);
    };
}

/// The rounds alone, on a window of noisy hills. Only the nodes that a round works on count.
Entry erosionEntry() {
    const auto window = std::make_shared<terrain::ErosionWindow>();
    constexpr int side = terrain::windowStride;
    constexpr std::size_t nodes = std::size_t{side} * side;
    const terrain::WindowShape shape = terrain::TileRegion::alignedAbout({}, terrain::widestCore).windowShape();
    const auto hills = std::make_shared<terrain::Plane>();
    Noise{{.seed = 1, .octaves = octaves, .frequency = 0.03}}.sample({0, 0, 1, side, side}, {hills->data(), nodes});
    for (float& height : hills->values) height = 500 + 60 * height;
    window->slopeEasing.values.fill(0.05f);
    window->talus.values.fill(2.6f);
    window->creep.values.fill(0.1f);
    window->erodible.values.fill(1);
    std::size_t work = 0;
    for (std::size_t round = 0; round < terrain::erosionRounds; ++round)
        work += (side - 2 * (round + 2)) * (side - 2 * (round + 2));
    const auto fill = [window, hills, shape](int /*chunk*/, std::span<float> out) {
        window->height = *hills;
        window->area.values.fill(1);
        erode(*window, shape, terrain::roundRatesOn(terrain::erosionLevels - 1));
        out[0] = window->height[nodes / 2];
    };
    return {"erosion", "ridgeline", fill, work};
}

}  // namespace

std::vector<Entry> ourEntries() {
    const auto onGrid = [](const NoiseSettings& settings, double step = 1) {
        return [noise = Noise{settings}, step](int chunk, std::span<float> out) {
            noise.sample({chunk * 64 * step, 0, step, side, side}, out);
        };
    };
    const NoiseSettings simplex{.seed = 1, .octaves = octaves, .frequency = frequency};
    NoiseSettings perlin = simplex;
    perlin.kind = NoiseKind::perlin;
    NoiseSettings ridged = simplex;
    ridged.fractal = Fractal::ridged;
    ridged.warp = warpMetres;
    std::vector<Entry> entries{
        erosionEntry(),
        {"fbm-simplex", "ridgeline", onGrid(simplex)},
        {"fbm-perlin", "ridgeline", onGrid(perlin)},
        {"warped-ridged", "ridgeline", onGrid(ridged)},
        {"fbm-perlin-16m", "ridgeline", onGrid(perlin, wideStep)},
        {"point-fbm", "ridgeline", pointByPoint([noise = Noise{simplex}](float x, float z) {
             return noise.at(static_cast<double>(x), static_cast<double>(z));
         })},
    };
    constexpr int rounds = 4;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Recipe usual = Recipe::fromSeed(seed);
        entries.insert(entries.end(),
                       {{"terrain-chunk", "ridgeline", terrainChunks(usual, Caches::cold), samples, rounds},
                        {"terrain-warm", "ridgeline", terrainChunks(usual, Caches::warm), samples, rounds},
                        {"continent-chunk", "ridgeline",
                         terrainChunks(Recipe::fromSeed(seed, "continent"), Caches::cold), samples, rounds}});
    }
    return entries;
}

}  // namespace bench
