// How the character carries its trunk, limbs and scarf. It is only drawn, and never affects movement.
#pragma once

#include "game/movement/character.hpp"
#include "models/figures/rig.hpp"

namespace ridgeline::game {

struct Pose {
    models::Rig rig;
    glm::dvec2 lean{0};  ///< Metres that the top is tipped, east and south, for each metre of height.
    double squashSpeed = 0;
    double gaitPhase = 0;  ///< The phase of the gait, from 0 to 1.
    double seconds = 0;
    double sinceChange = 0;  ///< Seconds in this mode of movement.
};

/// Returns the pose after one fixed step, in which the character went from `before` to `after`.
[[nodiscard]] Pose step(Pose pose, const Character& before, const Character& after, const Ground& ground);

/// Returns the pose of a character who has been in this state for a while.
[[nodiscard]] Pose settledPose(const Character& body, const Ground& ground);

}  // namespace ridgeline::game
