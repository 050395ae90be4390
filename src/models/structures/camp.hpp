// The camp that a player pitches on a journey.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

/// Draws a small ridge tent with a pennant and a fire. `foot` is the ground where the player sat to pitch it.
void drawCamp(SceneryFrame& frame, const glm::dvec3& foot);

}  // namespace ridgeline::models
