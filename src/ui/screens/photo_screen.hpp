// The controls of the photo mode.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// The hour, the weather and the season. The panel has these too.
void showSkyRows(Form& form, UiState& ui, const game::Environment& environment);

/// A window at the side, and the keys along the bottom.
void showPhotoControls(Form& form, UiState& ui, const Status& status, std::optional<input::Action> menuKey);

}  // namespace ridgeline::ui
