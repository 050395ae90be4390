// The cards at a journey's two ends.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// A first game's choice of Journey or Sandbox.
void showWelcome(Form& form, UiState& ui, const Status& status);

/// Lists the time of each leg that has been finished.
void showSplits(const game::Journey& journey);

/// The buttons that save a ghost and, once the fire is lit, begin a harder journey.
void showWaysOn(Form& form, UiState& ui, const game::Journey& journey);

void showEnding(Form& form, UiState& ui, const Status& status);

}  // namespace ridgeline::ui
