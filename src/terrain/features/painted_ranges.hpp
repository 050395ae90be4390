// Gathers the dabs of the mountain brush into ranges, and adds up the lumps that they paint.
//
// A dab is one touch of a brush. Dabs that overlap, directly or through others, make one range.
#pragma once

#include "terrain/features/footprint.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::terrain {

/// In the order of their first dabs.
[[nodiscard]] std::vector<Footprint> paintedRanges(const DabList& dabs);

/// The metres that `dabs` have painted onto each sample of a grid, in rows, before erosion.
[[nodiscard]] std::vector<float> paintedLumps(const std::vector<Dab>& dabs, const Grid& grid);

}  // namespace ridgeline::terrain
