// From files of any kind to their numbers: picks the reader, and joins tiles.
#pragma once

#include "import/heightmap_readers.hpp"
#include "import/sidecar.hpp"
#include "import/tile_list.hpp"

namespace ridgeline::importer {

/// Picks the reader by the file's first bytes, unless it is a kind that has no header.
[[nodiscard]] DecodedHeightmap decodeInput(const HeightmapSource& source, const Input& input,
                                           const std::optional<Sidecar>& sidecar, const Progress& progress = {});

/// All that the source's paths stand for. Throws InputError with the cause.
[[nodiscard]] DecodedHeightmap decodeFiles(const HeightmapSource& source, const std::optional<Sidecar>& sidecar,
                                           Subfolders subfolders, const Progress& progress);

}  // namespace ridgeline::importer
