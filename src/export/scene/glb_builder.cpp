#include "export/scene/glb_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "core/assert.hpp"

namespace ridgeline::exporter {
namespace {

static_assert(sizeof(MeshVertex) == 36);

constexpr std::uint64_t paddedToWords(std::uint64_t bytes) { return (bytes + 3) / 4 * 4; }

/// The low 32 bits of `value`, as four bytes.
std::string wordOf(std::uint64_t value) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
    return {bytes.begin(), bytes.end()};
}

}  // namespace

std::size_t GlbBuilder::add(const char* list, Json item) {
    json_[list].push_back(std::move(item));
    return json_[list].size() - 1;
}

std::size_t GlbBuilder::reserveView(std::uint64_t length, std::optional<BufferTarget> target) {
    Json view{{"buffer", 0}, {"byteOffset", bufferBytes_}, {"byteLength", length}};
    if (target) view["target"] = *target;
    bufferBytes_ += paddedToWords(length);
    return add("bufferViews", view);
}

std::size_t GlbBuilder::addView(std::span<const std::byte> bytes, std::optional<BufferTarget> target) {
    RIDGELINE_ASSERT(buffer_.size() == bufferBytes_);
    const std::size_t view = reserveView(bytes.size(), target);
    buffer_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    buffer_.resize(bufferBytes_, '\0');
    return view;
}

std::size_t GlbBuilder::addAccessor(std::size_t view, ComponentType component, std::uint64_t count,
                                    std::string_view type) {
    return add("accessors", {{"bufferView", view}, {"componentType", component}, {"count", count}, {"type", type}});
}

void GlbBuilder::setBounds(std::size_t accessor, glm::vec3 least, glm::vec3 greatest) {
    json_["accessors"][accessor].update(
        {{"min", {least.x, least.y, least.z}}, {"max", {greatest.x, greatest.y, greatest.z}}});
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
    if (colour.a < 1 || material.blended) json["alphaMode"] = "BLEND";
    if (material.cutOut) json.update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.4}, {"doubleSided", true}});
    return add("materials", json);
}

template <glm::length_t Size>
std::size_t GlbBuilder::addAttribute(const std::vector<glm::vec<Size, float>>& values) {
    return addAccessor(addView(std::as_bytes(std::span{values}), BufferTarget::vertices), ComponentType::real,
                       values.size(), "VEC" + std::to_string(Size));
}

std::size_t GlbBuilder::addIndices(const Mesh& mesh) {
    const auto store = [&](const auto& indices, ComponentType type) {
        return addAccessor(addView(std::as_bytes(std::span{indices}), BufferTarget::indices), type, indices.size(),
                           "SCALAR");
    };
    if (mesh.positions.size() > 0xffff) return store(mesh.indices, ComponentType::unsignedInt);
    std::vector<std::uint16_t> narrow(mesh.indices.size());
    std::ranges::transform(mesh.indices, narrow.begin(),
                           [](std::uint32_t index) { return static_cast<std::uint16_t>(index); });
    return store(narrow, ComponentType::unsignedShort);
}

GlbBuilder::Json GlbBuilder::addPrimitive(const Primitive& primitive) {
    const Mesh& mesh = primitive.mesh;
    const std::size_t positions = addAttribute(mesh.positions);
    Json attributes{{"POSITION", positions}};
    glm::vec3 least = mesh.positions.front();
    glm::vec3 greatest = least;
    for (const glm::vec3 position : mesh.positions) {
        least = glm::min(least, position);
        greatest = glm::max(greatest, position);
    }
    setBounds(positions, least, greatest);
    if (!mesh.normals.empty()) attributes["NORMAL"] = addAttribute(mesh.normals);
    if (!mesh.tangents.empty()) attributes["TANGENT"] = addAttribute(mesh.tangents);
    if (!mesh.uvs.empty()) attributes["TEXCOORD_0"] = addAttribute(mesh.uvs);
    if (!mesh.patternUvs.empty()) attributes["TEXCOORD_1"] = addAttribute(mesh.patternUvs);
    Json json{{"attributes", attributes}, {"indices", addIndices(mesh)}};
    if (primitive.material) json["material"] = *primitive.material;
    return json;
}

void GlbBuilder::addNode(const std::string& name, std::span<const Primitive> primitives, glm::vec3 translation) {
    Json list;
    for (const Primitive& primitive : primitives) {
        if (!primitive.mesh.indices.empty()) list.push_back(addPrimitive(primitive));
    }
    if (!list.empty()) addMeshNode(name, list, translation);
}

void GlbBuilder::addStreamedNode(const std::string& name, const StreamedMesh& mesh, std::size_t material) {
    RIDGELINE_ASSERT(bufferBytes_ == 0);
    const std::size_t vertices = reserveView(mesh.vertexCount * sizeof(MeshVertex), BufferTarget::vertices);
    json_["bufferViews"][vertices]["byteStride"] = sizeof(MeshVertex);
    const auto addField = [&](std::size_t offset, ComponentType component, std::string_view type) {
        const std::size_t accessor = addAccessor(vertices, component, mesh.vertexCount, type);
        json_["accessors"][accessor]["byteOffset"] = offset;
        return accessor;
    };
    const std::size_t positions = addField(offsetof(MeshVertex, position), ComponentType::real, "VEC3");
    const std::size_t normals = addField(offsetof(MeshVertex, normal), ComponentType::real, "VEC3");
    const std::size_t uvs = addField(offsetof(MeshVertex, uv), ComponentType::real, "VEC2");
    const std::size_t colours = addField(offsetof(MeshVertex, colour), ComponentType::unsignedByte, "VEC4");
    setBounds(positions, mesh.least, mesh.greatest);
    json_["accessors"][colours]["normalized"] = true;
    const std::size_t indices = addAccessor(reserveView(mesh.indexCount * sizeof(std::uint32_t), BufferTarget::indices),
                                            ComponentType::unsignedInt, mesh.indexCount, "SCALAR");
    const Json primitive{
        {"attributes", {{"POSITION", positions}, {"NORMAL", normals}, {"TEXCOORD_0", uvs}, {"COLOR_0", colours}}},
        {"indices", indices},
        {"material", material}};
    addMeshNode(name, Json::array({primitive}), glm::vec3{0});
}

void GlbBuilder::addMeshNode(const std::string& name, const Json& primitives, glm::vec3 translation) {
    Json node{{"name", name}, {"mesh", add("meshes", {{"name", name}, {"primitives", primitives}})}};
    if (translation != glm::vec3{0}) node["translation"] = {translation.x, translation.y, translation.z};
    const std::size_t index = add("nodes", node);
    json_["scenes"][0]["nodes"].push_back(index);
}

std::string GlbBuilder::head(std::optional<std::size_t> jsonBytes) const {
    Json whole = json_;
    whole["buffers"][0] = {{"byteLength", bufferBytes_}};
    std::string text = whole.dump();
    const std::size_t length = jsonBytes.value_or(paddedToWords(text.size()));
    RIDGELINE_ASSERT(text.size() <= length && length % 4 == 0);
    text.resize(length, ' ');
    constexpr int version = 2;
    return "glTF" + wordOf(version) + wordOf(framingBytes + length + bufferBytes_) + wordOf(length) + "JSON" + text +
           wordOf(bufferBytes_) + std::string{"BIN\0", 4};
}

std::string GlbBuilder::bytes() const {
    RIDGELINE_ASSERT(buffer_.size() == bufferBytes_);
    return json_.contains("nodes") ? head() + buffer_ : std::string{};
}

}  // namespace ridgeline::exporter
