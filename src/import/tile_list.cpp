#include "import/tile_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "core/text.hpp"
#include "import/gdal/gdal_library.hpp"
#include "io/bytes.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 18> surveyEndings{".hgt", ".tif", ".tiff", ".asc",  ".flt", ".bil",
                                                         ".dem", ".xyz", ".img",  ".dt0",  ".dt1", ".dt2",
                                                         ".bt",  ".jp2", ".grd",  ".sdat", ".zip", ".gz"};
constexpr std::array<std::string_view, 10> otherEndings{".vrt", ".png", ".jpg", ".jpeg", ".webp",
                                                        ".exr", ".pgm", ".r16", ".r32",  ".raw"};
constexpr std::array<std::string_view, 9> companionEndings{".json", ".hdr", ".prj", ".tfw", ".xml",
                                                           ".ovr",  ".msk", ".stx", ".aux"};
/// The masks and counts that come with ASTER's, ALOS's and Copernicus's tiles.
constexpr std::array<std::string_view, 7> companionMarks{"_num", "_msk", "_stk", "_wbm", "_edm", "_flm", "_hem"};

std::string endingOf(const fs::path& path) { return lowered(path.extension().string()); }

/// Pictures beside surveys are previews, and a VRT beside them only lists them.
std::vector<fs::path> elevationFilesAmong(std::vector<fs::path> paths) {
    std::erase_if(
        paths, [](const fs::path& path) { return path.filename().string().starts_with('.') || isCompanionFile(path); });
    const auto isSurvey = [](const fs::path& path) {
        return std::ranges::count(surveyEndings, endingOf(path)) > 0 || lowered(path.filename().string()) == "hdr.adf";
    };
    const bool surveys = std::ranges::any_of(paths, isSurvey);
    std::erase_if(paths, [&](const fs::path& path) {
        return surveys ? !isSurvey(path) : std::ranges::count(otherEndings, endingOf(path)) == 0;
    });
    if (paths.empty()) throw InputError{"it holds no elevation file, or is cut off"};
    if (paths.size() > mostTiles)
        throw InputError{fmt::format("it holds {} tiles, and the limit is {}", paths.size(), mostTiles)};
    std::ranges::sort(paths);
    return paths;
}

void requireUnpackedSize(std::uint64_t bytes) {
    if (bytes > largestUnpacked)
        throw InputError{
            fmt::format("it unpacks to more than {} MB, which is the limit for an archive; unpack it first",
                        largestUnpacked >> 20U)};
}

std::vector<TileFile> tilesInZip(const fs::path& path) {
    const std::string archive = "/vsizip/{" + fs::absolute(path).string() + "}/";
    const std::unique_ptr<char*, void (*)(char**)> names{GDAL_CALL(VSIReadDirRecursive)(archive.c_str()),
                                                         GDAL_CALL(CSLDestroy)};
    std::vector<fs::path> members;
    for (char** name = names.get(); name != nullptr && *name != nullptr; ++name) members.emplace_back(*name);
    std::vector<TileFile> tiles;
    for (const fs::path& member : elevationFilesAmong(members)) {
        if (endingOf(member) == ".zip" || endingOf(member) == ".gz")
            throw InputError{"it holds another archive; unpack it first"};
        tiles.push_back({member.filename().string(), archive + member.generic_string(), true});
        VSIStatBufL facts{};
        if (GDAL_CALL(VSIStatL)(tiles.back().path.c_str(), &facts) == 0)
            requireUnpackedSize(static_cast<std::uint64_t>(facts.st_size));
    }
    return tiles;
}

/// Its last four bytes hold the size of what it unpacks to, but only modulo 4 GB, so `unpackedBytes` counts too.
TileFile tileInGzip(const fs::path& path) {
    std::ifstream file{path, std::ios::binary};
    std::array<char, 4> size{};
    file.seekg(-4, std::ios::end).read(size.data(), size.size());
    std::ranges::reverse(size);
    // Deflate packs no more than 1032 bytes into one.
    if (io::bigEndian(size.data(), 4) / 1032 > fs::file_size(path)) throw InputError{"the file is cut off"};
    if (io::bigEndian(size.data(), 4) > largestUnpacked)
        throw InputError{fmt::format("it is cut off, or unpacks to more than {} MB, which is the limit for an archive",
                                     largestUnpacked >> 20U)};
    return {(endingOf(path) == ".gz" ? path.stem() : path.filename()).string(),
            "/vsigzip/" + fs::absolute(path).string(), true};
}

std::vector<TileFile> tilesInFile(const fs::path& path) {
    const std::string ending = endingOf(path);
    // Rows of numbers may begin with any bytes.
    const bool headerless = ending == ".r16" || ending == ".r32" || ending == ".raw" || ending == ".hgt" ||
                            ending == ".flt" || ending == ".bil";
    const std::string start = io::firstBytesOf(path, 4);
    if (!headerless && start == "PK\3\4") return tilesInZip(path);
    if (!headerless && start.starts_with("\x1f\x8b\x08")) return {tileInGzip(path)};
    return {{path.filename().string(), fs::absolute(path).string()}};
}

}  // namespace

bool isCompanionFile(const fs::path& path) {
    const std::string stem = lowered(path.stem().string());
    return std::ranges::count(companionEndings, endingOf(path)) > 0 ||
           std::ranges::any_of(companionMarks, [&](std::string_view mark) { return stem.ends_with(mark); });
}

std::vector<TileFile> tilesIn(const fs::path& path) {
    if (!fs::is_directory(path)) return tilesInFile(path);
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator{path}) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::vector<TileFile> tiles;
    for (const fs::path& file : elevationFilesAmong(files)) {
        try {
            std::ranges::move(tilesInFile(file), std::back_inserter(tiles));
        } catch (const InputError& error) {
            throw InputError{file.filename().string() + ": " + error.what()};
        }
    }
    return tiles;
}

std::string unpackedBytes(const TileFile& file) {
    GDAL_CALL(CPLErrorReset)();
    const std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> stream{GDAL_CALL(VSIFOpenL)(file.path.c_str(), "rb"),
                                                               GDAL_CALL(VSIFCloseL)};
    if (!stream) refuseAsGdalDid();
    std::string bytes;
    std::vector<char> piece(std::size_t{1} << 20U);
    while (const std::size_t count = GDAL_CALL(VSIFReadL)(piece.data(), 1, piece.size(), stream.get())) {
        requireUnpackedSize(bytes.size() + count);
        bytes.append(piece.data(), count);
    }
    if (GDAL_CALL(CPLGetLastErrorType)() == CE_Failure) refuseAsGdalDid();
    return bytes;
}

}  // namespace ridgeline::importer
