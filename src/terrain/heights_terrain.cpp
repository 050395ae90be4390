// The public function that makes land from a grid of heights.
#include "ridgeline/heightmap.hpp"
#include "terrain/given_land.hpp"
#include "terrain/heightmap/given_heights.hpp"

namespace ridgeline {

Terrain terrainFromHeights(std::span<const float> heights, int columns, int rows, double cell, const Recipe& recipe,
                           Levelling levelling) {
    terrain::checkGivenHeights(heights, columns, rows, cell);
    const auto field = std::make_shared<const terrain::Heightfield>(terrain::filledCopyOf(heights, columns, rows),
                                                                    terrain::Heightfield::Cell{cell, cell}, 0.0f);

    // `detail` would add noise between the caller's samples. `clearEarthworks` turns off arenas, villages and roads.
    Recipe plain = Recipe{recipe}.set("detail", 0);
    if (levelling == Levelling::none) plain.clearEarthworks();
    return terrain::makeTerrain(plain, terrain::landFromHeightfield(plain, field));
}

}  // namespace ridgeline
