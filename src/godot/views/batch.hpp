// Many copies of one mesh, drawn by one call: a MultiMesh and its instance, on the rendering server.
#pragma once

#include "godot/engine/server_object.hpp"

namespace ridgeline::godot {

/// Where a node's land is in its scene.
struct Stage {
    Variant scenario;
    glm::dvec3 origin{0};  ///< The point of the world that is at the scene's origin.
    bool visible = true;
};

/// One copy, in the layout of a MultiMesh's buffer.
struct Copy {
    std::array<glm::vec4, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};  ///< Of its transform.
    glm::vec4 colour{1};  ///< The Compatibility renderer keeps this and the next in half floats.
    glm::vec4 custom{0};
};

class Batch {
public:
    /// `mesh` and `material` are RIDs. With a nil material, the mesh has its own.
    Batch(const Stage& stage, Variant mesh, const Variant& material, bool castsShadows = true);

    /// The copies and their bounds are measured from `corner`, which is a point of the world.
    void fill(const Stage& stage, glm::dvec3 corner, std::vector<Copy> copies, const Aabb& bounds);
    /// After the stage's origin or visibility has changed.
    void place(const Stage& stage) const;

private:
    Variant mesh_;
    ServerObject multimesh_;
    ServerObject instance_;
    glm::dvec3 corner_{0};
    std::size_t count_ = 0;
    std::size_t capacity_ = 0;
};

/// The bounds of some copies' origins, with a margin all round.
[[nodiscard]] Aabb boundsOf(std::span<const Copy> copies, float margin);

/// The arrays of one surface. All but the positions and the indices may be empty.
struct MeshArrays {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec2> secondUvs;
    std::array<std::vector<glm::vec4>, 4> custom;
    std::vector<std::int32_t> indices;  ///< Anticlockwise from outside, as everywhere in Ridgeline.
};

[[nodiscard]] ServerObject makeMesh(MeshArrays arrays);

/// An Image of four bytes or four floats to a texel.
[[nodiscard]] Variant makeImage(glm::ivec2 size, std::span<const std::byte> texels);

}  // namespace ridgeline::godot
