#include "entry.hpp"
#include "ridgeline/noise.hpp"

namespace bench {

using namespace ridgeline;

std::vector<Entry> ourEntries() {
    const auto onGrid = [](const NoiseSettings& settings) {
        return [noise = Noise{settings}](int chunk, std::span<float> out) {
            noise.sample({chunk * 64.0, 0, 1, side, side}, out);
        };
    };
    const NoiseSettings simplex{.seed = 1, .octaves = octaves, .frequency = frequency};
    NoiseSettings perlin = simplex;
    perlin.kind = NoiseKind::perlin;
    NoiseSettings ridged = simplex;
    ridged.fractal = Fractal::ridged;
    ridged.warp = warpMetres;
    return {
        {"fbm-simplex", "ridgeline", onGrid(simplex)},
        {"fbm-perlin", "ridgeline", onGrid(perlin)},
        {"warped-ridged", "ridgeline", onGrid(ridged)},
        {"point-fbm", "ridgeline", pointByPoint([noise = Noise{simplex}](float x, float z) {
             return noise.at(static_cast<double>(x), static_cast<double>(z));
         })},
    };
}

}  // namespace bench
