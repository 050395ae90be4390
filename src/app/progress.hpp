#pragma once

#include <string>

#include "files/area.hpp"

namespace ridgeline::app {

/// Shows a percentage on standard error, if that is a terminal and the work outlasts half a second.
[[nodiscard]] files::Progress progressOnTerminal(std::string label);

/// From here on, Ctrl+C makes the next report of progress throw, so that partial files are removed.
void stopCleanlyOnInterrupt();

/// Whether that has happened, or the system has asked the program to end.
[[nodiscard]] bool wasInterrupted();

}  // namespace ridgeline::app
