// How far glaciers have worked on a place, for worlds with `glaciers`.
#pragma once

#include "core/smoothstep.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::terrain {

/// 0 to 1, on ground of this height. More `glaciers` bring the ice further down.
inline float glaciationAtHeight(const Settings& settings, float height) {
    const float iceLine = settings.peakHeight * (0.7f - 0.65f * settings.glaciers);
    const float fadeHeight = 0.3f * settings.peakHeight;
    return smoothstep(settings.glaciers * 4) * smoothstep(0.5f + (height - iceLine) / fadeHeight);
}

/// 0 to 1, in a valley among mountains of this uplift. It ignores height, because valley ice flowed far below the ice
/// line.
inline float glaciationOfValley(const Settings& settings, float uplift) {
    return smoothstep(settings.glaciers * 2.5f) * smoothstep((uplift - 0.75f + 0.65f * settings.glaciers) / 0.3f);
}

}  // namespace ridgeline::terrain
