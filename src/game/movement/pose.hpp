// How the character carries its trunk, limbs and scarf. All of it is drawn, and moves nothing.
#pragma once

#include "game/movement/character.hpp"
#include "models/figures/rig.hpp"

namespace ridgeline::game {

struct Pose {
    models::Rig rig;
    glm::dvec2 lean{0};  ///< Metres that the top is tipped, east and south, for each metre of height.
    double squashSpeed = 0;
    double strides = 0;
    double seconds = 0;
    double sinceChange = 0;  ///< Seconds in this mode of movement.
};

/// One fixed step on, in which the character went from `before` to `after`.
[[nodiscard]] Pose step(Pose pose, const Character& before, const Character& after, const Ground& ground);

/// That of a character who has been there a while.
[[nodiscard]] Pose settledPose(const Character& body, const Ground& ground);

}  // namespace ridgeline::game
