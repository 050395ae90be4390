// Heights as a file gives them, with repairs for voids and for the steps of rounded heights.
//
// A void is a sample that has no height. A terrace is an area of equal heights, which rounding leaves on a slope.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ridgeline::terrain {

/// Rows run west to east, and are stored north to south. NaN is a void.
struct HeightGrid {
    int columns = 0;
    int rows = 0;
    std::vector<float> values;

    HeightGrid() = default;
    HeightGrid(int across, int down, float value = 0) : columns(across), rows(down), values(index(0, down), value) {}

    [[nodiscard]] std::size_t index(int i, int j) const {
        return static_cast<std::size_t>(j) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(i);
    }

    /// The index of (i, j), clamped to the grid.
    [[nodiscard]] std::size_t nearest(int i, int j) const {
        return index(std::clamp(i, 0, columns - 1), std::clamp(j, 0, rows - 1));
    }

    void flipRows();
    void flipColumns();

    /// The grid at half the resolution, filtered by (1, 2, 1) on each axis. A result is a void only if all its inputs
    /// are.
    [[nodiscard]] HeightGrid halved() const;
};

/// Fills the voids by Laplace interpolation, solved from coarse to fine. At least one sample must not be a void.
void fillVoids(HeightGrid& grid);

/// A correction to a height is stored in a byte, with this many units to one step of the rounded heights.
inline constexpr float correctionUnitsPerStep = 254;

/// For heights that were rounded to steps: how to move each, by at most half a step, so that stairs become slopes.
[[nodiscard]] std::vector<std::int8_t> terraceCorrections(const HeightGrid& grid, float step);

}  // namespace ridgeline::terrain
