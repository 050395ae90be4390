// Makes the land of a world without a drainage network. docs/contributors/land.md describes it under "Noise alone".
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `warp` is how far noise bends ridges and valleys;
// `land` is how far continents spread; `island` is how far the land becomes one island; `ridge` is the weight of
// mountains; `valleys` is the depth of the valleys along a slow noise's zero line.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/shape/noise_shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/shape/noise_shape.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>

#include "noise/simd.hpp"
#include "terrain/shape/relief_curve-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// 0 at the origin and 1 on the island's rim.
void fillIslandDistance(const Settings& settings, const Points& points, Block<float>& out) {
    const double scale = 2 / static_cast<double>(settings.islandSize);
    for (std::size_t i = 0; i < noise::padded(points.count); ++i) {
        out[i] = static_cast<float>(std::sqrt(points.x[i] * points.x[i] + points.z[i] * points.z[i]) * scale);
    }
}

/// Metres: the base height for a value of the continent field. It is steep through the coast, and gentle elsewhere.
HWY_INLINE Floats continentHeight(Floats continent) {
    constexpr float gentleRise = 70;  // Metres for each unit of the field, like the next.
    constexpr float coastalRise = 330;
    constexpr float seawardEnd = -0.5f;  // The steep part lies between these two values of the field.
    constexpr float landwardEnd = 0.08f;
    return continent * gentleRise + clamp(continent, seawardEnd, landwardEnd) * coastalRise;
}

/// Lowers `height` toward a floor a little under sea level, along the zero line of `valleyNoise`.
HWY_INLINE Floats carveValleys(Floats height, Floats baseHeight, Floats valleyNoise, float valleys) {
    constexpr float narrowness = 2.6f;
    constexpr float floorBelowSeaMetres = 14;
    const Floats inValley = square(1.0f - smoothstep(abs(valleyNoise) * narrowness));
    const float depth = 1 - (1 - valleys) * (1 - valleys) * (1 - valleys);
    // softPositive is max(x, 0) with its corner rounded.
    const Floats aboveFloor = softPositive(height - baseHeight * 0.1f + floorBelowSeaMetres, /*knee=*/10.0f);
    return height - aboveFloor * inValley * depth;
}

/// Fills `out` with heights in metres: continent, hills and masked ridges, then valleys, the island's falloff and the
/// relief curve.
void computeHeights(const Settings& settings, const NoiseShape::Noises& noises, const Points& points,
                    const Detail& detail, Block<float>& out) {
    // Move the points by a slow noise. They then no longer lie in rows.
    Points bent = points;
    bent.rows = {};
    const auto reach = static_cast<float>(0.3 / settings.frequency);
    noise::warpBlock(noises.bend, settings.warp * reach, bent.x.data(), bent.z.data(), points.count);

    Block<float> continents;
    Block<float> hills;
    Block<float> ranges;
    Block<float> ridges;
    Block<float> valleys;
    Block<float> fromCentre;
    fill(noises.continents, bent, detail, continents);
    fill(noises.hills, bent, detail, hills);
    fill(noises.ranges, bent, detail, ranges);
    fill(noises.ridges, bent, detail, ridges);
    fill(noises.valleys, bent, detail, valleys);
    if (settings.island > 0) fillIslandDistance(settings, points, fromCentre);

    constexpr float islandSeaFloor = -130;  // Metres.
    const float threshold = mountainThreshold(settings);
    for (std::size_t i = 0; i < points.count; i += lanes) {
        Floats continent = load(&continents[i]) + (settings.land - 0.48f) * 1.8f;
        Floats offshore = 0.0f;
        if (settings.island > 0) {
            const Floats distance = load(&fromCentre[i]) * (1.15f + 0.15f * load(&hills[i]));
            continent = lerp(continent, 0.45f, settings.island);
            offshore = smoothstep(0.35f, 1.0f, distance) * settings.island;
        }
        // Mountains stand where the range noise is high, and fade out toward the coast and an island's rim.
        const Floats mountainMask = smoothstep(threshold - 0.4f, threshold + 0.25f, load(&ranges[i])) *
                                    smoothstep(-0.12f, 0.25f, continent) * (1.0f - offshore);
        const Floats ridge = load(&ridges[i]);
        const Floats base = continentHeight(continent);
        const Floats hillHeight = (load(&hills[i]) + 0.25f) * settings.hills;
        const Floats mountainHeight =
            ridge * (0.45f + 0.55f * ridge) * mountainMask * (settings.ridge * settings.peakHeight);
        Floats height = carveValleys(base + hillHeight + mountainHeight, base, load(&valleys[i]), settings.valleys);
        height = lerp(height, islandSeaFloor, offshore * offshore);
        // Adding 0 turns a negative zero into a positive one.
        store(applyReliefCurve(height, settings) + 0.0f, &out[i]);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

NoiseShape::NoiseShape(const Settings& settings)
    : settings_(settings),
      noises_{.bend = slowNoise(settings, "bend", /*wavelength=*/1.1 / settings.frequency, /*octaves=*/3),
              .continents = slowNoise(settings, "continents", /*wavelength=*/26000, /*octaves=*/4),
              .hills = recipeNoise(settings, "hills", /*scale=*/1, Fractal::fbm),
              .ranges = slowNoise(settings, "ranges", /*wavelength=*/16000, /*octaves=*/2),
              .ridges = recipeNoise(settings, "ridges", /*scale=*/0.24, Fractal::ridged),
              .valleys = slowNoise(settings, "valleys", /*wavelength=*/13000, /*octaves=*/2)},
      volcanoes_(settings) {}

void NoiseShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(computeHeights);
    kernel(settings_, noises_, points, detail, out[Channel::height]);
    floodWithSea(settings_.seaLevel, points.count, out);
    if (!volcanoes_.any()) return;
    for (std::size_t i = 0; i < points.count; ++i)
        out[Channel::height][i] += volcanoes_.coneHeightAt({points.x[i], points.z[i]});
    volcanoes_.digCraters(points, out);
}

}  // namespace ridgeline::terrain
#endif
