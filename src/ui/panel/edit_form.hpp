// The panel's brushes, and what is offered for a heightmap.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// The sliders for a brush's radius and strength.
void showBrushSize(Form& form, game::BrushSettings& brush);

void showEditing(Form& form, UiState& ui, const Status& status);

/// A window of its own, for a heightmap that has just been opened: reshaping, rivers, erosion and villages.
void showHeightmapOffer(Form& form, UiState& ui, const Status& status);

}  // namespace ridgeline::ui
