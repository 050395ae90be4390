// Lets streams out of the pits that they end in, by cutting through the lowest way out.
//
// After Lindsay, "Efficient Hybrid Breaching-Filling Sink Removal Methods for Flow Path Enforcement in Digital
// Elevation Models" (2016). The solution leaves few pits, so each is searched from on its own.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// Changes the level's heights and its flow, so that every channel runs on to water or to the edge.
void breachPits(const LevelContext& context, Level& level);

}  // namespace ridgeline::terrain::reshape
