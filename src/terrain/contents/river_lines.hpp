// Joins a river network's reaches into polylines.
//
// A reach is one short, straight piece of a river (hydrology/river_network.hpp).
#pragma once

#include <functional>

#include "core/box.hpp"
#include "ridgeline/contents.hpp"

namespace ridgeline::terrain {

/// A straight piece of a river. Those that join have the very same place at their joint.
struct RiverPiece {
    RiverPoint from;
    RiverPoint to;
    float discharge = 0;  ///< Cubic metres a second.
};

using RiverTest = std::function<bool(const RiverCourse&)>;

inline constexpr double riverPatch = 1024;  ///< Metres: a good size to ask for at once.

/// The pieces of running river that start in `patch` and end in `box`.
[[nodiscard]] std::vector<RiverPiece> riverPiecesIn(const Terrain& terrain, const Box& patch, const Box& box);

/// Joins pieces end to end. A line starts at each source and at each confluence, and is linked to the one below.
/// `endsInLake` is asked of each line that meets no other.
[[nodiscard]] std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces, const RiverTest& endsInLake);

/// The same for the pieces of a terrain's own rivers.
[[nodiscard]] std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces, const Terrain& terrain);

}  // namespace ridgeline::terrain
