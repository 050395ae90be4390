#include "export/mesh_writer.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>

#include <cstddef>

#include "export/scene/glb_builder.hpp"
#include "export/texels.hpp"

namespace ridgeline::exporter {
namespace {

constexpr std::uint32_t jsonBytes = 2048;  ///< Kept free at the start of a .glb, until the counts are known.

}  // namespace

MeshWriter::MeshWriter(io::OutputFile& file, Format format, Layer layer)
    : file_(file), name_(layer == Layer::water ? "water" : "terrain"), isWater_(layer == Layer::water) {
    if (format == Format::obj) {
        file_.write(fmt::format("# Ridgeline. Metres: +X is east, +Y up and +Z south.\no {}\n", name_));
    } else {
        glbIndexSpool_.emplace(file.target());
        file_.write(std::string(GlbBuilder::framingBytes + jsonBytes, ' '));
    }
}

void MeshWriter::pack(MeshPart& part) const {
    // Only a .glb has `glbIndexSpool_`, so here and below it also tells the format.
    if (glbIndexSpool_) return;
    fmt::memory_buffer text;
    for (const auto& [position, normal, uv, colour] : part.vertices) {
        const glm::vec3 srgb = glm::vec3{srgbOf(glm::vec3{colour} / 255.0f)} / 255.0f;
        fmt::format_to(fmt::appender{text}, "v {} {} {} {:.3f} {:.3f} {:.3f}\nvt {} {}\nvn {:.4f} {:.4f} {:.4f}\n",
                       position.x, position.y, position.z, srgb.r, srgb.g, srgb.b, uv.x, 1 - uv.y, normal.x, normal.y,
                       normal.z);
    }
    for (std::size_t k = 0; k < part.indices.size(); k += 3) {
        fmt::format_to(fmt::appender{text}, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", part.indices[k] + 1,
                       part.indices[k + 1] + 1, part.indices[k + 2] + 1);
    }
    part = {.text = fmt::to_string(text)};
}

void MeshWriter::write(const MeshPart& part) {
    if (!glbIndexSpool_) {
        file_.write(part.text);
        return;
    }
    for (const MeshVertex& vertex : part.vertices) {
        written_.least = glm::min(written_.least, vertex.position);
        written_.greatest = glm::max(written_.greatest, vertex.position);
    }
    written_.vertexCount += part.vertices.size();
    written_.indexCount += part.indices.size();
    file_.write(std::as_bytes(std::span{part.vertices}));
    glbIndexSpool_->append(std::as_bytes(std::span{part.indices}));
}

std::string MeshWriter::glbHead() const {
    const std::string name{name_};
    GlbBuilder glb;
    glb.addStreamedNode(name, written_,
                        glb.addMaterial({.name = name, .roughness = isWater_ ? 0.1f : 1.0f, .blended = isWater_}));
    return glb.head(jsonBytes);
}

void MeshWriter::finish() {
    if (glbIndexSpool_) {
        constexpr std::uint64_t copyBytes = 1U << 20U;
        std::vector<std::byte> piece;
        for (std::uint64_t at = 0; at < glbIndexSpool_->size(); at += piece.size()) {
            piece.resize(static_cast<std::size_t>(std::min<std::uint64_t>(glbIndexSpool_->size() - at, copyBytes)));
            glbIndexSpool_->read(at, piece);
            file_.write(piece);
        }
        file_.seek(0);
        file_.write(glbHead());
    }
    file_.close();
}

}  // namespace ridgeline::exporter
