// Lays down what the rivers have eroded: flat valley floors, aprons about the mountains' feet, fans and cones of scree.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// Changes the level's heights, fills its `deposits`, and routes its water again. `sketch` may be on any lattice.
void layDeposits(const LevelContext& context, const Field& sketch, Level& level);

}  // namespace ridgeline::terrain::reshape
