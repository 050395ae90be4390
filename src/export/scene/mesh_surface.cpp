#include "export/scene/mesh_surface.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ridgeline::exporter {
namespace {

constexpr double indicesPerBucket = 12;

float crossOf(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

}  // namespace

MeshSurface::MeshSurface(Mesh mesh)
    : mesh_(std::move(mesh)),
      bucketsPerSide_(1 + static_cast<int>(std::sqrt(static_cast<double>(mesh_.indices.size()) / indicesPerBucket))),
      buckets_(indexOf({0, bucketsPerSide_})) {
    glm::vec2 greatest = minCorner_ = cornerAt(0);
    for (const glm::vec3 position : mesh_.positions) {
        minCorner_ = glm::min(minCorner_, {position.x, position.z});
        greatest = glm::max(greatest, {position.x, position.z});
    }
    extent_ = greatest - minCorner_;
    for (std::uint32_t k = 0; k < mesh_.indices.size(); k += 3) {
        const glm::ivec2 first = bucketOf(glm::min(cornerAt(k), glm::min(cornerAt(k + 1), cornerAt(k + 2))));
        const glm::ivec2 last = bucketOf(glm::max(cornerAt(k), glm::max(cornerAt(k + 1), cornerAt(k + 2))));
        for (int j = first.y; j <= last.y; ++j) {
            for (int i = first.x; i <= last.x; ++i) buckets_[indexOf({i, j})].push_back(k);
        }
    }
}

glm::ivec2 MeshSurface::bucketOf(glm::vec2 place) const {
    return glm::clamp(glm::ivec2{(place - minCorner_) / extent_ * static_cast<float>(bucketsPerSide_)}, 0,
                      bucketsPerSide_ - 1);
}

std::size_t MeshSurface::indexOf(glm::ivec2 bucket) const {
    return static_cast<std::size_t>(bucket.y) * static_cast<std::size_t>(bucketsPerSide_) +
           static_cast<std::size_t>(bucket.x);
}

glm::vec2 MeshSurface::cornerAt(std::size_t index) const {
    const glm::vec3 position = mesh_.positions[mesh_.indices[index]];
    return {position.x, position.z};
}

MeshSurface::Hit MeshSurface::locate(glm::vec2 place) const {
    Hit nearest;
    float bestMinWeight = std::numeric_limits<float>::lowest();
    for (const std::size_t k : buckets_[indexOf(bucketOf(place))]) {
        const std::array to{cornerAt(k) - place, cornerAt(k + 1) - place, cornerAt(k + 2) - place};
        glm::vec3 weights{crossOf(to[1], to[2]), crossOf(to[2], to[0]), crossOf(to[0], to[1])};
        weights /= weights.x + weights.y + weights.z;
        const float minWeight = std::min({weights.x, weights.y, weights.z});
        if (minWeight >= 0) return {k, weights};
        if (minWeight > bestMinWeight) std::tie(bestMinWeight, nearest) = std::pair{minWeight, Hit{k, weights}};
    }
    return nearest;
}

template <class Value>
Value MeshSurface::blend(const std::vector<Value>& values, const Hit& hit) const {
    const std::uint32_t* corners = &mesh_.indices[hit.firstIndex];
    return values[corners[0]] * hit.weights.x + values[corners[1]] * hit.weights.y + values[corners[2]] * hit.weights.z;
}

float MeshSurface::heightAt(glm::vec2 place) const { return blend(mesh_.positions, locate(place)).y; }

glm::vec3 MeshSurface::inTangentSpace(glm::vec2 place, glm::vec3 direction) const {
    const Hit hit = locate(place);
    const glm::vec3 normal = glm::normalize(blend(mesh_.normals, hit));
    const glm::vec3 bitangent = glm::normalize(glm::cross(normal, glm::vec3{blend(mesh_.tangents, hit)}));
    return direction * glm::mat3{glm::cross(bitangent, normal), bitangent, normal};
}

}  // namespace ridgeline::exporter
