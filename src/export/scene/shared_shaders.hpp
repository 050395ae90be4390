// Functions from shaders/, compiled as C++, so that an exported model is the one that the game draws.
#pragma once

#include <glm/glm.hpp>

#include "models/plants/mesh_builder.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::exporter {

/// Four pseudo-random values from 0 to 1.
[[nodiscard]] glm::vec4 hashed(glm::ivec3 cell);

/// The brightness, tint and coverage of a leaf card's picture. `point` runs from -1 to 1 each way.
[[nodiscard]] glm::vec3 leafTexelOf(models::PlantMaterial card, glm::vec2 point);

/// In the part's own frame, before it is rotated and moved.
struct ShapedVertex {
    glm::vec3 position;
    glm::vec3 normal;  ///< A prism has no smooth normal, and this points up.
};

/// `index` counts as in models::partIndices.
[[nodiscard]] ShapedVertex shapedVertexOf(const models::Part& part, int index);

}  // namespace ridgeline::exporter
