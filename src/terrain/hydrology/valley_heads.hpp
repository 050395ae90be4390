// Makes each new node that is not on a link the head of a side valley, which drains to an older one.
#pragma once

#include "terrain/hydrology/refinement.hpp"

namespace ridgeline::terrain {

/// The finished node for the middle of `edge`, which is not a link. The tile's links must have been split.
[[nodiscard]] Node valleyHead(const Refinement& tile, const ParentEdge& edge);

}  // namespace ridgeline::terrain
