// The log that a player can send when the game fails.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace ridgeline::app {

/// Writes the failure, its details, the game's version and all that is known of the graphics driver, over any earlier
/// log. Returns the file, unless it could not be written.
std::optional<std::filesystem::path> writeFailureLog(std::string_view failure, std::string_view details);

}  // namespace ridgeline::app
