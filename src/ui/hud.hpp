#pragma once

#include "ui/model.hpp"

namespace ridgeline::ui {

/// What lies over the view: the first hint, notices, the speed of flight and the list of keys.
void showHud(const Choices& choices, const Status& status);

}  // namespace ridgeline::ui
