// The shape of a placed horn: a pyramid of rock whose faces are banded by walls and ledges.
//
// Each ledge runs right round the horn, and rises and falls three times as it goes, out of step with the ledges above
// and below it. So each wall is low at three places and tall between them, and three separate routes lead to the top.
#pragma once

#include "terrain/features/footprint.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Metres outward, and metres down on average, from one ledge to the next.
inline constexpr float hornBandWidth = 44;
inline constexpr float hornBandHeight = 60;

/// Metres from a horn's foot to its top.
[[nodiscard]] constexpr float hornRiseOf(float radius) { return radius * hornBandHeight / hornBandWidth; }

/// Replaces `heights` with a horn whose summit is at `top`. Beyond its radius, a slope of scree blends it into them.
/// `unitNoise` has a wavelength of 1.
void shapeHorn(const Footprint& footprint, float top, const noise::Octaves& unitNoise, const Points& points,
               const Detail& detail, const Block<float>& distances, Block<float>& heights);

}  // namespace ridgeline::terrain
