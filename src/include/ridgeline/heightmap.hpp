// Land from a grid of your own heights.
#pragma once

#include <span>

#include "ridgeline/terrain.hpp"

namespace ridgeline {

inline constexpr int widestHeightGrid = 16385;  ///< Samples along a side.

/// `heights` holds metres, in rows from the north-west corner that lie `cell` metres apart, and is copied. NaN is a
/// void, which is filled from around it. The grid is centred on the origin, as GridWindow::around(0, 0, ...) is; beyond
/// it the ground falls to the sea. The recipe gives the seed, sea level, climate and edits, and its `drain` and
/// `weathering` add rivers and eroded detail. Without those, the ground passes through every sample.
[[nodiscard]] Terrain terrainFromHeights(std::span<const float> heights, int columns, int rows, double cell,
                                         const Recipe& recipe = {}, Levelling levelling = Levelling::none);

}  // namespace ridgeline
