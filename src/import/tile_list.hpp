// The elevation files that some paths stand for: themselves, or those in a folder or an archive.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ridgeline::importer {

inline constexpr std::size_t mostTiles = 400;
inline constexpr std::size_t largestUnpacked = std::size_t{256} << 20U;  ///< Bytes, for each file in an archive.

struct TileFile {
    std::string name;  ///< With no folder.
    std::string path;  ///< As GDAL takes it.
    bool packed = false;
};

/// Throws InputError with the cause.
[[nodiscard]] std::vector<TileFile> tilesIn(const std::filesystem::path& path);

/// Of one that is packed. Throws InputError.
[[nodiscard]] std::string unpackedBytes(const TileFile& file);

/// Whether a file only goes with an elevation file, as its header, its projection or its mask does.
[[nodiscard]] bool isCompanionFile(const std::filesystem::path& path);

}  // namespace ridgeline::importer
