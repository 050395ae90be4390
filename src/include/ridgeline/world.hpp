// Opening what the game stores. Link ridgeline::world for this header.
#pragma once

#include <string>
#include <string_view>

#include "ridgeline/terrain.hpp"

namespace ridgeline {

struct StoredWorld {
    Terrain terrain;
    std::string text;  ///< A world file that opens to the same land from any folder.
};

/// `source` names a world file, a save, a photo or an export's JSON, or is itself a code or the text of a world file.
/// Edits come with it, and a heightmap that it names is read, which may take seconds. Throws InputError.
[[nodiscard]] StoredWorld loadWorld(std::string_view source);

}  // namespace ridgeline
