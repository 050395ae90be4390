// What is drawn over the land for the new moves, for talk and for a race.
#pragma once

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// A ring beside the character, while any is spent.
void showBreath(const Status& status);

void showSpeech(const UiState& ui);

/// The keys for whoever or whatever is at hand. Returns whether there were any.
bool showEncounterHints(const UiState& ui, const Status& status);

}  // namespace ridgeline::ui
