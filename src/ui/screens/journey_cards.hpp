// The cards at a journey's two ends.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// A first game's choice of Journey or Sandbox.
void showWelcome(Form& form, UiState& ui);

void showEnding(Form& form, UiState& ui, const Status& status);

}  // namespace ridgeline::ui
