#pragma once

#include "files/export_job.hpp"

namespace ridgeline::files {

/// Writes a layer in the format that the file's ending names. `water` is the depth, 0 on dry land.
void exportLayer(const Terrain& terrain, const Area& area, Layer layer, const std::filesystem::path& target,
                 const Effort& effort);

}  // namespace ridgeline::files
