// Writes a mesh as OBJ or binary glTF.
#pragma once

#include <optional>

#include "export/export_job.hpp"
#include "export/streamed_mesh.hpp"
#include "io/output_file.hpp"

namespace ridgeline::exporter {

struct MeshPart {
    std::vector<MeshVertex> vertices;
    /// Triangles, anticlockwise from above. They count from the whole mesh's first vertex, and may refer to this part
    /// or to earlier ones.
    std::vector<std::uint32_t> indices;
    std::string text;  ///< Filled by `pack`.

    /// Split from north-west to south-east, as the game splits its cells.
    void addCell(std::uint32_t northWest, std::uint32_t northEast, std::uint32_t southWest, std::uint32_t southEast) {
        indices.insert(indices.end(), {northWest, southWest, southEast, northWest, southEast, northEast});
    }
};

/// Streams one mesh into a .glb or an .obj, so that it need not fit in memory. GlbBuilder writes the head of a .glb.
class MeshWriter {
public:
    /// `layer` is `height` or `water`, and picks the name and the material.
    MeshWriter(io::OutputFile& file, Format format, Layer layer);

    /// For an .obj, converts the part to text; for a .glb, does nothing. Call it before `write`. Thread-safe.
    void pack(MeshPart& part) const;

    void write(const MeshPart& part);

    /// There must be at least one triangle.
    void finish();

private:
    [[nodiscard]] std::string glbHead() const;

    io::OutputFile& file_;
    std::string_view name_;
    bool isWater_;
    std::optional<io::Spool> glbIndexSpool_;  ///< For a .glb, where they follow all the vertices.
    StreamedMesh written_;
};

}  // namespace ridgeline::exporter
