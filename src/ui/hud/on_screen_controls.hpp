// The stick and buttons with which the game is played by a pointer alone, such as a finger on a touch screen.
#pragma once

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// The width that they take at each side of the screen during play.
inline constexpr float onScreenControlsEms = 10;

/// Lays out the controls for the screen that is open, and puts what is done with them in `ui.pointerControls`.
void showOnScreenControls(UiState& ui, const Status& status);

/// Names the buttons in place of their keys, for the hints.
[[nodiscard]] input::KeyLabels onScreenLabels();

}  // namespace ridgeline::ui
