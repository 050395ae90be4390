// The files inside zip, tar and gzip archives, which GDAL reads in place. Each call throws InputError with the cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ridgeline::importer {

inline constexpr std::size_t maxUnpackedBytes = std::size_t{256} << 20U;  ///< Bytes, for each file in an archive.

/// A file on the disk, or inside an archive.
struct SourceFile {
    std::string name;  ///< With no folder.
    std::string path;  ///< As GDAL takes it.
    bool isInArchive = false;
    int nestingDepth = 0;  ///< How many folders and archives lie between it and the path that the user named.
};

/// At most `most` bytes from its start. GDAL is loaded only for one that is packed.
[[nodiscard]] std::string readFirstBytes(const SourceFile& file, std::size_t most);

/// All of one that is packed.
[[nodiscard]] std::string unpackedBytes(const SourceFile& file);

/// The file's unpacked size in bytes. Throws if that is more than `maxUnpackedBytes`.
[[nodiscard]] std::uint64_t checkedUnpackedSize(const SourceFile& file);

/// The one file inside a gzip, or nothing if `file` is not one.
[[nodiscard]] std::optional<SourceFile> insideGzip(const SourceFile& file);

/// The files inside a zip or a tar, without the hidden ones, or nothing if `file` is neither.
[[nodiscard]] std::optional<std::vector<SourceFile>> insideArchive(const SourceFile& file);

}  // namespace ridgeline::importer
