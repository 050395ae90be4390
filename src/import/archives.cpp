#include "import/archives.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/text.hpp"
#include "import/gdal/gdal_library.hpp"
#include "io/bytes.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

using GdalStream = std::unique_ptr<VSILFILE, int (*)(VSILFILE*)>;

GdalStream streamOf(const SourceFile& file) {
    GDAL_CALL(CPLErrorReset)();
    GdalStream stream{GDAL_CALL(VSIFOpenL)(file.path.c_str(), "rb"), GDAL_CALL(VSIFCloseL)};
    if (!stream) throwLastGdalError();
    return stream;
}

void requireUnpackedSize(std::uint64_t bytes) {
    if (bytes > maxUnpackedBytes)
        throw InputError{
            fmt::format("it unpacks to more than {} MB, which is the limit for an archive; unpack it first",
                        maxUnpackedBytes >> 20U)};
}

/// A gzip's last four bytes hold the size of what it unpacks to, but only modulo 4 GB, so `unpackedBytes` counts too.
void checkGzipSize(const SourceFile& file) {
    constexpr std::uint64_t bestDeflateRatio = 1032;
    const GdalStream stream = streamOf(file);
    GDAL_CALL(VSIFSeekL)(stream.get(), 0, SEEK_END);
    const std::uint64_t packedSize = GDAL_CALL(VSIFTellL)(stream.get());
    std::array<char, 4> trailer{};
    GDAL_CALL(VSIFSeekL)(stream.get(), packedSize - std::min(packedSize, std::uint64_t{trailer.size()}), SEEK_SET);
    GDAL_CALL(VSIFReadL)(trailer.data(), 1, trailer.size(), stream.get());
    std::ranges::reverse(trailer);
    const std::uint64_t size = io::bigEndian(trailer.data(), trailer.size());
    if (size / bestDeflateRatio > packedSize) throw InputError{"the file is cut off; fetch it again"};
    if (size > maxUnpackedBytes)
        throw InputError{fmt::format("it is cut off, or unpacks to more than {} MB, which is the limit for an archive",
                                     maxUnpackedBytes >> 20U)};
}

/// `header` is that of the zip's first file.
void requireReadableZip(std::string_view header) {
    constexpr std::size_t flagsAt = 6;
    constexpr unsigned encryptedFlag = 1U;
    constexpr std::size_t methodAt = 8;
    constexpr std::array<char, 5> unreadMethods{12, 14, 93, 95, 98};  // bzip2, LZMA, Zstandard, xz and PPMd.
    if (header.size() <= methodAt) return;
    if ((static_cast<unsigned char>(header[flagsAt]) & encryptedFlag) != 0)
        throw InputError{"it is a zip archive with a password; unpack it first"};
    if (std::ranges::count(unreadMethods, header[methodAt]) > 0)
        throw InputError{"it is a zip archive that is packed with something other than Deflate; unpack it first"};
}

bool isHiddenMember(const fs::path& member) {
    return std::ranges::any_of(member, [](const fs::path& part) {
        return (part != "." && part.string().starts_with('.')) || part == "__MACOSX";
    });
}

}  // namespace

std::string readFirstBytes(const SourceFile& file, std::size_t most) {
    // "/vsi" begins the paths of GDAL's virtual file systems, such as the inside of a zip.
    if (!file.path.starts_with("/vsi")) return io::firstBytesOf(file.path, most);
    const GdalStream stream = streamOf(file);
    std::string bytes;
    std::vector<char> piece(std::min(most, std::size_t{1} << 20U));
    while (const std::size_t count =
               GDAL_CALL(VSIFReadL)(piece.data(), 1, std::min(piece.size(), most - bytes.size()), stream.get()))
        bytes.append(piece.data(), count);
    if (GDAL_CALL(CPLGetLastErrorType)() == CE_Failure) throwLastGdalError();
    return bytes;
}

std::string unpackedBytes(const SourceFile& file) {
    std::string bytes = readFirstBytes(file, maxUnpackedBytes + 1);
    requireUnpackedSize(bytes.size());
    return bytes;
}

std::uint64_t checkedUnpackedSize(const SourceFile& file) {
    VSIStatBufL facts{};
    const auto size = GDAL_CALL(VSIStatL)(file.path.c_str(), &facts) == 0 ? facts.st_size : 0;
    requireUnpackedSize(static_cast<std::uint64_t>(size));
    return static_cast<std::uint64_t>(size);
}

std::optional<SourceFile> insideGzip(const SourceFile& file) {
    constexpr std::string_view gzipSignature = "\x1f\x8b\x08";
    if (readFirstBytes(file, gzipSignature.size()) != gzipSignature) return std::nullopt;
    checkGzipSize(file);
    const fs::path name{file.name};
    return SourceFile{.name = lowered(name.extension().string()) == ".gz" ? name.stem().string() : file.name,
                      .path = "/vsigzip/" + file.path,
                      .isInArchive = true,
                      .nestingDepth = file.nestingDepth};
}

std::optional<std::vector<SourceFile>> insideArchive(const SourceFile& file) {
    constexpr std::size_t tarMarkAt = 257;
    const std::string start = readFirstBytes(file, tarMarkAt + 5);
    const bool zip = start.starts_with("PK\3\4");
    if (!zip && (start.size() <= tarMarkAt || start.substr(tarMarkAt) != "ustar")) return std::nullopt;
    if (zip) requireReadableZip(start);
    const std::string root = fmt::format("{}{{{}}}", zip ? "/vsizip/" : "/vsitar/", file.path);
    const std::unique_ptr<char*, void (*)(char**)> names{GDAL_CALL(VSIReadDirRecursive)(root.c_str()),
                                                         GDAL_CALL(CSLDestroy)};
    if (!names) throw InputError{"the archive is cut off; fetch it again"};
    std::vector<SourceFile> members;
    for (char** name = names.get(); *name != nullptr; ++name) {
        const fs::path member{*name};
        if (member.has_filename() && !isHiddenMember(member))
            members.push_back({.name = member.filename().string(),
                               .path = root + '/' + member.generic_string(),
                               .isInArchive = true,
                               .nestingDepth = file.nestingDepth + 1});
    }
    return members;
}

}  // namespace ridgeline::importer
