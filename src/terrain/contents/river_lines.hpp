// Joins a river network's reaches into polylines.
//
// A reach is one short, straight piece of a river (hydrology/river_network.hpp).
#pragma once

#include "core/box.hpp"
#include "ridgeline/contents.hpp"

namespace ridgeline::terrain {

/// A straight piece of a river. Those that join have the very same place at their joint.
struct RiverPiece {
    RiverPoint from;
    RiverPoint to;
};

inline constexpr double riverPatch = 1024;  ///< Metres: a good size to ask for at once.

/// The pieces of running river that start in `patch` and end in `box`.
[[nodiscard]] std::vector<RiverPiece> riverPiecesIn(const Terrain& terrain, const Box& patch, const Box& box);

/// Joins pieces end to end. A line starts at each source and at each confluence.
[[nodiscard]] std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces);

}  // namespace ridgeline::terrain
