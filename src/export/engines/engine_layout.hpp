// What each engine expects of a terrain.
#pragma once

#include "export/sidecar_writer.hpp"

namespace ridgeline::exporter {

/// How an area is laid into an engine: its middle at the origin, and the sea at height 0.
struct EngineLayout {
    Engine engine = Engine::unity;
    raster::Area area;  ///< Of all the tiles.
    glm::ivec2 tiles{1};
    int tilePixels = 0;
    glm::dvec3 origin{0};  ///< In the world.
    Format heights = Format::raw;
    Format meshes = Format::glb;
    raster::RowOrder order = raster::RowOrder::northFirst;

    /// Throws InputError for a size that the engine does not take.
    EngineLayout(const EngineJob& job, double seaLevel);

    [[nodiscard]] raster::RasterWindow windowOf(glm::ivec2 tile) const;

    /// Metres from one tile to the next.
    [[nodiscard]] double tileSide() const { return area.cell * tileStride(); }

    /// Samples along a side of a tile's terrain.glb.
    [[nodiscard]] int meshPixels() const;

    /// The file that holds a tile's heights.
    [[nodiscard]] std::string heightsName(glm::ivec2 tile) const;

    /// Converts a world position to the engine's own axes and unit, measured from `origin`.
    [[nodiscard]] glm::dvec3 toEngineSpace(glm::dvec3 world) const;

    /// The values to type into the engine's importer for a tile whose heights are stored as shares of `range`.
    [[nodiscard]] std::vector<EngineField> fields(importer::Range range, glm::ivec2 tile) const;

    /// The steps to take in the engine, a line each, with those fields.
    [[nodiscard]] std::vector<std::string> steps(importer::Range range) const;

private:
    /// Neighbours share their edge, except in Terrain3D, whose regions hold no sample on their far edges.
    [[nodiscard]] int tileStride() const { return engine == Engine::godot ? tilePixels : tilePixels - 1; }
};

/// The files of assets/engines that build the scene. Some names may be empty.
[[nodiscard]] std::array<std::string_view, 2> scriptsOf(Engine engine);

}  // namespace ridgeline::exporter
