// Triangles in memory.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace ridgeline::exporter {

/// In metres, with +X east, +Y up and +Z south. Every list of vertices but `positions` may be empty.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec2> uvs;          ///< From the top left of a picture.
    std::vector<glm::vec2> patternUvs;   ///< A second set, for a picture that repeats.
    std::vector<std::uint32_t> indices;  ///< Anticlockwise from outside.

    void addVertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);

    /// Those triangles and their vertices alone, in an order that suits a GPU's vertex cache.
    [[nodiscard]] Mesh subset(std::span<const std::uint32_t> triangles) const;

    /// Its length is twice the triangle's area.
    [[nodiscard]] glm::vec3 faceNormal(std::span<const std::uint32_t, 3> triangle) const;

    /// With vertices of its own for each triangle, and none that has no area.
    [[nodiscard]] Mesh faceted() const;

    /// Turns normals of zero into the area-weighted mean of their triangles' normals, with tangents that point east.
    void addGroundNormals();

    void append(const Mesh& other);
};

}  // namespace ridgeline::exporter
