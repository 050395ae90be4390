// Finds the height and the tangent frame of a ground mesh at any place.
#pragma once

#include "export/scene/mesh.hpp"

namespace ridgeline::exporter {

class MeshSurface {
public:
    /// The mesh covers a rectangle once, seen from above.
    explicit MeshSurface(Mesh mesh);

    [[nodiscard]] const Mesh& mesh() const { return mesh_; }

    // `place` is x and z, in the mesh or a rounding error outside it.
    [[nodiscard]] float heightAt(glm::vec2 place) const;

    /// Converts a direction to the mesh's tangent space at `place`, as a normal map stores it.
    [[nodiscard]] glm::vec3 inTangentSpace(glm::vec2 place, glm::vec3 direction) const;

private:
    struct Hit {
        std::size_t firstIndex = 0;
        glm::vec3 weights{0};
    };

    [[nodiscard]] glm::ivec2 bucketOf(glm::vec2 place) const;
    [[nodiscard]] std::size_t indexOf(glm::ivec2 bucket) const;
    [[nodiscard]] glm::vec2 cornerAt(std::size_t index) const;
    /// The triangle over `place` and its barycentric weights. If none holds it, returns the one that comes nearest.
    [[nodiscard]] Hit locate(glm::vec2 place) const;
    template <class Value>
    [[nodiscard]] Value blend(const std::vector<Value>& values, const Hit& hit) const;

    Mesh mesh_;
    glm::vec2 minCorner_{0};
    glm::vec2 extent_{0};
    int bucketsPerSide_;
    std::vector<std::vector<std::uint32_t>> buckets_;
};

}  // namespace ridgeline::exporter
