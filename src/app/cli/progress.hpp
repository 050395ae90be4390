// A long command's progress on the terminal, and cancelling it with Ctrl-C.
#pragma once

#include <string>

#include "core/progress.hpp"

namespace ridgeline::app {

/// Shows a percentage, and the time left, on standard error, if that is a terminal and the work outlasts half a second.
/// After platform::installInterruptHandlers, Ctrl+C makes it throw, so that partial files are removed, and say
/// `interruptionNote`.
[[nodiscard]] Progress progressOnTerminal(std::string label, std::string interruptionNote = "nothing was written");

}  // namespace ridgeline::app
