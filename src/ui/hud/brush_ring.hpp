// The brush's ring on the ground.
#pragma once

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// Draws the ring into the current ImGui window, if a brush is over the ground.
void showBrushRing(const Status& status);

}  // namespace ridgeline::ui
