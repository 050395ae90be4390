#include "terrain/sampling/noise_fields.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {

noise::Octaves slowNoise(const Settings& settings, std::string_view purpose, double wavelength, int octaves) {
    return noise::Octaves{{.seed = hashOf(settings.seed, purpose), .octaves = octaves, .frequency = 1 / wavelength}};
}

noise::Octaves gridNoise(const Settings& settings, std::string_view purpose, double wavelength, int octaves) {
    noise::Octaves sum = slowNoise(settings, purpose, wavelength, octaves);
    sum.kind = NoiseKind::perlin;
    return sum;
}

noise::Octaves recipeNoise(const Settings& settings, std::string_view purpose, double scale, Fractal fractal) {
    return noise::Octaves{{.seed = hashOf(settings.seed, purpose),
                           .kind = settings.noise,
                           .fractal = fractal,
                           .octaves = settings.octaves,
                           .frequency = settings.frequency * scale,
                           .lacunarity = settings.lacunarity,
                           .gain = settings.gain}};
}

void fill(const noise::Octaves& octaves, const Points& points, const Detail& detail, Block<float>& out) {
    const auto run = [&](const noise::Octaves& kept) {
        // A grid of points has a quicker path, if the noise can be evaluated by rows and columns.
        if (points.rows.empty() || !noise::isSeparable(kept)) {
            noise::sampleBatch(kept, points.x.data(), points.z.data(), points.count, out.data());
            return;
        }
        const std::size_t columns = points.count / points.rows.size();
        noise::sampleSeparable(kept, {points.x.data(), columns}, points.rows, out.data(), columns);
        std::fill(out.begin() + points.count, out.begin() + noise::padded(points.count), out[0]);
    };
    if (detail.spacing > 0) {
        run(octaves.coarsened(detail.spacing));
    } else {
        run(octaves);
    }
}

float mountainThreshold(const Settings& settings) {
    // The cubic term takes either end of the slider beyond the noise's range: to no mountains, and to all mountains.
    const float lowlandBias = 1 - 2 * settings.ridgeMask;
    return 0.65f * lowlandBias + 0.75f * lowlandBias * lowlandBias * lowlandBias;
}

}  // namespace ridgeline::terrain
