// What a command tells the user of its world before it begins.
#pragma once

#include "app/cli/options.hpp"

namespace ridgeline::app {

/// What had to be assumed or left out, the keys that can do nothing, and the seed if the user did not give it.
void printNotes(const Options& options);

}  // namespace ridgeline::app
