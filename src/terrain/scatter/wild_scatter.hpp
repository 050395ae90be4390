// The scatter layers of thickets, heath and crags. Unlike the others, they may change between releases.
#pragma once

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::terrain {

/// Rise over run. A footpath keeps to gentler ground, so no crag stands in its way.
inline constexpr float gentlestCrag = 1.08f;

/// As terrain::scatter, for the layers `thicket`, `heath` and `crags`.
void scatterWild(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out);

}  // namespace ridgeline::terrain
