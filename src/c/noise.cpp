// The C API's noise.
#include "ridgeline/noise.hpp"

#include "c/boundary.hpp"
#include "core/text.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

struct rl_noise {
    Noise noise;
};

rl_noise_settings rl_noise_defaults(void) {
    const NoiseSettings usual;
    return {usual.seed,         "simplex",          "fbm",
            usual.octaves,      usual.frequency,    usual.lacunarity,
            double{usual.gain}, double{usual.warp}, usual.warpFrequency};
}

rl_noise* rl_noise_new(const rl_noise_settings* settings) {
    return guarded([&] {
        const rl_noise_settings& it = *given(settings, "settings");
        // These names are in the order of NoiseKind and of Fractal.
        const std::size_t kind =
            indexAmong(given(it.kind, "kind"), {"simplex", "perlin", "value", "white", "cellular"}, "kind");
        const std::size_t fractal = indexAmong(given(it.fractal, "fractal"), {"fbm", "ridged"}, "fractal");
        return new rl_noise{Noise{{.seed = it.seed,
                                   .kind = static_cast<NoiseKind>(kind),
                                   .fractal = static_cast<Fractal>(fractal),
                                   .octaves = it.octaves,
                                   .frequency = it.frequency,
                                   .lacunarity = it.lacunarity,
                                   .gain = static_cast<float>(it.gain),
                                   .warp = static_cast<float>(it.warp),
                                   .warpFrequency = it.warp_frequency}}};
    });
}

void rl_noise_free(rl_noise* noise) { delete noise; }

int32_t rl_noise_at(const rl_noise* noise, const double* x, const double* z, size_t count, float* out) {
    return guarded([&] {
        given(noise, "noise")->noise.sample(given(x, count, "x"), given(z, count, "z"), given(out, count, "out"));
    });
}

int32_t rl_noise_grid(const rl_noise* noise, const rl_grid* grid, float* out, size_t count) {
    return guarded([&] {
        const rl_grid& it = *given(grid, "grid");
        const Grid samples{it.x + it.first_column * it.step, it.z + it.first_row * it.step, it.step, it.columns,
                           it.rows};
        given(noise, "noise")->noise.sample(samples, given(out, count, "out"));
    });
}
