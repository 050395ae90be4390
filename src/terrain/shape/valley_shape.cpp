// Turns the valleys near a block of points into ground, and cuts water into it. A level is one lattice of the drainage
// network, and wider samples read a coarser one. `slope` is the rise over run of the land about a point, and `patch` is
// a noise that picks where dunes (low values) and sea cliffs (high values) form. See docs/contributors/land.md.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `weathering` is the strength of simulated erosion.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/shape/valley_shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/shape/valley_shape.cpp"
#include <hwy/foreach_target.h>

#include "core/assert.hpp"
#include "core/per_thread.hpp"
#include "terrain/hydrology/water_carving-inl.hpp"
#include "terrain/shape/relief_curve-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Steps the height into benches and scarps. It never reverses two heights.
HWY_INLINE Floats terraced(Floats height) {
    constexpr float rise = 64;  // Metres from one bench to the next.
    const Floats step = nearest(height * (1 / rise));
    const Floats within = height * (1 / rise) - step;
    // 78% of each rise is gathered into a scarp in its middle third. The rest stays an even slope.
    return (step + within * 0.22f + (smoothstep(within * 3.0f + 0.5f) - 0.5f) * 0.78f) * rise;
}

/// Fills `out` with the height of dunes in metres: wavering ridges across the wind, gentle on the side that faces it.
void computeDunes(const ValleyShape::Noises& noises, const Points& points, const Detail& detail, Block<float>& out) {
    constexpr double wavelength = 95;  // Metres.
    constexpr Vector wind{0.8, 0.6};
    constexpr float windwardShare = 0.72f;  // Of a wavelength.
    constexpr float leeShare = 0.28f;
    constexpr float duneHeight = 7;  // Metres.
    Block<float> phase;
    for (std::size_t i = 0; i < noise::padded(points.count); ++i) {
        const double turns = (points.x[i] * wind.x + points.z[i] * wind.z) * (1 / wavelength);
        phase[i] = static_cast<float>(turns - std::floor(turns));
    }
    fill(noises.dunes, points, detail, out);
    // Dunes show fully with eight samples to a wavelength, and not at all with four.
    const auto shown = static_cast<float>(std::clamp(2 - 8 * detail.spacing / wavelength, 0.0, 1.0));
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats crestNoise = load(&out[i]);
        const Floats turns = load(&phase[i]) + crestNoise * 2.2f;
        const Floats along = turns - nearest(turns) + 0.5f;
        const Floats ridge =
            min(smoothstep(along * (0.5f / windwardShare)), smoothstep((1.0f - along) * (0.5f / leeShare))) * 2.0f;
        // Fade the dunes out at intervals, so that the troughs between them are not closed.
        store((ridge - 0.35f) * (duneHeight * shown) * smoothstep(triangleWave(crestNoise * 1.7f) * 1.3f), &out[i]);
    }
}

/// Metres that a desert adds: terraces on its slopes, and dunes on patches of gentle ground.
HWY_INLINE Floats desertRelief(Floats height, Floats slope, Floats patch, Floats dune, float unweathered) {
    // Dunes need ground that is neither level nor steep.
    const Floats sandy = smoothstep(0.0f, -0.25f, patch) *
                         smoothstep(0.3f, 0.15f, slope * (2.5f - 1.5f * unweathered)) * smoothstep(0.02f, 0.08f, slope);
    const Floats terraces = (terraced(height) - height) * smoothstep(0.08f, 0.3f, slope) * unweathered;
    return terraces + dune * sandy;
}

/// Metres by which a headland is raised just behind the water line, which makes a sea cliff. It fades out with height.
HWY_INLINE Floats seaCliff(Floats headland, Floats aboveSea, Floats slope) {
    constexpr float cliffHeight = 17;  // Metres.
    return headland * cliffHeight * smoothstep((aboveSea - 0.4f) / (0.25f + slope * 9.0f)) *
           smoothstep(75.0f, 5.0f, aboveSea);
}

