// Functions from shaders/, compiled as C++, so that a model in another program is the one that the game draws.
#pragma once

#include <glm/glm.hpp>

#include "models/plants/mesh_builder.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::models {

/// Four pseudo-random values from 0 to 1.
[[nodiscard]] glm::vec4 hashed(glm::ivec3 cell);

struct RockTexel {
    float height;  ///< About 0.
    glm::vec2 slope;
    float intact;  ///< 0 in a crack, and 1 elsewhere.
};

/// The cliffs' pattern of blocks, which repeats when `point` moves by 1.
[[nodiscard]] RockTexel rockTexelOf(glm::vec2 point);

/// The brightness, tint and coverage of a leaf card's picture. `point` runs from -1 to 1 each way.
[[nodiscard]] glm::vec3 leafTexelOf(PlantMaterial card, glm::vec2 point);

/// In the part's own frame, before it is rotated and moved.
struct ShapedVertex {
    glm::vec3 position;
    glm::vec3 normal;  ///< A prism has no smooth normal, and this points up.
};

/// `index` counts as in partIndices.
[[nodiscard]] ShapedVertex shapedVertexOf(const Part& part, int index);

}  // namespace ridgeline::models
