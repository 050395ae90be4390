// Opening whatever may hold a world. With a heightmap that can take seconds. Each call throws InputError.
#pragma once

#include "world/world_file.hpp"

namespace ridgeline::world {

/// `text` names a world file, a save, a photo or an export's JSON, or is itself a code or a pasted world file.
[[nodiscard]] Description describeWorld(std::string_view text);

[[nodiscard]] inline WorldSnapshot openWorld(std::string_view text, const Progress& progress = {}) {
    return snapshotOf(describeWorld(text), progress);
}

/// Reads a file dropped on the window. Returns nothing if it holds no world, and should be treated as a heightmap.
[[nodiscard]] std::optional<Description> describeDropped(const std::filesystem::path& path);

/// A new world on these heights, with the present seed and preset. `more` are further tiles.
[[nodiscard]] Description describeHeightmap(const std::filesystem::path& path, const World& present,
                                            const std::vector<std::filesystem::path>& more);

/// As openWorld, but anything else is taken for a heightmap, which keeps the present seed and preset.
[[nodiscard]] WorldSnapshot openDropped(const std::filesystem::path& path, const World& present,
                                        const std::vector<std::filesystem::path>& more = {},
                                        const Progress& progress = {});

}  // namespace ridgeline::world