/// Fills the heights: the blended valleys, then fine noise, crags, the relief curve, deserts and sea cliffs.
void raiseGround(const Settings& settings, const ValleyShape::Noises& noises, const Points& points,
                 const Detail& detail, const ValleySums& valleys, Samples& out) {
    Block<float> texture;
    Block<float> patches;
    Block<float> dunes;
    // These noises imitate erosion, so they fade out as simulated erosion (`weathering`) takes over.
    const float unweathered = 1 - std::min(settings.weathering, 1.0f);
    // The texture needs octaves beyond those that the network or erosion replaces, and about three samples to its
    // longest wavelength.
    const bool textured =
        settings.octaves > (unweathered > 0 ? 4 : 9) && detail.spacing * noises.texture.frequency[0] < 0.35;
    const bool hasDesert = std::any_of(out[Channel::desert].begin(), out[Channel::desert].begin() + points.count,
                                       [](float share) { return share > 0; });
    if (textured) fill(noises.texture, points, detail, texture);
    Block<float> crags;
    // Crags fade out as the samples go from 16 m apart to 32 m.
    const auto cragStrength =
        static_cast<float>(settings.octaves > 3 ? std::clamp(2 - detail.spacing / 16, 0.0, 1.0) : 0) * unweathered;
    if (cragStrength > 0) fill(noises.crags, points, detail, crags);
    if (hasDesert) computeDunes(noises, points, detail, dunes);
    fill(noises.patches, points, detail, patches);
    // Longer wavelengths carry taller detail, up to twice that of the default `frequency`.
    const auto roughness = static_cast<float>(0.0008 / std::max(settings.frequency, 0.0004));
    const float texturing = std::max(unweathered, 0.3f * static_cast<float>(settings.octaves - 9));

    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats share = 1.0f / load(&valleys.weight[i]);
        const Floats smooth = load(&valleys.height[i]) * share;
        const Floats slope = min(load(&valleys.hillsideSlope[i]) * share, 1.3f);
        Floats height = lerp(smooth, load(&valleys.lowestSide[i]), load(&valleys.crestSharpness[i]) * share);
        if (textured) height += load(&texture[i]) * (0.5f + slope * (3.0f + slope * 4.0f)) * (roughness * texturing);

        // Folded noise breaks the steepest ground into buttresses with sharp edges.
        if (cragStrength > 0)
            height += (0.2f - abs(load(&crags[i]))) * smoothstep(0.5f, 1.05f, slope) * (42 * cragStrength * roughness);

        height = applyReliefCurve(height, settings) + riverBankHeight;

        const Floats patch = load(&patches[i]);
        const Floats aboveSea = height - settings.seaLevel;
        if (hasDesert) {
            const Floats desert = load(&out[Channel::desert][i]) * smoothstep(1.0f, 12.0f, aboveSea);
            height += desert * desertRelief(height, slope, patch, load(&dunes[i]), unweathered);
        }
        const Floats headland =
            smoothstep(-0.1f, 0.1f, patch) * smoothstep(0.03f, 0.1f, slope) * load(&valleys.seaExposure[i]) * share;
        height += seaCliff(headland, aboveSea, slope);
        store(height, &out[Channel::height][i]);
    }
}

/// The kernel of ValleyShape::sample: blends the nearby valleys into ground, then adds the sea, craters, lakes and
/// rivers.
void computeGroundAndWater(const Settings& settings, const DrainageNetwork& drainage, const ValleyShape::Noises& noises,
                           const Points& points, const Detail& detail, Samples& out) {
    auto& nearby = perThread<Nearby>();
    const int level = drainage.levelFor(detail.spacing);
    drainage.gather(level, points.bounds, nearby);

    const SplitPoints local{points};
    ValleySums valleys;
    if (level == drainage.geology().finestLevel()) {
        // Gullies are one node spacing apart. They fade out from about eight samples to a gully to about four.
        const double gulliesShown = std::clamp(1.9 - 7 * detail.spacing / drainage.geology().spacing(level), 0.0, 1.0);
        sumValleys<true>(nearby.valleys, drainage.lakeMargin(level), static_cast<float>(gulliesShown), local, valleys);
    } else {
        sumValleys<false>(nearby.valleys, drainage.lakeMargin(level), /*gullyVisibility=*/0, local, valleys);
    }
    raiseGround(settings, noises, points, detail, valleys, out);
    floodWithSea(settings.seaLevel, points.count, out);
    if (drainage.geology().volcanoes().any()) drainage.geology().volcanoes().digCraters(points, out);
    const auto toLandHeight = [&](Floats height) HWY_ATTR { return applyReliefCurve(height, settings); };
    if (valleys.hasLake)
        fillLakes(valleys, toLandHeight, settings.seaLevel, drainage.lakeMargin(level), points.count, out);
    if (nearby.rivers.empty()) return;
    RiverSums rivers;
    sumRivers(nearby.rivers, local, rivers);
    cutRivers(rivers, toLandHeight, settings.seaLevel, static_cast<float>(detail.spacing), points.count, out);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {
namespace {

/// The recipe's noise without its first four octaves, whose place the drainage network takes.
noise::Octaves textureOf(Settings settings) {
    settings.octaves = std::max(1, settings.octaves - 4);
    settings.gain = std::min(1.0f, settings.gain * 1.2f);
    return recipeNoise(settings, "texture", /*scale=*/18, Fractal::fbm);
}

}  // namespace

ValleyShape::ValleyShape(const Settings& settings, std::shared_ptr<const DrainageNetwork> drainage)
    : settings_(settings),
      drainage_(std::move(drainage)),
      noises_{.texture = textureOf(settings),
              .crags = gridNoise(settings, "crags", /*wavelength=*/170, /*octaves=*/2),
              .patches = gridNoise(settings, "patches", /*wavelength=*/1700, /*octaves=*/1),
              .dunes = gridNoise(settings, "dunes", /*wavelength=*/330, /*octaves=*/2)} {
    RIDGELINE_ASSERT(drainage_ != nullptr && drainage_->matchesSettings(settings));
}

void ValleyShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(computeGroundAndWater);
    kernel(settings_, *drainage_, noises_, points, detail, out);
}

}  // namespace ridgeline::terrain
#endif
