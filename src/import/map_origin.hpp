// Keeps a stored world's origin at its place on the map when tiles are added to its land, or taken away. Its edits,
// its spot and its journal count in metres from that origin, so they all stay where they were.
#pragma once

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

/// How a grid lies in the world.
struct GridPlacement {
    glm::dvec2 originSample;          ///< The column and the row that lie at x = 0, z = 0.
    glm::dvec2 cell;                  ///< Metres.
    std::optional<MapOrigin> origin;  ///< To be stored with the world. There is none for a grid that is on no map.
};

/// A grid is centred on the origin, with the given `cell`, unless `stored` names another place on it or near it.
/// Then its cell is measured there as well, unless `fixedCell`, since a degree of longitude narrows toward the poles.
[[nodiscard]] GridPlacement placeGrid(DecodedHeightmap& decoded, glm::dvec2 cell, bool fixedCell,
                                      const std::optional<MapOrigin>& stored);

}  // namespace ridgeline::importer
