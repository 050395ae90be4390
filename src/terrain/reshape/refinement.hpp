// Takes a solution from one lattice to the next finer, and adds the forms that the finer one can show.
//
// The coarser level's channels are kept, with small bends, so no valley moves. This follows the plan of Tzathas and
// others, "Physically-Based Analytical Erosion for Fast Terrain Generation" (2024), but solves an eikonal equation.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// For a lattice that is coarser than a hillslope. All the ground between the kept channels is solved again by the
/// slope law (slope_law.hpp), which cuts it into side valleys and spurs.
[[nodiscard]] Level withSideValleys(const LevelContext& context, const Level& coarse);

/// For a finer lattice. The ground keeps its form, and gains crags and gullies where it is steep and bare.
[[nodiscard]] Level withGullies(const LevelContext& context, Level coarse);

}  // namespace ridgeline::terrain::reshape
