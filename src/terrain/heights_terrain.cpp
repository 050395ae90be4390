// The public function that makes land from a grid of heights.
#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "ridgeline/heightmap.hpp"
#include "terrain/given_land.hpp"

namespace ridgeline {

Terrain terrainFromHeights(std::span<const float> heights, int columns, int rows, double cell, const Recipe& recipe,
                           Levelling levelling) {
    constexpr double highest = 1e5;  // Metres.
    requireWithin("columns", columns, /*low=*/2, widestHeightGrid);
    requireWithin("rows", rows, /*low=*/2, widestHeightGrid);
    requireWithin("cell", cell, /*low=*/0.01, /*high=*/10000);
    requireGrid({0, 0, cell, columns, rows}, heights.size());
    const auto isVoid = [](float height) { return std::isnan(height); };
    if (std::ranges::all_of(heights, isVoid)) throw InputError{"heights: every one is NaN"};
    for (const float height : heights) {
        if (!isVoid(height)) requireWithin("a height", double{height}, -highest, highest);
    }
    terrain::HeightGrid grid{columns, rows};
    std::ranges::copy(heights, grid.values.begin());
    if (std::ranges::any_of(heights, isVoid)) terrain::fillVoids(grid);
    const auto field =
        std::make_shared<const terrain::Heightfield>(std::move(grid), terrain::Heightfield::Cell{cell, cell}, 0.0f);

    // `detail` would add noise between the caller's samples. `clearEarthworks` turns off arenas, villages and roads.
    Recipe plain = Recipe{recipe}.set("detail", 0);
    if (levelling == Levelling::none) plain.clearEarthworks();
    return terrain::makeTerrain(plain, terrain::landFromHeightfield(plain, field));
}

}  // namespace ridgeline
