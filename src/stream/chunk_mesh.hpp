// One chunk's vertices and texture, built on a worker.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ridgeline/terrain.hpp"
#include "stream/layout.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::stream {

/// A chunk is culled, and handed over to the finer level, in 4 by 4 patches.
inline constexpr int patchesAcross = 4;
inline constexpr std::size_t patchCount = 16;

/// One bit for each patch.
using PatchMask = std::uint16_t;

/// Patches are numbered in Morton order, so that each quarter of a chunk is one run of indices.
constexpr glm::ivec2 patchPlace(std::size_t patch) {  // Returns the column and the row.
    return {static_cast<int>((patch & 1U) | ((patch >> 1U) & 2U)),
            static_cast<int>(((patch >> 1U) & 1U) | ((patch >> 2U) & 2U))};
}

/// A terrain vertex, whose x and z follow from its index. As it morphs, it slides to the nearest even-numbered vertex
/// to its north-west, and to the heights that the parent level has there.
struct Vertex {
    float height;
    float water;
    float parentHeight;
    float parentWater;
};

using Texel = std::array<std::uint8_t, 4>;

inline constexpr float fastestFlow = 6;  ///< Metres a second. A texel stores flow from minus this to plus this.

/// A chunk's texture holds five pictures, each with a sample on every edge:
///
///     relief, twice as fine as the mesh   normal x, normal z, crease (0.5 is even; more is hollow), stream
///     cover, to its right                 forest, desert, snow, damp
///     flow, below the cover               flow x, flow z, road, field
///     erosion, right of the cover         drainage, wear, deposit, glacier
///     countryside, below that             heath, bracken, pasture (0.5 is none; less is lush and more is mown), hedge
struct Atlas {
    int cells;

    [[nodiscard]] constexpr int reliefSide() const { return 2 * cells + 1; }
    [[nodiscard]] constexpr int coverSide() const { return cells + 1; }
    [[nodiscard]] constexpr int width() const { return reliefSide() + 2 * coverSide(); }
    [[nodiscard]] constexpr int height() const { return 2 * coverSide(); }
};

/// What culling needs to know of a chunk. It holds for every stage of morphing.
struct ChunkBounds {
    std::array<terrain::HeightRange, patchCount> patches{};
    PatchMask patchesWithWater = 0;
};

struct ChunkMesh {
    int cells = 0;
    std::vector<Vertex> vertices;  ///< In rows from the north-west corner.
    std::vector<Texel> texels;
    ChunkBounds bounds;
    std::vector<float> topHeights;  ///< For each vertex, the highest that ground or water is drawn there.

    [[nodiscard]] std::size_t bytes() const { return vertices.size() * sizeof(Vertex) + texels.size() * sizeof(Texel); }
};

/// What ChunkMesh::bytes will be.
constexpr std::size_t chunkBytes(int cells) {
    const Atlas atlas{cells};
    return static_cast<std::size_t>((cells + 1) * (cells + 1)) * sizeof(Vertex) +
           static_cast<std::size_t>(atlas.width() * atlas.height()) * sizeof(Texel);
}

/// Reuses the memory in `mesh`.
void buildChunk(const Terrain& terrain, const ChunkKey& key, int cells, ChunkMesh& mesh);

/// The triangles that every chunk shares, patch after patch, anticlockwise from above.
[[nodiscard]] std::vector<std::uint16_t> chunkIndices(int cells);

}  // namespace ridgeline::stream
