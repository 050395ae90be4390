// The look of all that stands on the land, other than plants.
#pragma once

#include <vector>

#include "models/structures/part.hpp"
#include "terrain/settlements/settlements.hpp"

namespace ridgeline::models {

[[nodiscard]] Piece pieceOf(const terrain::Structure& structure);

/// The pieces of the structures in a box, except beacons, and of the bridges and maypoles that start or stand in it.
[[nodiscard]] std::vector<Piece> piecesIn(const Terrain& terrain, const Box& box);

/// The beacons in a box. They are kept apart because they are drawn from much further away.
[[nodiscard]] std::vector<Piece> beaconPiecesIn(const Terrain& terrain, const Box& box);

}  // namespace ridgeline::models
