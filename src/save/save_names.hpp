// The names of the files in the folder of saves.
//
// The first save of a seed is PRESET_SEED.toml, or on a heightmap PRESET_SEED_DIGEST.toml. Each further one has
// +SUFFIX before its ending. Its picture has the same name, but ends in .png.
#pragma once

#include "world/world_file.hpp"

namespace ridgeline::save {

inline constexpr std::string_view saveEnding = ".toml";

[[nodiscard]] std::string firstSaveName(const world::Description& description);
[[nodiscard]] std::string suffixedSaveName(const world::Description& description, std::uint64_t suffix);
[[nodiscard]] std::string pictureNameOf(const std::string& saveName);

/// The seed and preset that a save's name stands for, if it is such a name. If it has a digest, so does this.
[[nodiscard]] std::optional<world::Description> descriptionFromFileName(std::string_view saveName);

}  // namespace ridgeline::save
