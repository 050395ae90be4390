// What is drawn over the land for climbing, sailing and sliding, for talk and for a race.
#pragma once

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// Draws the climbing stamina that is left as a ring beside the character, unless it is full.
void showStamina(const Status& status);

void showSpeech(const UiState& ui);

/// Shows the keys for the nearby person, course or move. Returns whether there were any.
bool showEncounterHints(const UiState& ui, const Status& status);

}  // namespace ridgeline::ui
