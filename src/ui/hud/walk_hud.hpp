// The names of a recorded walk's waypoints, over the land.
#pragma once

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// Labels the nearest few waypoints that are in the picture.
void showWaypointNames(const Status& status);

}  // namespace ridgeline::ui
