// Grows each finer level's valleys from those of the level above.
#pragma once

#include "terrain/hydrology/geology.hpp"

namespace ridgeline::terrain {

/// One tile of `level`, from the tile of the level above that holds it.
[[nodiscard]] Nodes growSideValleys(const Geology& geology, int level, Cell tile, const Nodes& parent);

}  // namespace ridgeline::terrain
