// Writes binary glTF 2.0: meshes, materials and their pictures.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "export/scene/mesh.hpp"
#include "export/streamed_mesh.hpp"

namespace ridgeline::exporter {

struct Material {
    std::string name;     ///< Godot 3 merges all materials in a folder that have the same name.
    glm::vec4 colour{1};  ///< Linear. With an alpha under 1 it is blended.
    float roughness = 1;
    std::string_view colourPng;  ///< These three may be empty.
    std::string_view normalPng;
    std::string_view occlusionPng;
    bool blended = false;  ///< Whether it is blended even with an alpha of 1, as when its vertices carry the alpha.
    bool cutOut = false;   ///< Whether it is seen from both sides, and only where its picture is opaque.
};

struct Primitive {
    Mesh mesh;
    std::optional<std::size_t> material;
};

/// Either keeps the file's buffer in memory, for `bytes`, or describes one that the caller streams, for `head`.
class GlbBuilder {
public:
    /// The bytes of a .glb's header, and of the headers of its two chunks.
    static constexpr std::size_t framingBytes = 12 + 8 + 8;

    std::size_t addMaterial(const Material& material);

    /// Primitives with no triangle are left out, and so is a node that has no other.
    void addNode(const std::string& name, std::span<const Primitive> primitives, glm::vec3 translation = glm::vec3{0});
    void addNode(const std::string& name, Primitive primitive) { addNode(name, {&primitive, 1}); }

    /// It must be the only mesh, and no material may have a picture.
    void addStreamedNode(const std::string& name, const StreamedMesh& mesh, std::size_t material);

    /// All of the file that comes before its buffer. The JSON is padded to `jsonBytes` if that is given, so that a
    /// caller who streams the buffer can leave room for it.
    [[nodiscard]] std::string head(std::optional<std::size_t> jsonBytes = {}) const;

    /// The whole file. It is empty if there is no node, since importers refuse such a file.
    [[nodiscard]] std::string bytes() const;

private:
    using Json = nlohmann::ordered_json;

    // These are OpenGL's codes.
    enum class ComponentType : std::uint16_t {
        unsignedByte = 5121,
        unsignedShort = 5123,
        unsignedInt = 5125,
        real = 5126
    };
    enum class BufferTarget : std::uint16_t { vertices = 34962, indices = 34963 };

    /// Appends `item` to one of the glTF's top-level arrays, and returns its index.
    std::size_t add(const char* list, Json item);
    /// Describes the next `length` bytes of the buffer.
    std::size_t reserveView(std::uint64_t length, std::optional<BufferTarget> target);
    std::size_t addAccessor(std::size_t view, ComponentType component, std::uint64_t count, std::string_view type);
    void setBounds(std::size_t accessor, glm::vec3 least, glm::vec3 greatest);
    void addMeshNode(const std::string& name, const Json& primitives, glm::vec3 translation);
    std::size_t addView(std::span<const std::byte> bytes, std::optional<BufferTarget> target = {});
    Json addTexture(const std::string& name, std::string_view png);
    template <glm::length_t Size>
    std::size_t addAttribute(const std::vector<glm::vec<Size, float>>& values);
    std::size_t addIndices(const Mesh& mesh);
    Json addPrimitive(const Primitive& primitive);

    Json json_{{"asset", {{"version", "2.0"}, {"generator", "Ridgeline"}}}, {"scene", 0}};
    std::string buffer_;
    std::uint64_t bufferBytes_ = 0;  ///< Including those that the caller streams.
};

}  // namespace ridgeline::exporter
