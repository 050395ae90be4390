// Solves the eikonal equation, |grad z| = slope, by fast sweeping.
//
// After Zhao, "A Fast Sweeping Method for Eikonal Equations" (2005). Each row reads only the row before it, as in Weber
// and others, "Parallel Algorithms for Approximation of Distance Maps on Parametric Surfaces" (2008), so it vectorises.
#pragma once

#include "terrain/reshape/fields.hpp"

namespace ridgeline::terrain::reshape {

/// Stands for a height that nothing has limited yet, or for a rise that limits nothing.
inline constexpr float unbounded = 1e9f;

/// Lowers `heights` until no node stands above its neighbours by more than its own `rises` for each cell of distance.
/// A node that is lowered always has a lower neighbour, so this makes no pit. Each of the `rounds` sweeps the grid in
/// all four directions, and carries a limit round about one more bend.
void limitSlopes(Field& heights, const Field& rises, int rounds);

/// The cells from each node to the nearest one at which `seeds` is 0. Elsewhere `seeds` is `unbounded`.
[[nodiscard]] Field distancesFrom(Field seeds);

}  // namespace ridgeline::terrain::reshape
