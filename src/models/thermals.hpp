// Where thermals stand. The scenery marks them with circling birds, and the glider climbs in them.
#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "core/cell.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::models {

/// A column of rising air over dry land.
struct Thermal {
    Vector place;
    float radius = 0;  ///< Metres.
    float ground = 0;  ///< Metres.
    float top = 0;     ///< Metres.
    std::uint64_t hash = 0;
    /// The normal of the ground that feeds it, which is shortened where trees or snow keep it cool.
    glm::vec3 facing{0, 1, 0};
};

/// The sunlight that drives thermals: the direction to the sun, shortened by cloud. Without it, as in the sandbox,
/// every thermal always has its full strength.
using Sunshine = std::optional<glm::vec3>;

/// From 0 to 1. `facing` is a thermal's.
[[nodiscard]] inline float thermalStrength(glm::vec3 facing, const Sunshine& sunshine) {
    return sunshine ? glm::smoothstep(0.3f, 0.72f, glm::dot(facing, *sunshine)) : 1;
}

/// How many times its usual height a thermal reaches. In sunshine, a strong one goes far higher.
[[nodiscard]] inline float thermalHeightScale(glm::vec3 facing, const Sunshine& sunshine) {
    return sunshine ? 0.8f + 1.2f * thermalStrength(facing, sunshine) : 1;
}

/// The width in metres of the cells that thermals are placed in. A cell holds at most one, and the whole of it.
inline constexpr double thermalCell = 640;

[[nodiscard]] std::optional<Thermal> thermalIn(const Terrain& terrain, Cell cell);

}  // namespace ridgeline::models
