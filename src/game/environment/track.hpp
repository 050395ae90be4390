// A mark that the character has left: a footprint, or a ring on the water.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>

namespace ridgeline::game {

inline constexpr std::size_t mostTracks = 24;

struct Track {
    glm::dvec3 place{0};
    double heading = 0;  ///< Degrees, as a yaw.
    double age = 0;      ///< Seconds.
    bool onWater = false;
    double splash = 0;  ///< 0 to 1: how hard it struck the water.
};

}  // namespace ridgeline::game
