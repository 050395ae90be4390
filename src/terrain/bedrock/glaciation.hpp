// How far glaciers have worked on a place, for worlds with `glaciers`.
//
// That key of the recipe is 0 for no ice. Uplift is 0 in lowland, and about 1 in the heart of a range. With one
// argument, smoothstep eases from 0 to 1 as the argument does, and clamps it.
#pragma once

#include "core/smoothstep.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::terrain {

/// 0 to 1, on ground of this height. More `glaciers` bring the ice further down.
inline float glaciationAtHeight(const Settings& settings, float height) {
    constexpr float highestIceLine = 0.7f;  // As a share of the peak height, like the next.
    constexpr float iceLineDrop = 0.65f;    // At a `glaciers` of 1.
    const float iceLine = settings.peakHeight * (highestIceLine - iceLineDrop * settings.glaciers);
    const float fadeHeight = 0.3f * settings.peakHeight;
    // The first factor fades all ice in as `glaciers` reaches 0.25. The second is a half at the ice line.
    return smoothstep(settings.glaciers * 4) * smoothstep(0.5f + (height - iceLine) / fadeHeight);
}

/// 0 to 1, in a valley among mountains of this uplift. It ignores height, because valley ice flowed far below the ice
/// line.
inline float glaciationOfValley(const Settings& settings, float uplift) {
    constexpr float firstIcyUplift = 0.75f;
    constexpr float thresholdDrop = 0.65f;  // At a `glaciers` of 1.
    constexpr float upliftFadeRange = 0.3f;
    const float iceStrength = smoothstep(settings.glaciers * 2.5f);  // Full from a `glaciers` of 0.4.
    return iceStrength * smoothstep((uplift - firstIcyUplift + thresholdDrop * settings.glaciers) / upliftFadeRange);
}

}  // namespace ridgeline::terrain
