// Ghost files. A ghost is the record of how one journey was travelled, which another player can race.
//
// It is TOML: the code of the journey's world, its start, grade and mountain, and then its splits and its trace.
#pragma once

#include <filesystem>

#include "game/commands.hpp"

namespace ridgeline::save {

inline constexpr std::string_view ghostEnding = ".ghost";

/// Whether a file is named as a ghost is. A mail program or an editor may have added ".txt".
[[nodiscard]] bool isGhostFile(const std::filesystem::path& path);

/// `world` is the journey's. An empty `target` is a new name in the folder for photos. Returns the file's path.
std::filesystem::path writeGhost(std::filesystem::path target, const world::World& world, const game::Journey& journey);

/// Returns the command that begins the same journey, with the ghost to race. Throws InputError.
[[nodiscard]] game::commands::BeginJourney readGhost(const std::filesystem::path& path, const Progress& progress = {});

}  // namespace ridgeline::save
