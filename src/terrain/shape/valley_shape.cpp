#include "terrain/shape/valley_shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/shape/valley_shape.cpp"
#include <hwy/foreach_target.h>

#include "terrain/hydrology/water_carving-inl.hpp"
#include "terrain/shape/relief_curve-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Steps the height into benches and scarps. It never reverses two heights.
HWY_INLINE Floats terraced(Floats height) {
    constexpr float rise = 64;
    const Floats step = nearest(height * (1 / rise));
    const Floats within = height * (1 / rise) - step;
    return (step + within * 0.22f + (smoothstep(within * 3.0f + 0.5f) - 0.5f) * 0.78f) * rise;
}

/// Wavering ridges across the wind, gentle on the side that faces it.
void blowDunes(const ValleyShape::Noises& noises, const Points& points, const Detail& detail, Block<float>& out) {
    constexpr double wavelength = 95;
    Block<float> phase;
    for (std::size_t i = 0; i < noise::padded(points.count); ++i) {
        const double turns = (points.x[i] * 0.8 + points.z[i] * 0.6) * (1 / wavelength);
        phase[i] = static_cast<float>(turns - std::floor(turns));
    }
    fill(noises.dunes, points, detail, out);
    const auto shown = static_cast<float>(std::clamp(2 - 8 * detail.spacing / wavelength, 0.0, 1.0));
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats waver = load(&out[i]);
        const Floats turns = load(&phase[i]) + waver * 2.2f;
        const Floats along = turns - nearest(turns) + 0.5f;
        const Floats ridge =
            min(smoothstep(along * (0.5f / 0.72f)), smoothstep((1.0f - along) * (0.5f / 0.28f))) * 2.0f;
        // They die away at intervals, which leaves the troughs a way out.
        store((ridge - 0.35f) * (7 * shown) * smoothstep(triangleWave(waver * 1.7f) * 1.3f), &out[i]);
    }
}

void raiseGround(const Settings& settings, const ValleyShape::Noises& noises, const Points& points,
                 const Detail& detail, const ValleySums& valleys, Samples& out) {
    Block<float> texture;
    Block<float> patches;
    Block<float> dunes;
    // Simulated erosion takes the place of the noise that stands in for it.
    const float unweathered = 1 - std::min(settings.weathering, 1.0f);
    const bool textured =
        settings.octaves > (unweathered > 0 ? 4 : 9) && detail.spacing * noises.texture.frequency[0] < 0.35;
    const bool dry = std::any_of(out[Channel::desert].begin(), out[Channel::desert].begin() + points.count,
                                 [](float share) { return share > 0; });
    if (textured) fill(noises.texture, points, detail, texture);
    Block<float> crags;
    const auto craggy =
        static_cast<float>(settings.octaves > 3 ? std::clamp(2 - detail.spacing / 16, 0.0, 1.0) : 0) * unweathered;
    if (craggy > 0) fill(noises.crags, points, detail, crags);
    if (dry) blowDunes(noises, points, detail, dunes);
    fill(noises.patches, points, detail, patches);
    const auto roughness = static_cast<float>(0.0008 / std::max(settings.frequency, 0.0004));
    const float texturing = std::max(unweathered, 0.3f * static_cast<float>(settings.octaves - 9));

    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats share = 1.0f / load(&valleys.weight[i]);
        const Floats smooth = load(&valleys.height[i]) * share;
        const Floats steep = min(load(&valleys.steep[i]) * share, 1.3f);
        Floats height = lerp(smooth, load(&valleys.lowest[i]), load(&valleys.rugged[i]) * share);
        if (textured) height += load(&texture[i]) * (0.5f + steep * (3.0f + steep * 4.0f)) * (roughness * texturing);

        // Folded noise breaks the steepest ground into buttresses with sharp edges.
        if (craggy > 0)
            height += (0.2f - abs(load(&crags[i]))) * smoothstep(0.5f, 1.05f, steep) * (42 * craggy * roughness);

        height = profiled(height, settings) + freeboard;

        const Floats patch = load(&patches[i]);
        const Floats aboveSea = height - settings.seaLevel;
        if (dry) {
            const Floats desert = load(&out[Channel::desert][i]) * smoothstep(1.0f, 12.0f, aboveSea);

            const Floats sandy = smoothstep(0.0f, -0.25f, patch) *
                                 smoothstep(0.3f, 0.15f, steep * (2.5f - 1.5f * unweathered)) *
                                 smoothstep(0.02f, 0.08f, steep);
            height += desert * ((terraced(height) - height) * smoothstep(0.08f, 0.3f, steep) * unweathered +
                                load(&dunes[i]) * sandy);
        }
        // The sea cuts a cliff into a headland, and lays a beach in a bay.
        const Floats headland =
            smoothstep(-0.1f, 0.1f, patch) * smoothstep(0.03f, 0.1f, steep) * load(&valleys.exposed[i]) * share;
        height += headland * 17.0f * smoothstep((aboveSea - 0.4f) / (0.25f + steep * 9.0f)) *
                  smoothstep(75.0f, 5.0f, aboveSea);
        store(height, &out[Channel::height][i]);
    }
}

void carve(const Settings& settings, const DrainageNetwork& drainage, const ValleyShape::Noises& noises,
           const Points& points, const Detail& detail, Samples& out) {
    thread_local Nearby nearby;
    const int level = drainage.levelFor(detail.spacing);
    drainage.gather(level, points.bounds, nearby);

    const SplitPoints local{points};
    ValleySums valleys;
    if (level == drainage.geology().finestLevel()) {
        const double shown = std::clamp(1.9 - 7 * detail.spacing / drainage.geology().spacing(level), 0.0, 1.0);
        measure<true>(nearby.valleys, drainage.lakeMargin(level), static_cast<float>(shown), local, valleys);
    } else {
        measure<false>(nearby.valleys, drainage.lakeMargin(level), 0, local, valleys);
    }
    raiseGround(settings, noises, points, detail, valleys, out);
    floodWithSea(settings.seaLevel, points.count, out);
    if (drainage.geology().volcanoes().any()) drainage.geology().volcanoes().digCraters(points, out);
    const auto levelOf = [&](Floats height) HWY_ATTR { return profiled(height, settings); };
    if (valleys.hasLake) fillLakes(valleys, levelOf, settings.seaLevel, drainage.lakeMargin(level), points.count, out);
    if (nearby.rivers.empty()) return;
    RiverSums rivers;
    measure(nearby.rivers, local, rivers);
    cutRivers(rivers, levelOf, settings.seaLevel, static_cast<float>(detail.spacing), points.count, out);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {
namespace {

/// The network stands for the first four octaves.
noise::Octaves textureOf(Settings settings) {
    settings.octaves = std::max(1, settings.octaves - 4);
    settings.gain = std::min(1.0f, settings.gain * 1.2f);
    return recipeNoise(settings, "texture", 18, Fractal::fbm);
}

}  // namespace

ValleyShape::ValleyShape(const Settings& settings, std::shared_ptr<const DrainageNetwork> drainage)
    : settings_(settings),
      drainage_(std::move(drainage)),
      noises_{textureOf(settings), gridNoise(settings, "crags", 170, 2), gridNoise(settings, "patches", 1700, 1),
              gridNoise(settings, "dunes", 330, 2)} {}

void ValleyShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    static constexpr auto kernel = RIDGELINE_KERNEL(carve);
    kernel(settings_, *drainage_, noises_, points, detail, out);
}

}  // namespace ridgeline::terrain
#endif
