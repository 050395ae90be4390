// Grows each finer level's valleys from those of the level above.
//
// A level is one triangular lattice of the drainage network, and the one above has twice its spacing. A tile is a
// square of its nodes: a core, and a margin that repeats its neighbours' nodes (drainage_lattice.hpp).
#pragma once

#include "terrain/hydrology/geology.hpp"

namespace ridgeline::terrain {

/// One tile of `level`, from the tile of the level above that holds it.
[[nodiscard]] Nodes growSideValleys(const Geology& geology, int level, Cell tile, const Nodes& parent);

}  // namespace ridgeline::terrain
