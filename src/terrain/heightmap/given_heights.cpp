#include "terrain/heightmap/given_heights.hpp"

#include <cmath>

#include "core/checks.hpp"
#include "ridgeline/heightmap.hpp"

namespace ridgeline::terrain {

bool checkGivenHeights(std::span<const float> heights, int columns, int rows, double cell) {
    constexpr float highest = 1e5;  // Metres.
    requireWithin("columns", columns, /*low=*/2, widestHeightGrid);
    requireWithin("rows", rows, /*low=*/2, widestHeightGrid);
    requireWithin("cell", cell, /*low=*/0.01, /*high=*/10000);
    requireGrid({0, 0, cell, columns, rows}, heights.size());
    const auto voids = std::ranges::count_if(heights, [](float height) { return std::isnan(height); });
    if (voids == std::ssize(heights)) throw InputError{"heights: every one is NaN"};
    const auto outside = std::ranges::find_if(heights, [](float height) { return std::abs(height) > highest; });
    if (outside != heights.end()) requireWithin("a height", double{*outside}, double{-highest}, double{highest});
    return voids > 0;
}

HeightGrid filledCopyOf(std::span<const float> heights, int columns, int rows) {
    HeightGrid grid{columns, rows};
    std::ranges::copy(heights, grid.values.begin());
    fillVoids(grid);
    return grid;
}

}  // namespace ridgeline::terrain
