// Makes a building's parts.
#pragma once

#include "models/structures/part.hpp"
#include "terrain/settlements/structure.hpp"

namespace ridgeline::models {

/// A house, barn, hall, steeple or mill, in its region's style and its village's fashion.
void addBuildingParts(const terrain::Structure& building, Piece& piece);

}  // namespace ridgeline::models
