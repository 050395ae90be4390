// The hash of shaders/lib/maths.glsl, so that an exported model has the shape that the game draws.
#pragma once

#include <glm/glm.hpp>

namespace ridgeline::exporter {

/// Four values from 0 to 1.
[[nodiscard]] inline glm::vec4 hashed(glm::ivec3 place) {
    const glm::uvec3 bits{place};
    glm::uint mixed = bits.x * 0x9e3779b1U ^ bits.y * 0x85ebca77U ^ bits.z * 0xc2b2ae3dU;
    mixed = (mixed ^ (mixed >> 15U)) * 0x27d4eb2dU;
    mixed ^= mixed >> 13U;
    return glm::vec4{(mixed * glm::uvec4{0x165667b1U, 0x9e3779b1U, 0x85ebca77U, 0xc2b2ae3dU}) >> 8U} / 16777216.0f;
}

}  // namespace ridgeline::exporter
