// Midpoint displacement: where each new node of the drainage lattice lies, and so how valleys and rivers bend.
#pragma once

#include "terrain/hydrology/refinement.hpp"

namespace ridgeline::terrain {

/// No new node lies farther than this many of its level's spacings from the midpoint of its two parents.
inline constexpr double maxDisplacement = 0.7;

/// Gives the node in the middle of every edge its place, uplift, land mask and volcanic cone.
void placeNodes(Refinement& tile);

}  // namespace ridgeline::terrain
