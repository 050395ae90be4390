// The screen of settings and key bindings.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// Shows the choice of quality. The panel has this row too.
void showQuality(Form& form, render::GraphicsSettings& graphics, game::Settings& settings);

/// Sends whichever of the two a form has changed from what `status` shows.
void sendChanges(UiState& ui, const Status& status, const render::GraphicsSettings& graphics,
                 const game::Settings& settings);

/// All that is remembered of how the player likes to play.
void showSettings(Form& form, UiState& ui, const Status& status);

}  // namespace ridgeline::ui
