// Splits each link of the parent's lattice in two, and chooses the height of the valley at the new node.
//
// A link is the edge along which a node drains, and the parent is the next coarser lattice (refinement.hpp).
#pragma once

#include "terrain/hydrology/refinement.hpp"

namespace ridgeline::terrain {

/// Metres of level water at the two ends of a link.
struct FlatWater {
    float atStart;
    float atEnd;
};

/// Continues every link's valley through its new node, which must have been placed. The parent's nodes are left as they
/// are, and the flat water of each link's upper half is returned instead, in the order of the edges.
[[nodiscard]] std::vector<FlatWater> splitLinks(Refinement& tile);

}  // namespace ridgeline::terrain
