// Limits which files an untrusted file may have us read as raw heights, since any bytes would pass for those.
#pragma once

#include <filesystem>

namespace ridgeline::importer {

/// Whether a file in `folder` may name `file` as raw heights. It may if `file` has a raw heightmap's extension, or is a
/// binary file in or below `folder` that is not hidden. Throws InputError if it cannot be read.
[[nodiscard]] bool mayHoldRawHeights(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace ridgeline::importer
