// A walk, as a line over the ground with a post at each waypoint.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

struct Trail {
    double stride = 0;               ///< Metres from point to point. A longer step is a gap.
    std::vector<glm::dvec3> points;  ///< On the ground.
    std::vector<glm::dvec3> posts;
    Colour colour{0.9f, 0.04f, 0.35f};
};

/// Draws the trail with a width that grows with distance, so that it stays about as wide on screen.
void drawTrail(SceneryFrame& frame, const Trail& trail);

}  // namespace ridgeline::models
