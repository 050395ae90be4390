// Reading a .glb back.
#pragma once

#include <nlohmann/json.hpp>

#include "export/scene/mesh.hpp"
#include "grids.hpp"

namespace ridgeline::test {

class Glb {
public:
    explicit Glb(const std::string& bytes) {
        REQUIRE(bytes.starts_with("glTF"));
        const auto length = valuesIn<std::uint32_t>(bytes.substr(12, 4)).front();
        json = nlohmann::json::parse(bytes.substr(20, length));
        buffer_ = bytes.substr(28 + length);
    }

    /// The primitives of a node.
    [[nodiscard]] exporter::Mesh mesh(std::size_t node) const {
        exporter::Mesh all;
        for (const auto& primitive : json["meshes"][json["nodes"][node]["mesh"].get<std::size_t>()]["primitives"]) {
            const nlohmann::json& attributes = primitive["attributes"];
            const auto& indices = json["accessors"][primitive["indices"].get<std::size_t>()];
            exporter::Mesh part{
                attribute<glm::vec3>(attributes, "POSITION"),   attribute<glm::vec3>(attributes, "NORMAL"),
                attribute<glm::vec4>(attributes, "TANGENT"),    attribute<glm::vec2>(attributes, "TEXCOORD_0"),
                attribute<glm::vec2>(attributes, "TEXCOORD_1"), valuesIn<std::uint32_t>(viewOf(indices))};
            if (indices["componentType"] == 5123) {
                const auto narrow = valuesIn<std::uint16_t>(viewOf(indices));
                part.indices = {narrow.begin(), narrow.end()};
            }
            all.append(part);
        }
        return all;
    }

    [[nodiscard]] exporter::Mesh whole() const {
        exporter::Mesh all;
        for (std::size_t node = 0; node < json["nodes"].size(); ++node) all.append(mesh(node));
        return all;
    }

    [[nodiscard]] std::string image(std::size_t index) const { return viewOf(json["images"].at(index)); }

    nlohmann::json json;

private:
    [[nodiscard]] std::string viewOf(const nlohmann::json& user) const {
        const auto& view = json["bufferViews"][user["bufferView"].get<std::size_t>()];
        return buffer_.substr(view["byteOffset"].get<std::size_t>(), view["byteLength"].get<std::size_t>());
    }

    template <class Value>
    [[nodiscard]] std::vector<Value> attribute(const nlohmann::json& attributes, const std::string& name) const {
        return attributes.contains(name)
                   ? valuesIn<Value>(viewOf(json["accessors"][attributes[name].get<std::size_t>()]))
                   : std::vector<Value>{};
    }

    std::string buffer_;
};

}  // namespace ridgeline::test
