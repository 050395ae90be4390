// The ground and the water of a tile, as meshes that share the tile's textures.
#pragma once

#include "export/scene/mesh.hpp"
#include "raster/raster_window.hpp"

namespace ridgeline::exporter {

inline constexpr std::size_t maxTileTriangles = 16'000'000;

/// One of the square tiles of an area whose middle is `origin`.
struct SceneTile {
    glm::dvec3 origin{0};
    double side = 0;  ///< Metres.
    glm::ivec2 tiles{1};
    glm::ivec2 tile{0};
    int texels = 0;  ///< Along a side. The outermost lie on its edges, so that neighbours' textures meet.

    /// Its samples, with so many cells along a side.
    [[nodiscard]] raster::RasterWindow window(int cells) const;
};

/// One mesh, whose triangles are in runs that each cover a rectangle.
struct PatchedMesh {
    Mesh whole;
    std::vector<std::size_t> ends;  ///< Of each patch's indices.

    [[nodiscard]] Mesh patch(std::size_t index) const;
};

struct TileMeshes {
    glm::ivec2 patches{1};            ///< Columns and rows.
    std::vector<PatchedMesh> levels;  ///< From the finest.
    Mesh water;
};

/// Measured against a grid of `cells`. Throws InputError if the tolerance needs too many triangles.
[[nodiscard]] TileMeshes simplifiedMeshes(const Terrain& terrain, const SceneTile& tile, int cells, float tolerance,
                                          const jobs::JobContext& context);

/// A vertex for each sample.
[[nodiscard]] Mesh evenMesh(const Terrain& terrain, const SceneTile& tile, int cells, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
