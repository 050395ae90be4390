// The scatter layers of thickets, heath and crags. Unlike the others, they may change between releases.
//
// A prop is one plant or stone (scatter.hpp). GroundSite describes the ground in a cell, and WildCover its shares of
// heath, bracken and pasture (countryside.hpp). A "clump" is a noise from 0 to 1 that gathers props over tens of
// metres, and a "stand" is one that changes the species over hundreds.
// A wonder is a rare landmark, such as an arch or a ruin. These layers keep off its ground.
#pragma once

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::terrain {

/// Rise over run. A footpath keeps to gentler ground, so no crag stands in its way.
inline constexpr float gentlestCrag = 1.08f;

/// Appends to `out` the props of a square of `across` by `across` cells, whose north-west cell is `first`. A cell is
/// `cellSizeOf(layer)` metres wide, and may have several props. `layer` is `thicket`, `heath` or `crags`.
void scatterWild(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out);

}  // namespace ridgeline::terrain
