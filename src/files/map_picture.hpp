#pragma once

#include <filesystem>

#include "files/area.hpp"

namespace ridgeline::files {

/// Writes a PNG seen from above, with hill shading, region colours and water. Returns the share that is dry land.
double writeMap(const Terrain& terrain, const Area& area, const std::filesystem::path& target, const Effort& effort);

}  // namespace ridgeline::files
