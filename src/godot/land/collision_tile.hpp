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
    /// Metres by which its ground overlaps its neighbours'. Without it, Jolt lets a ray through exactly between two.
    static constexpr int overlap = 1;
    static constexpr int samplesAcross = metres + 2 * overlap + 1;

    /// A trunk or a stone, as an upright capsule.
    struct Post {
        glm::vec3 middle;
        float radius;
        float height;  ///< With both caps.
    };

    std::vector<float> heights;  ///< At whole metres, in rows from the north-west, with the overlap.
    std::vector<Post> posts;
    std::vector<glm::vec3> faces;  ///< Of buildings, bridges and wonders: three corners each, clockwise from outside.

    /// As Terrain::groundHeight, for a place on the tile.
    [[nodiscard]] float groundAt(double x, double z) const;
};

[[nodiscard]] CollisionTile buildCollisionTile(const Terrain& terrain, Cell cell);

}  // namespace ridgeline::godot
