// A square of all that a body can stand on or walk into, built on a worker.
#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "core/cell.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::godot {

/// Positions are in metres from the tile's north-west corner, with the true height.
struct CollisionTile {
    static constexpr int metres = 32;

    /// A trunk or a stone, as an upright capsule.
    struct Post {
        glm::vec3 middle;
        float radius;
        float height;  ///< With both caps.
    };

    std::vector<float> heights;  ///< At whole metres, in rows from the north-west corner, with both edges.
    std::vector<Post> posts;
    std::vector<glm::vec3> faces;  ///< Of buildings, bridges and wonders: three corners each, clockwise from outside.

    /// As Terrain::groundHeight, for a place on the tile.
    [[nodiscard]] float groundAt(double x, double z) const;
};

[[nodiscard]] CollisionTile buildCollisionTile(const Terrain& terrain, Cell cell);

}  // namespace ridgeline::godot
