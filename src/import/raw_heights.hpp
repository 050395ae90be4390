// Which files another file may have us read as bare rows of numbers, which any bytes at all would pass for.
#pragma once

#include <filesystem>

namespace ridgeline::importer {

/// `folder` holds the file that asks. It may ask for `file` if that is named as raw heights are, or if it is a binary
/// file in or below `folder`, and is not hidden. Throws InputError if it cannot be read.
[[nodiscard]] bool mayHoldRawHeights(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace ridgeline::importer
