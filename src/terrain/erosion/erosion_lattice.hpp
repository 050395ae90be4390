// The nested triangular lattices that erosion runs on, and the square windows of them that are worked on at once.
//
// Each node has six neighbours at one distance, so a channel favours no diagonal, and a round reads six values, not
// eight. The lattice is turned against the world's axes, so that nothing lines up with a map or a mesh.
//
// A level is one lattice. Level 0 is the coarsest, and each later one halves the spacing, which is called the cell. A
// node (i, j) is a Cell: i counts along a row, and j counts rows. A tile is a square of nodes that is cached as one. A
// window is what is simulated at once: a region of tiles (the core) and a margin around them. A round is one step of
// the simulation. docs/contributors/geology.md explains the method.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/cell.hpp"

namespace ridgeline::terrain {

inline constexpr int erosionLevels = 8;

/// Levels after this one only subdivide the land's heights, and do not sample them. Finer detail is left uneroded.
inline constexpr int lastSampledLevel = 4;

/// Metres between nodes: 512 on level 0, and 4 on the last.
constexpr double erosionCell(int level) { return 512.0 / (1 << level); }

/// Nodes along a side of a tile, and across the margin that is worked on with a window and then thrown away.
inline constexpr int tileSide = 16;
inline constexpr int windowMargin = tileSide;

/// The most tiles along a side of a window's core.
inline constexpr int widestCore = 18;

/// Nodes from one row of a window to the next. A smaller window uses only the start of each row.
inline constexpr int windowStride = widestCore * tileSide + 2 * windowMargin;

/// Steps to the six neighbours within a window.
inline constexpr std::array<std::ptrdiff_t, 6> windowSteps{1,  windowStride,  windowStride - 1,
                                                           -1, -windowStride, 1 - windowStride};

/// One value for each node of a window, in rows.
struct alignas(64) Plane {
    // Planes would otherwise lie a power of two apart, and compete for the same sets of the processor's cache.
    std::array<float, std::size_t{windowStride} * windowStride + 80> values;

    float* data() { return values.data(); }
    [[nodiscard]] const float* data() const { return values.data(); }
    float& operator[](std::size_t index) { return values[index]; }
    const float& operator[](std::size_t index) const { return values[index]; }
};

/// The lattice's axes lie at 15 and 75 degrees.
inline constexpr double cos15 = 0.9659258262890683;
inline constexpr double sin15 = 0.25881904510252074;

/// The position of a node in metres, before the lattice's warp. `cell` is the metres between nodes.
inline Vector nodePlace(Cell node, double cell) {
    const auto i = static_cast<double>(node.i);
    const auto j = static_cast<double>(node.j);
    return Vector{i * cos15 + j * sin15, i * sin15 + j * cos15} * cell;
}

/// The inverse of nodePlace.
inline Vector nodeIndices(Vector place, double cell) {
    constexpr double determinant = cos15 * cos15 - sin15 * sin15;
    return Vector{place.x * cos15 - place.z * sin15, place.z * cos15 - place.x * sin15} * (1 / (determinant * cell));
}

/// The tile that holds a node.
inline Cell tileHolding(Cell node) {
    static_assert(tileSide == 1 << 4);
    return {node.i >> 4, node.j >> 4};
}

}  // namespace ridgeline::terrain
