#pragma once

#include "app/options.hpp"
#include "files/storage.hpp"

namespace ridgeline::app {

/// With no flag for a world, play carries on where the player stopped, but for what the view's flags say.
/// Prints the seed if the user did not give it.
[[nodiscard]] Options resumed(Options options, files::Storage& storage);

}  // namespace ridgeline::app
