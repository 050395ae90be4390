// The screen that lists places found, gifts and records.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

/// The records, the way back to the last beacon, and every place that is known. Picking one shows it on the map.
void showJournal(Form& form, UiState& ui, const Status& status, const std::function<void()>& showLogbook);

}  // namespace ridgeline::ui
