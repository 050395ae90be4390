// The scatter layers of thickets, heath and crags. Unlike the others, they may change between releases.
//
// A prop is one plant or stone (scatter.hpp). GroundSite describes the ground in a cell, and WildCover its shares of
// heath, bracken and pasture (countryside.hpp). A "clump" is a noise from 0 to 1 that gathers props over tens of
// metres, and a "stand" is one that changes the species over hundreds.
#pragma once

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::terrain {

/// Rise over run. A footpath keeps to gentler ground, so no crag stands in its way.
inline constexpr float gentlestCrag = 1.08f;

/// As terrain::scatter, for the layers `thicket`, `heath` and `crags`.
void scatterWild(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out);

}  // namespace ridgeline::terrain
