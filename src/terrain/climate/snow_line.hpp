// How the height of the snow line follows from a land's settings, and the reverse.
//
// Of the Settings (recipe/parameters.hpp), `peakHeight` is roughly the highest ground in metres, `warmth` runs from -1
// to 1, and `ranges`, from 0 to 1, is how far the climate follows latitude.
#pragma once

#include "terrain/recipe/parameters.hpp"

namespace ridgeline::terrain {

inline constexpr double lowestSnowLine = 380;  ///< Metres, on a land with no mountains and a `warmth` of 0.
inline constexpr double snowLinePerPeakMetre = 0.42;
inline constexpr float snowLinePerWarmth = 500;  ///< Metres.

/// Metres: the snow line without `ranges`, before the local temperature moves it.
[[nodiscard]] constexpr float baseSnowLine(const Settings& settings) {
    return static_cast<float>(lowestSnowLine) + static_cast<float>(snowLinePerPeakMetre) * settings.peakHeight +
           snowLinePerWarmth * settings.warmth;
}

/// Metres: the same with `ranges` at 1, where the climate of the latitude moves it instead.
[[nodiscard]] constexpr float baseSnowLineWithRanges(const Settings& settings) { return 0.7f * settings.peakHeight; }

/// The inverse of baseSnowLine() at a `warmth` of 0: the peak height that puts the snow line at `metres`.
[[nodiscard]] constexpr double peakHeightForSnowLine(double metres) {
    return (metres - lowestSnowLine) / snowLinePerPeakMetre;
}

}  // namespace ridgeline::terrain
