// Where each way of moving puts the hands and the feet.
#pragma once

#include "game/movement/pose.hpp"

namespace ridgeline::game {

/// Points are in metres, with x to the right and -z ahead.
struct Stance {
    glm::quat frame{1, 0, 0, 0};  ///< The orientation of the ground, rock face, board or boat, with the heading.
    glm::vec3 seat{0, models::seatHeight, 0};
    float forwardTilt = 0;              ///< Radians that the trunk is tipped forward.
    std::array<glm::vec3, 2> ankles{};  ///< In the frame, like `seat`.
    std::array<glm::vec3, 2> hands{};   ///< On the trunk, from its lowest point.
};

/// Returns the metres covered in one cycle of the limbs.
[[nodiscard]] double strideOf(const Character& body);

[[nodiscard]] Stance stanceOf(const Character& body, const Pose& pose, const Ground& ground);

}  // namespace ridgeline::game
