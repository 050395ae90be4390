// A save: a world file, then the journal in tables, then a checksum of it all in a last comment.
#pragma once

#include "game/journal/journal.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {

inline constexpr std::size_t largestSave =
    world::largestEditedFile + (std::size_t{8} << 20U);  ///< With some 70,000 places.

struct Save {
    world::Description description;
    game::Journal journal;
};

[[nodiscard]] std::string saveText(const world::WorldSnapshot& snapshot, const game::Journal& journal);

[[nodiscard]] std::string withChecksum(const std::string& text);

/// Throws NewerFormat for a save that is whole but not understood, and InputError for a damaged one.
[[nodiscard]] Save readSave(std::string_view bytes, const std::string& source);

/// Its file's name, from the preset, the seed and the heightmap's land. Sliders do not change it.
[[nodiscard]] std::string saveName(const world::World& world);

/// The seed and preset that such a name stands for, if it has no heightmap.
[[nodiscard]] std::optional<world::Description> namedBy(std::string_view saveName);

}  // namespace ridgeline::save
