// Brings the saves of formats 1 and 2 into the list of worlds.
#pragma once

#include "save/save_folder.hpp"

namespace ridgeline::save {

/// Each file of the `edited` folder becomes a save, and so does a journey that a slider has hidden. It can be stopped
/// at any point and run again, and it writes nothing where there is nothing to do.
void migrateSaves(const SaveFolder& folder);

}  // namespace ridgeline::save
