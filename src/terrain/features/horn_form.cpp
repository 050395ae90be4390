#include "terrain/features/horn_form.hpp"

#include "core/smoothstep.hpp"
#include "terrain/features/horn_plan.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float crestHalfWidth = 8;  ///< Metres.

/// Metres below the summit, before any roughness. `steps` is how much of its walls and gaps to show, from 0 to 1.
float depthOn(const HornRidge& ridge, HornRidge::Position position, float steps) {
    constexpr float flankSlope = 1.9f;  // Rise over run.
    constexpr float stepReach = 90;     // Metres down the flanks.
    const float halfWidth = std::max(crestHalfWidth, hornPlatformRadius + 3 - 0.5f * position.along);
    const float shown = steps * smoothstep(stepReach, crestHalfWidth, position.aside);
    const float mean = ridge.meanDepthAt(position.along);
    return (shown > 0 ? reshape::mix(mean, ridge.depthAt(position.along), shown) : mean) +
           flankSlope * softRamp(position.aside - halfWidth, /*rounding=*/4);
}

/// The points, drawn in toward a ring round the summit. Noise at these varies far less down a face than across it.
Points alongFallLines(const Points& points, Vector summit) {
    constexpr double ringRadius = 230;  // Metres.
    constexpr double radialShare = 0.28;
    Points drawnIn;
    for (std::size_t i = 0; i < points.count; ++i) {
        const Vector away = Vector{points.x[i], points.z[i]} - summit;
        const Vector place = summit + away * (ringRadius / (away.length() + 40) + radialShare);
        drawnIn.add(place.x, place.z);
    }
    drawnIn.seal();
    return drawnIn;
}

}  // namespace

void shapeHorn(const Footprint& footprint, float top, const noise::Octaves& unitNoise, const Points& points,
               const Detail& detail, const Block<float>& distances, Block<float>& heights) {
    constexpr float screeShare = 0.4f;  // Of the rock's slope.
    const Vector middle = footprint.middle();
    const HornPlan plan = planHorn(middle, footprint.radius);
    const float rise = hornRisePerRadius * footprint.radius;
    const Points fallLines = alongFallLines(points, middle);
    const Block<float> buttresses = scaledNoise(unitNoise, fallLines, /*metres=*/300);
    const Block<float> ribs = scaledNoise(unitNoise, fallLines, /*metres=*/100);
    const Block<float> crags = scaledNoise(unitNoise, points, /*metres=*/42);
    // Samples that are too far apart to show a thing get its mean.
    const auto spacing = static_cast<float>(detail.spacing);
    const float steps = smoothstep(40, 14, spacing);
    const float ribbing = smoothstep(70, 25, spacing);
    const float cragginess = smoothstep(22, 8, spacing);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (distances[i] >= footprint.width) continue;
        const Vector away = Vector{points.x[i], points.z[i]} - middle;
        float rock = 1e9f;
        float fromCrest = 1e9f;
        for (const HornRidge& ridge : plan) {
            const HornRidge::Position position = ridge.positionOf(away);
            rock = std::min(rock, depthOn(ridge, position, steps));
            fromCrest = std::min(fromCrest, position.aside);
        }
        // Ridged noise makes ribs and gullies. It fades toward the crests, which must stay as they were planned.
        const float buttress = smoothstep(crestHalfWidth, 150, fromCrest) * (0.3f - std::abs(buttresses[i]));
        const float onRock = smoothstep(1.25f * rise, 0.85f * rise, rock);
        rock += -130 * buttress +
                smoothstep(crestHalfWidth, 60, fromCrest) * ribbing * (10 + 34 * onRock) * (std::abs(ribs[i]) - 0.25f) +
                smoothstep(crestHalfWidth - 2, 26, fromCrest) * cragginess * onRock * 9 * (std::abs(crags[i]) - 0.2f);
        // Scree reaches up the gullies, between the buttresses.
        const float belowFoot = softRamp(rock - rise - 20 - 0.4f * rise * buttress, /*rounding=*/40);
        const float own = top - rock + (1 - screeShare) * belowFoot;
        // Ground that is higher than the scree is only cut back near the rock.
        const float cut = reshape::mix(heights[i], own, smoothstep(rise, 0, belowFoot));
        heights[i] =
            reshape::mix(heights[i], std::max(cut, own), footprint.windowAt(distances[i], 1.3f * footprint.radius));
    }
}

}  // namespace ridgeline::terrain
