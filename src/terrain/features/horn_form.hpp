// The shape of a placed horn: three ridges (horn_plan.hpp), with ribbed faces between them that are too steep to rest
// on.
#pragma once

#include "terrain/features/footprint.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Replaces `heights` with a horn whose summit is at `top`. Below its foot, a slope of scree blends it into them.
/// `unitNoise` has a wavelength of 1.
void shapeHorn(const Footprint& footprint, float top, const noise::Octaves& unitNoise, const Points& points,
               const Detail& detail, const Block<float>& distances, Block<float>& heights);

}  // namespace ridgeline::terrain
