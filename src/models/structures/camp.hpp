// The camp that a player pitches on a journey.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

struct CampView {
    glm::dvec3 foot;      ///< The ground where the player sat to pitch it.
    glm::dvec2 slope{0};  ///< Rise over run, eastward and southward.
};

/// Draws a small ridge tent with a pennant and a fire.
void drawCamp(SceneryFrame& frame, const CampView& camp);

}  // namespace ridgeline::models
