// Where thermals stand. The scenery marks them with circling birds, and the glider climbs in them.
#pragma once

#include <algorithm>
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

/// What drives thermals on a journey.
struct Sunlight {
    glm::vec3 toSun{0};  ///< It is shortened by cloud.
    /// No thermal rises above a shallow cone whose point is here, under the journey's summit.
    glm::dvec3 lowestCeiling{0, 1e9, 0};

    /// Metres above the sea.
    [[nodiscard]] double ceilingAt(Vector place) const {
        constexpr double slope = 1.0 / 16;  // It is too shallow for a glide from the cone to come out above its point.
        return lowestCeiling.y + slope * (place - Vector{lowestCeiling.x, lowestCeiling.z}).length();
    }
};

/// Without it, as in the sandbox, every thermal always has its full strength.
using Sunshine = std::optional<Sunlight>;

/// From 0 to 1. `facing` is a thermal's.
[[nodiscard]] inline float thermalStrength(glm::vec3 facing, const Sunshine& sunshine) {
    return sunshine ? glm::smoothstep(0.23f, 0.64f, glm::dot(facing, sunshine->toSun)) : 1;
}

/// Metres above the sea. In sunshine, a strong thermal goes far higher than its usual top.
[[nodiscard]] inline double thermalTopOf(const Thermal& thermal, const Sunshine& sunshine) {
    if (!sunshine) return double{thermal.top};
    const float scale = 0.8f + 1.2f * thermalStrength(thermal.facing, sunshine);
    return std::min(double{thermal.ground + (thermal.top - thermal.ground) * scale},
                    sunshine->ceilingAt(thermal.place));
}

/// The width in metres of the cells that thermals are placed in. A cell holds at most one, and the whole of it.
inline constexpr double thermalCell = 640;

[[nodiscard]] std::optional<Thermal> thermalIn(const Terrain& terrain, Cell cell);

}  // namespace ridgeline::models
