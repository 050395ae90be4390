// Puts meshes, materials and their pictures into one binary glTF.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "export/gltf.hpp"
#include "export/scene/mesh.hpp"

namespace ridgeline::exporter {

struct Material {
    std::string name;     ///< Godot 3 takes all in a folder that share a name for one.
    glm::vec4 colour{1};  ///< Linear. With an alpha under 1 it is blended.
    float roughness = 1;
    std::string_view colourPng;  ///< These three may be empty.
    std::string_view normalPng;
    std::string_view occlusionPng;
    bool cutOut = false;  ///< Whether it is seen from both sides, and only where its picture is opaque.
};

struct Primitive {
    Mesh mesh;
    std::optional<std::size_t> material;
};

class GlbBuilder {
public:
    std::size_t addMaterial(const Material& material);

    /// Primitives with no triangle are left out, and so is a node that has no other.
    void addNode(const std::string& name, std::span<const Primitive> primitives, glm::vec3 translation = glm::vec3{0});
    void addNode(const std::string& name, Primitive primitive) { addNode(name, {&primitive, 1}); }

    /// Empty if there is no node, since importers refuse such a file.
    [[nodiscard]] std::string bytes() const;

private:
    using Json = nlohmann::ordered_json;

    std::size_t add(const char* list, Json item);
    std::size_t addView(std::span<const std::byte> bytes, std::optional<gltf::BufferTarget> target = {});
    Json addTexture(const std::string& name, std::string_view png);
    template <glm::length_t Size>
    std::size_t addAttribute(const std::vector<glm::vec<Size, float>>& values);
    std::size_t addIndices(const Mesh& mesh);
    Json addPrimitive(const Primitive& primitive);

    Json json_{{"asset", {{"version", "2.0"}, {"generator", "Ridgeline"}}}, {"scene", 0}};
    std::string buffer_;
};

}  // namespace ridgeline::exporter
