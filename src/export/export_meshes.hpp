// The ground and the water as triangles.
#pragma once

#include "export/mesh_writer.hpp"
#include "export/value_span.hpp"
#include "raster/raster_window.hpp"

namespace ridgeline::exporter {

/// One vertex a sample, measured from `origin`. Returns the span of the heights.
ValueSpan writeGroundMesh(const Terrain& terrain, const raster::RasterWindow& window, glm::dvec3 origin,
                          MeshWriter& out, const jobs::JobContext& context);

/// Meshes the water's surface over each cell that has a wet corner, so that it extends under the shore. A run of level
/// cells in a row is merged into one quad.
class WaterMesher {
public:
    WaterMesher(const raster::RasterWindow& window, glm::dvec3 origin, MeshWriter& out);

    /// Whole rows, from the north.
    void add(std::span<const Water> rows);

    /// If there was no water, the mesh is one cell hidden under the ground, as importers refuse an empty one.
    void finish();

private:
    struct Row {
        int index = -1;
        std::vector<Water> samples;
        std::vector<std::uint32_t> vertices;  ///< Of the samples that have one so far.
    };

    std::uint32_t vertexAt(Row& row, std::size_t column);
    void addQuad(std::size_t west, std::size_t east);
    /// Adds the quads between the last two rows.
    void joinRows();
    void flush();

    raster::RasterWindow window_;
    glm::dvec3 origin_;
    MeshWriter& out_;
    Row north_;
    Row south_;
    MeshPart part_;
    std::uint32_t vertexCount_ = 0;
};

/// Returns the span of the depths.
ValueSpan writeWaterMesh(const Terrain& terrain, const raster::RasterWindow& window, glm::dvec3 origin, MeshWriter& out,
                         const jobs::JobContext& context);

}  // namespace ridgeline::exporter
