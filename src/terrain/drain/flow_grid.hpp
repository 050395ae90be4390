// Routes water over a bounded grid of heights.
//
// It floods inward from the outlets, lowest cell first, after Barnes, Lehman and Mulla, "Priority-Flood" (2014). A
// hollow is not filled: its water leaves over its lowest saddle, as in Metz, Mitasova and Harmon, "Efficient Extraction
// of Drainage Networks from Massive, Radar-Based Elevation Models with Least Cost Path Search" (2011).
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/vector.hpp"
#include "ridgeline/grid.hpp"

namespace ridgeline::terrain {

using CellIndex = std::uint32_t;

/// A grid of heights and the drainage routed over it. Cells are numbered row by row.
struct FlowGrid {
    /// It is at least 3 by 3, and its step is positive.
    explicit FlowGrid(const Grid& cells) : grid(cells), heights(cells.count()) {}

    Grid grid;
    std::vector<float> heights;

    // `routeFlow` fills these.
    std::vector<CellIndex> order;     ///< Every cell, sorted so that each comes after its receiver.
    std::vector<CellIndex> receiver;  ///< The cell that each one drains to. An outlet drains to itself.
    std::vector<float> spill;         ///< The level to which water would have to rise to leave.

    [[nodiscard]] CellIndex columns() const { return static_cast<CellIndex>(grid.columns); }
    [[nodiscard]] CellIndex size() const { return static_cast<CellIndex>(heights.size()); }

    [[nodiscard]] Vector placeOf(CellIndex cell) const {
        const CellIndex row = cell / columns();
        return {grid.x + cell % columns() * grid.step, grid.z + row * grid.step};
    }

    /// The cell nearest to a place.
    [[nodiscard]] CellIndex cellOf(Vector place) const;

    [[nodiscard]] bool isOnEdge(CellIndex cell) const {
        // The last test matches both the first column and the last.
        return cell < columns() || cell >= size() - columns() || (cell + 1) % columns() < 2;
    }

    /// Calls `visit(neighbour, di, dj)` for each of a cell's eight neighbours that lies within the grid.
    template <class Visit>
    void forNeighbours(CellIndex cell, const Visit& visit) const {
        const auto i = static_cast<int>(cell % columns());
        const auto j = static_cast<int>(cell / columns());
        for (int dj = j > 0 ? -1 : 0; dj <= (j + 1 < grid.rows ? 1 : 0); ++dj) {
            for (int di = i > 0 ? -1 : 0; di <= (i + 1 < grid.columns ? 1 : 0); ++di) {
                if (di != 0 || dj != 0) visit(static_cast<CellIndex>((j + dj) * grid.columns + i + di), di, dj);
            }
        }
    }
};

/// Flood fill: the cells that are connected to `first` and satisfy `belongs`. It marks them in `seen`.
template <class Belongs>
std::vector<CellIndex> regionFrom(const FlowGrid& flow, CellIndex first, std::vector<bool>& seen,
                                  const Belongs& belongs) {
    std::vector<CellIndex> cells{first};
    seen[first] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        flow.forNeighbours(cells[next], [&](CellIndex other, int, int) {
            if (seen[other] || !belongs(other)) return;
            seen[other] = true;
            cells.push_back(other);
        });
    }
    return cells;
}

/// `outlets` marks the cells where water leaves; the edge is added to them. On an even slope, `seed` makes water
/// wander.
void routeFlow(FlowGrid& flow, std::vector<bool> outlets, std::uint64_t seed);

/// Adds to each cell's value those of all that drain through it.
void accumulate(const FlowGrid& flow, std::vector<float>& values);

}  // namespace ridgeline::terrain
