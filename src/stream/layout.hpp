// How the land is cut into chunks and levels of detail.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>

#include "core/cell.hpp"

namespace ridgeline::stream {

inline constexpr double minViewDistance = 256;
inline constexpr double maxViewDistance = 128000;
inline constexpr double minLoadRadius = 2;
inline constexpr double maxLoadRadius = 8;

/// The least margin, in chunks, of the unload radius over the load radius. With less, walking back and forth would
/// rebuild the same chunks.
inline constexpr double minUnloadMargin = 0.25;

/// Level 0 has cells of 1 m, and each level's cells and chunks are twice as wide as the last one's.
struct Layout {
    int cells = 64;               ///< Along a chunk's side: 16, 32, 64 or 128.
    double loadRadius = 4;        ///< Chunks, to a chunk's nearest point.
    double unloadRadius = 4.75;   ///< Chunks.
    double viewDistance = 32000;  ///< Metres.

    friend bool operator==(const Layout&, const Layout&) = default;

    /// Throws InputError unless levels laid out this way can meet without cracks.
    void check() const;

    /// The number of levels. The last is so coarse that a few chunks cover the view, and replaces any that are missing.
    [[nodiscard]] int levels() const;

    [[nodiscard]] static double cellSize(int level) { return static_cast<double>(std::int64_t{1} << level); }
    [[nodiscard]] double chunkSize(int level) const { return cells * cellSize(level); }
};

struct ChunkKey {
    int level = 0;
    Cell cell;

    friend bool operator==(const ChunkKey&, const ChunkKey&) = default;

    [[nodiscard]] ChunkKey parent() const { return {level + 1, {cell.i >> 1, cell.j >> 1}}; }
};

/// A square of the world, seen from above.
struct Square {
    glm::dvec2 corner;  ///< North-west.
    double size;

    /// Metres to the square's nearest point, or 0 inside it.
    [[nodiscard]] double distanceTo(glm::dvec2 place) const;
};

[[nodiscard]] Square squareOf(const ChunkKey& key, const Layout& layout);
[[nodiscard]] Cell chunkAt(glm::dvec2 place, double chunkSize);

/// "cx,cz"
[[nodiscard]] std::string nameOf(Cell cell);

}  // namespace ridgeline::stream
