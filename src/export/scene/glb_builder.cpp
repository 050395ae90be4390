#include "export/scene/glb_builder.hpp"

namespace ridgeline::exporter {
namespace {

void padToWords(std::string& bytes, char filler) { bytes.append((4 - bytes.size() % 4) % 4, filler); }

}  // namespace

std::size_t GlbBuilder::add(const char* list, Json item) {
    json_[list].push_back(std::move(item));
    return json_[list].size() - 1;
}

std::size_t GlbBuilder::addView(std::span<const std::byte> bytes, std::optional<gltf::BufferTarget> target) {
    Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (target) view["target"] = *target;
    buffer_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    padToWords(buffer_, '\0');
    return add("bufferViews", view);
}

GlbBuilder::Json GlbBuilder::addTexture(const std::string& name, std::string_view png) {
    constexpr int clampToEdge = 33071;
    json_["samplers"][0] = {{"wrapS", clampToEdge}, {"wrapT", clampToEdge}};
    const std::size_t view = addView(std::as_bytes(std::span{png}));
    const std::size_t image = add("images", {{"name", name}, {"mimeType", "image/png"}, {"bufferView", view}});
    return {{"index", add("textures", {{"source", image}, {"sampler", 0}})}};
}

std::size_t GlbBuilder::addMaterial(const Material& material) {
    const glm::vec4 colour = material.colour;
    Json surface{{"baseColorFactor", {colour.r, colour.g, colour.b, colour.a}},
                 {"metallicFactor", 0},
                 {"roughnessFactor", material.roughness}};
    if (!material.colourPng.empty())
        surface["baseColorTexture"] = addTexture(material.name + "_colour", material.colourPng);
    Json json{{"name", material.name}, {"pbrMetallicRoughness", surface}};
    if (!material.normalPng.empty()) json["normalTexture"] = addTexture(material.name + "_normal", material.normalPng);
    if (!material.occlusionPng.empty())
        json["occlusionTexture"] = addTexture(material.name + "_occlusion", material.occlusionPng);
    if (colour.a < 1) json["alphaMode"] = "BLEND";
    if (material.cutOut) json.update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.4}, {"doubleSided", true}});
    return add("materials", json);
}

template <glm::length_t Size>
std::size_t GlbBuilder::addAttribute(const std::vector<glm::vec<Size, float>>& values) {
    return add("accessors", {{"bufferView", addView(std::as_bytes(std::span{values}), gltf::BufferTarget::vertices)},
                             {"componentType", gltf::ComponentType::real},
                             {"count", values.size()},
                             {"type", "VEC" + std::to_string(Size)}});
}

std::size_t GlbBuilder::addIndices(const Mesh& mesh) {
    const auto store = [&](const auto& indices, gltf::ComponentType type) {
        return add("accessors",
                   {{"bufferView", addView(std::as_bytes(std::span{indices}), gltf::BufferTarget::indices)},
                    {"componentType", type},
                    {"count", indices.size()},
                    {"type", "SCALAR"}});
    };
    if (mesh.positions.size() > 0xffff) return store(mesh.indices, gltf::ComponentType::unsignedInt);
    std::vector<std::uint16_t> narrow(mesh.indices.size());
    std::ranges::transform(mesh.indices, narrow.begin(),
                           [](std::uint32_t index) { return static_cast<std::uint16_t>(index); });
    return store(narrow, gltf::ComponentType::unsignedShort);
}

GlbBuilder::Json GlbBuilder::addPrimitive(const Primitive& primitive) {
    const Mesh& mesh = primitive.mesh;
    Json attributes{{"POSITION", addAttribute(mesh.positions)}};
    glm::vec3 least = mesh.positions.front();
    glm::vec3 greatest = least;
    for (const glm::vec3 position : mesh.positions) {
        least = glm::min(least, position);
        greatest = glm::max(greatest, position);
    }
    json_["accessors"].back().update(
        {{"min", {least.x, least.y, least.z}}, {"max", {greatest.x, greatest.y, greatest.z}}});
    if (!mesh.normals.empty()) attributes["NORMAL"] = addAttribute(mesh.normals);
    if (!mesh.tangents.empty()) attributes["TANGENT"] = addAttribute(mesh.tangents);
    if (!mesh.uvs.empty()) attributes["TEXCOORD_0"] = addAttribute(mesh.uvs);
    Json json{{"attributes", attributes}, {"indices", addIndices(mesh)}};
    if (primitive.material) json["material"] = *primitive.material;
    return json;
}

void GlbBuilder::addNode(const std::string& name, std::span<const Primitive> primitives, glm::vec3 translation) {
    Json list;
    for (const Primitive& primitive : primitives) {
        if (!primitive.mesh.indices.empty()) list.push_back(addPrimitive(primitive));
    }
    if (list.empty()) return;
    Json node{{"name", name}, {"mesh", add("meshes", {{"name", name}, {"primitives", list}})}};
    if (translation != glm::vec3{0}) node["translation"] = {translation.x, translation.y, translation.z};
    const std::size_t index = add("nodes", node);
    json_["scenes"][0]["nodes"].push_back(index);
}

std::string GlbBuilder::bytes() const {
    if (!json_.contains("nodes")) return {};
    Json whole = json_;
    whole["buffers"][0] = {{"byteLength", buffer_.size()}};
    std::string text = whole.dump();
    padToWords(text, ' ');
    return gltf::headOf(text, buffer_.size()) + buffer_;
}

}  // namespace ridgeline::exporter
