#include "export/mesh_writer.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>

#include <cstddef>
#include <nlohmann/json.hpp>

#include "core/assert.hpp"
#include "export/gltf.hpp"
#include "export/texels.hpp"

namespace ridgeline::exporter {
namespace {

static_assert(sizeof(MeshVertex) == 36);

using gltf::BufferTarget;
using gltf::ComponentType;

constexpr std::uint32_t jsonBytes = 2048;  ///< Kept free at the start of a .glb, until the counts are known.

}  // namespace

MeshWriter::MeshWriter(io::OutputFile& file, Format format, Layer layer)
    : file_(file), name_(layer == Layer::water ? "water" : "terrain"), glossy_(layer == Layer::water) {
    if (format == Format::obj) {
        file_.write(fmt::format("# Ridgeline. Metres: +X is east, +Y up and +Z south.\no {}\n", name_));
    } else {
        indices_.emplace(file.target());
        file_.write(std::string(gltf::framingBytes + jsonBytes, ' '));
    }
}

void MeshWriter::pack(MeshPart& part) const {
    if (indices_) return;
    fmt::memory_buffer text;
    for (const auto& [position, normal, uv, colour] : part.vertices) {
        const glm::vec3 shown = glm::vec3{srgbOf(glm::vec3{colour} / 255.0f)} / 255.0f;
        fmt::format_to(fmt::appender{text}, "v {} {} {} {:.3f} {:.3f} {:.3f}\nvt {} {}\nvn {:.4f} {:.4f} {:.4f}\n",
                       position.x, position.y, position.z, shown.r, shown.g, shown.b, uv.x, 1 - uv.y, normal.x,
                       normal.y, normal.z);
    }
    for (std::size_t k = 0; k < part.indices.size(); k += 3) {
        fmt::format_to(fmt::appender{text}, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", part.indices[k] + 1,
                       part.indices[k + 1] + 1, part.indices[k + 2] + 1);
    }
    part = {.text = fmt::to_string(text)};
}

void MeshWriter::write(const MeshPart& part) {
    if (!indices_) {
        file_.write(part.text);
        return;
    }
    for (const MeshVertex& vertex : part.vertices) {
        least_ = glm::min(least_, vertex.position);
        greatest_ = glm::max(greatest_, vertex.position);
    }
    vertices_ += part.vertices.size();
    file_.write(std::as_bytes(std::span{part.vertices}));
    indices_->append(std::as_bytes(std::span{part.indices}));
}

std::string MeshWriter::description() const {
    using Json = nlohmann::ordered_json;
    const auto accessor = [&](std::size_t offset, ComponentType component, std::string_view type) {
        return Json{{"bufferView", 0},
                    {"byteOffset", offset},
                    {"componentType", component},
                    {"count", vertices_},
                    {"type", type}};
    };
    Json positions = accessor(offsetof(MeshVertex, position), ComponentType::real, "VEC3");
    positions["min"] = {least_.x, least_.y, least_.z};
    positions["max"] = {greatest_.x, greatest_.y, greatest_.z};
    Json colours = accessor(offsetof(MeshVertex, colour), ComponentType::unsignedByte, "VEC4");
    colours["normalized"] = true;
    const Json indices{{"bufferView", 1},
                       {"componentType", ComponentType::unsignedInt},
                       {"count", indices_->size() / sizeof(std::uint32_t)},
                       {"type", "SCALAR"}};
    const Json primitive{{"attributes", {{"POSITION", 0}, {"NORMAL", 1}, {"TEXCOORD_0", 2}, {"COLOR_0", 3}}},
                         {"indices", 4},
                         {"material", 0}};
    const std::uint64_t vertexBytes = vertices_ * sizeof(MeshVertex);

    Json gltf{{"asset", {{"version", "2.0"}, {"generator", "Ridgeline"}}}, {"scene", 0}};
    gltf["scenes"][0] = {{"nodes", Json::array({0})}};
    gltf["nodes"][0] = {{"name", name_}, {"mesh", 0}};
    gltf["meshes"][0] = {{"name", name_}, {"primitives", Json::array({primitive})}};
    gltf["materials"][0] = {
        {"name", name_},
        {"alphaMode", glossy_ ? "BLEND" : "OPAQUE"},
        {"pbrMetallicRoughness", {{"metallicFactor", 0}, {"roughnessFactor", glossy_ ? 0.1 : 1.0}}}};
    gltf["accessors"] =
        Json::array({positions, accessor(offsetof(MeshVertex, normal), ComponentType::real, "VEC3"),
                     accessor(offsetof(MeshVertex, uv), ComponentType::real, "VEC2"), colours, indices});
    gltf["bufferViews"][0] = {{"buffer", 0},
                              {"byteLength", vertexBytes},
                              {"byteStride", sizeof(MeshVertex)},
                              {"target", BufferTarget::vertices}};
    gltf["bufferViews"][1] = {{"buffer", 0},
                              {"byteOffset", vertexBytes},
                              {"byteLength", indices_->size()},
                              {"target", BufferTarget::indices}};
    gltf["buffers"][0] = {{"byteLength", vertexBytes + indices_->size()}};
    std::string text = gltf.dump();
    RIDGELINE_ASSERT(text.size() <= jsonBytes);
    return text;
}

void MeshWriter::finish() {
    if (indices_) {
        std::vector<std::byte> piece;
        for (std::uint64_t at = 0; at < indices_->size(); at += piece.size()) {
            piece.resize(static_cast<std::size_t>(std::min<std::uint64_t>(indices_->size() - at, 1U << 20U)));
            indices_->read(at, piece);
            file_.write(piece);
        }
        file_.seek(0);
        file_.write(gltf::headOf(fmt::format("{:{}}", description(), jsonBytes),
                                 vertices_ * sizeof(MeshVertex) + indices_->size()));
    }
    file_.close();
}

}  // namespace ridgeline::exporter
