// Beds of hard rock, which cross steep faces as bands of cliff with ledges between them.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// Steepens the hard part of each bed, and eases the rest. Higher ground stays higher, so water still drains as it did.
void addCliffBands(const LevelContext& context, Level& level);

}  // namespace ridgeline::terrain::reshape
