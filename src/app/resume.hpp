// Decides what the game opens: a save, or the world that the flags describe.
#pragma once

#include "app/cli/options.hpp"
#include "save/save_store.hpp"

namespace ridgeline::app {

/// With no flag for a world, play carries on where the player stopped, and so it does on a heightmap that has been
/// played before. The view's flags still hold.
[[nodiscard]] Options resumed(Options options, save::SaveStore& storage);

}  // namespace ridgeline::app
