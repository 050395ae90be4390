#include "export/scene/mesh.hpp"

#include <meshoptimizer.h>

#include <unordered_map>

namespace ridgeline::exporter {

void Mesh::addVertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv) {
    positions.push_back(position);
    normals.push_back(normal);
    uvs.push_back(uv);
}

Mesh Mesh::subset(std::span<const std::uint32_t> triangles) const {
    Mesh part;
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    for (const std::uint32_t index : triangles) {
        const auto [entry, isNew] = renumbered.try_emplace(index, part.positions.size());
        part.indices.push_back(entry->second);
        if (!isNew) continue;
        part.positions.push_back(positions[index]);
        if (!normals.empty()) part.normals.push_back(normals[index]);
        if (!tangents.empty()) part.tangents.push_back(tangents[index]);
        if (!uvs.empty()) part.uvs.push_back(uvs[index]);
    }
    meshopt_optimizeVertexCache(part.indices.data(), part.indices.data(), part.indices.size(), part.positions.size());
    return part;
}

glm::vec3 Mesh::faceNormal(std::span<const std::uint32_t, 3> triangle) const {
    const glm::vec3 first = positions[triangle[0]];
    return glm::cross(positions[triangle[1]] - first, positions[triangle[2]] - first);
}

Mesh Mesh::faceted() const {
    constexpr float leastArea = 1e-8f;
    Mesh flat;
    for (std::size_t k = 0; k < indices.size(); k += 3) {
        const auto triangle = std::span{indices}.subspan(k).first<3>();
        const glm::vec3 normal = faceNormal(triangle);
        if (glm::length(normal) < leastArea) continue;
        for (const std::uint32_t index : triangle) {
            flat.indices.push_back(static_cast<std::uint32_t>(flat.positions.size()));
            flat.addVertex(positions[index], glm::normalize(normal), uvs[index]);
        }
    }
    return flat;
}

void Mesh::addGroundNormals() {
    for (std::size_t k = 0; k < indices.size(); k += 3) {
        const auto triangle = std::span{indices}.subspan(k).first<3>();
        const glm::vec3 face = faceNormal(triangle);
        for (const std::uint32_t index : triangle) normals[index] += face;
    }
    for (glm::vec3& normal : normals) {
        normal = glm::normalize(normal);
        tangents.emplace_back(glm::normalize(glm::vec2{normal.y, -normal.x}), 0, 1);
    }
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    for (const std::uint32_t index : other.indices) indices.push_back(first + index);
    positions.insert(positions.end(), other.positions.begin(), other.positions.end());
    normals.insert(normals.end(), other.normals.begin(), other.normals.end());
    tangents.insert(tangents.end(), other.tangents.begin(), other.tangents.end());
    uvs.insert(uvs.end(), other.uvs.begin(), other.uvs.end());
    patternUvs.insert(patternUvs.end(), other.patternUvs.begin(), other.patternUvs.end());
}

}  // namespace ridgeline::exporter
