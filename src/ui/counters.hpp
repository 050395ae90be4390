#pragma once

#include "ui/model.hpp"

namespace ridgeline::ui {

/// The panel's figures: for the frame, for each level of detail and for each pass.
void showCounters(const Status& status);

}  // namespace ridgeline::ui
