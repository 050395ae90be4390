// Where each system keeps a user's things. Nothing here makes a folder. Each is empty if the user has no home.
#pragma once

#include <filesystem>

namespace ridgeline::platform {

[[nodiscard]] std::filesystem::path homeFolder();

/// RIDGELINE_HOME, if it is set, takes the place of the system's own folders for these six.
[[nodiscard]] std::filesystem::path savesFolder();
[[nodiscard]] std::filesystem::path settingsFolder();
[[nodiscard]] std::filesystem::path photosFolder();
[[nodiscard]] std::filesystem::path heightmapLocationsFolder();
[[nodiscard]] std::filesystem::path startsFolder();
[[nodiscard]] std::filesystem::path logFile();

}  // namespace ridgeline::platform
