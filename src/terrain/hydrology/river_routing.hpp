// Routes the trunk rivers, on the coarsest level of the drainage lattice.
// Each takes its cheapest path to the sea: Bellman, "On a Routing Problem" (1958).
#pragma once

#include "terrain/hydrology/geology.hpp"

namespace ridgeline::terrain {

/// Neighbouring tiles that were routed together, by the first of them.
using RoutedGroups = Cache<std::vector<Nodes>>;

/// One tile of the root lattice, in which each node drains by its cheapest path to the deep sea.
/// The search is bounded, so rivers that are too far from the sea end in a lake.
[[nodiscard]] Nodes routeTrunkRivers(const Geology& geology, Cell tile, const RoutedGroups& groups);

}  // namespace ridgeline::terrain
