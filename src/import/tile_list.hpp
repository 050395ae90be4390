// The elevation files that some paths stand for: themselves, or those in folders and archives, by their names.
#pragma once

#include <filesystem>
#include <span>

#include "import/archives.hpp"

namespace ridgeline::importer {

inline constexpr std::size_t mostTiles = 400;
inline constexpr int deepestFolder = 8;   ///< Folders within the one that was named.
inline constexpr int deepestArchive = 4;  ///< Archives one within another, counting the outermost.
inline constexpr int mostFilesListed = 20'000;
inline constexpr std::uint64_t largestInnerArchives = std::uint64_t{2} << 30U;  ///< Bytes, for all of them together.

struct TileList {
    std::vector<SourceFile> files;
    std::vector<std::filesystem::path> onDisk;  ///< Those files, or the archives that hold them.
    std::vector<std::string> passedOver;  ///< The name of each that is not elevation, with the reason if it has one.

    /// One line that names them, or none.
    [[nodiscard]] std::vector<std::string> notes() const;
};

enum class Subfolders : std::uint8_t { searched, leftOut };

/// It finds at least one file. Throws InputError with the cause.
[[nodiscard]] TileList tilesIn(std::span<const std::filesystem::path> paths, Subfolders subfolders);

/// Whether a file only goes with an elevation file, as its header, its projection or its mask does.
[[nodiscard]] bool isCompanionFile(const std::filesystem::path& path);

}  // namespace ridgeline::importer
