// Checks a grid of heights that a caller has given, and fills its voids.
#pragma once

#include <span>

#include "terrain/heightmap/height_grid.hpp"

namespace ridgeline::terrain {

/// Throws InputError for a bad size, cell or height. Returns whether any height is NaN, which marks a void.
bool checkGivenHeights(std::span<const float> heights, int columns, int rows, double cell);

/// A copy of heights that have passed that check, with their voids filled.
[[nodiscard]] HeightGrid filledCopyOf(std::span<const float> heights, int columns, int rows);

}  // namespace ridgeline::terrain
