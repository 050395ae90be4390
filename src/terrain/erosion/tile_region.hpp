// A region of tiles on one of erosion's lattices, and the window in which it is simulated (erosion_lattice.hpp).
#pragma once

#include <vector>

#include "terrain/erosion/erosion_lattice.hpp"

namespace ridgeline::terrain {

/// The nodes that a window works on, with its margin. Each row of them is one run of columns.
struct WindowShape {
    struct Run {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    std::size_t rows = 0;
    std::array<Run, widestCore + 2> runs;  ///< For each row of tiles.

    [[nodiscard]] Run runOf(std::size_t row) const { return runs[row / tileSide]; }

    /// Calls `visit(index, count)` for each row, with the index in a Plane of its first node.
    template <class Visit>
    void forEachRow(const Visit& visit) const {
        for (std::size_t j = 0; j < rows; ++j) visit(j * windowStride + runOf(j).first, runOf(j).end - runOf(j).first);
    }

    void fill(Plane& plane, float value) const {
        forEachRow([&](std::size_t first, std::size_t count) { std::fill_n(&plane[first], count, value); });
    }
    void copy(const Plane& from, Plane& to) const {
        forEachRow([&](std::size_t first, std::size_t count) { std::copy_n(&from[first], count, &to[first]); });
    }
};

/// A set of tiles that has no gap within a row. So it can fit a slanted square, or the ground along a road.
class TileRegion {
public:
    TileRegion() = default;
    /// The rectangle with these two corners.
    TileRegion(Cell first, Cell last) { add(first, last); }

    /// The square of `side` tiles that holds `tile`, when the lattice is cut into such squares.
    static TileRegion alignedAbout(Cell tile, int side);

    /// Adds a rectangle, and any tiles that lie between it and the others in their rows.
    void add(Cell first, Cell last);
    void add(Cell tile) { add(tile, tile); }

    /// The corners of its bounds. It must not be empty.
    [[nodiscard]] Cell first() const { return first_; }
    [[nodiscard]] Cell last() const { return last_; }

    [[nodiscard]] bool fitsWindow() const { return std::max(last_.i - first_.i, last_.j - first_.j) < widestCore; }
    [[nodiscard]] bool holds(Cell tile) const;
    [[nodiscard]] bool overlaps(const TileRegion& other) const;
    [[nodiscard]] std::size_t count() const;

    /// Row by row.
    [[nodiscard]] std::vector<Cell> tiles() const;
    /// A tile's place in `tiles()`.
    [[nodiscard]] std::size_t indexOf(Cell tile) const;

    /// Calls `visit(first, last)` for each row that has tiles.
    template <class Visit>
    void forEachRow(const Visit& visit) const {
        std::int64_t j = first_.j;
        for (const Run& run : rows_) {
            if (run.count() > 0) visit(Cell{run.first, j}, Cell{run.last, j});
            ++j;
        }
    }

    /// With one more tile all round, which is the margin of its window.
    [[nodiscard]] TileRegion withMargin() const;

    // These describe the window that has this region for its core.
    [[nodiscard]] Cell windowCorner() const { return {(first_.i - 1) * tileSide, (first_.j - 1) * tileSide}; }
    [[nodiscard]] WindowShape windowShape() const;
    /// The index of a tile's first node. The tile may be one of the margin's.
    [[nodiscard]] std::size_t firstNodeOf(Cell tile) const {
        return static_cast<std::size_t>(((tile.j - first_.j + 1) * windowStride + tile.i - first_.i + 1) * tileSide);
    }

private:
    struct Run {
        std::int64_t first = 0;
        std::int64_t last = -1;

        [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(last - first + 1); }
    };

    /// It is empty for a row beyond the region.
    [[nodiscard]] Run runOf(std::int64_t j) const;

    Cell first_;
    Cell last_{-1, -1};
    std::vector<Run> rows_;
};

}  // namespace ridgeline::terrain
