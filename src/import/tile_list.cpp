#include "import/tile_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text.hpp"
#include "import/file_kind.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr auto surveyEndings =
    std::to_array<std::string_view>({".hgt", ".tif", ".tiff", ".asc", ".flt", ".bil",  ".dem", ".xyz", ".img", ".dt0",
                                     ".dt1", ".dt2", ".bt",   ".jp2", ".grd", ".sdat", ".zip", ".gz",  ".tar", ".tgz"});
constexpr auto pictureEndings =
    std::to_array<std::string_view>({".vrt", ".png", ".jpg", ".jpeg", ".webp", ".exr", ".pgm", ".r16", ".r32", ".raw"});
constexpr auto textEndings = std::to_array<std::string_view>({".csv", ".txt"});
constexpr auto headerlessEndings = std::to_array<std::string_view>({".r16", ".r32", ".raw", ".hgt", ".flt", ".bil"});
constexpr auto companionEndings =
    std::to_array<std::string_view>({".json", ".hdr", ".prj", ".xml", ".ovr", ".msk", ".stx", ".aux", ".tfw", ".tifw",
                                     ".pgw", ".pngw", ".jgw", ".jpgw", ".wld", ".sgrd"});
/// The masks and counts that come with ASTER's, ALOS's and Copernicus's tiles.
constexpr auto companionMarks =
    std::to_array<std::string_view>({"_num", "_msk", "_stk", "_wbm", "_edm", "_flm", "_hem"});

bool endsAsOneOf(const fs::path& name, std::span<const std::string_view> endings) {
    return std::ranges::count(endings, lowered(name.extension().string())) > 0;
}

/// Only the files of the first rank that is present are read. Pictures beside surveys are previews, a VRT beside them
/// only lists them, and text beside either is a description.
enum class Rank : std::uint8_t { survey, picture, text, other };

Rank rankOf(const SourceFile& file) {
    if (isCompanionFile(file.name)) return Rank::other;
    if (endsAsOneOf(file.name, surveyEndings) || lowered(file.name) == "hdr.adf") return Rank::survey;
    if (endsAsOneOf(file.name, pictureEndings)) return Rank::picture;
    return endsAsOneOf(file.name, textEndings) ? Rank::text : Rank::other;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than deepestFolder and deepestArchive
class TileSearch {
public:
    explicit TileSearch(Subfolders subfolders) : subfolders_(subfolders) {}

    void add(const fs::path& path) {
        const std::size_t before = list.files.size();
        if (fs::is_directory(path)) {
            std::vector<SourceFile> files;
            listFolder(fs::absolute(path), /*depth=*/0, files);
            addBestOf(std::move(files), /*archiveDepth=*/0);
        } else {
            addFile({path.filename().string(), fs::absolute(path).string()}, /*archiveDepth=*/0);
        }
        if (list.files.size() == before) refuseEmpty();
    }

    TileList list;

private:
    void countListed(std::size_t files) {
        listed_ += files;
        if (listed_ > mostFilesListed)
            throw InputError{fmt::format("it holds more than {} files; name the folder of the tiles", mostFilesListed)};
    }

    void listFolder(const fs::path& folder, int depth, std::vector<SourceFile>& files) {
        std::error_code ignored;
        // A link may lead back to a folder that has been listed.
        if (!visited_.insert(fs::canonical(folder, ignored)).second && depth > 0) return;
        for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
            countListed(1);
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "__MACOSX") continue;
            if (entry.is_regular_file(ignored)) {
                files.push_back(
                    {.name = name, .path = entry.path().string(), .isInArchive = false, .nestingDepth = depth + 1});
            } else if (!entry.is_directory(ignored) || subfolders_ == Subfolders::leftOut) {
                list.passedOver.push_back(name);
            } else if (depth == deepestFolder) {
                list.passedOver.push_back(fmt::format("{} (more than {} folders deep)", name, deepestFolder));
            } else {
                listFolder(entry.path(), depth + 1, files);
            }
        }
    }

    /// Adds the files of the best rank that yields any, and passes over the rest. `archiveDepth` is how many archives
    /// deep they lie.
    void addBestOf(std::vector<SourceFile> files, int archiveDepth) {
        std::ranges::sort(files, {}, &SourceFile::path);
        const std::size_t before = list.files.size();
        for (const Rank rank : {Rank::survey, Rank::picture, Rank::text, Rank::other}) {
            const bool wanted = rank != Rank::other && list.files.size() == before;
            for (const SourceFile& file : files) {
                if (rankOf(file) == rank) wanted ? addMember(file, archiveDepth) : passOver(file);
            }
        }
    }

    /// Records a file as skipped, for the note to the user, unless it is only a header or the like.
    void passOver(const SourceFile& file) {
        if (endsAsOneOf(file.name, companionEndings) || lowered(file.name).ends_with(".adf")) return;
        list.passedOver.push_back(file.name);
        if (!firstPassedOver_) firstPassedOver_ = file;
    }

    void addMember(const SourceFile& file, int archiveDepth) try {
        if (file.isInArchive) std::ignore = checkedUnpackedSize(file);
        addFile(file, archiveDepth);
    } catch (const InputError& error) {
        throw InputError{file.name + ": " + error.what()};
    }

    /// Adds a file as a tile, or if it is an archive, the best of what it holds.
    void addFile(const SourceFile& file, int archiveDepth) {
        if (!file.isInArchive) list.onDisk.emplace_back(file.path);
        // Rows of numbers may begin with any bytes.
        const bool mayBeArchive = !endsAsOneOf(file.name, headerlessEndings);
        const std::optional<SourceFile> unzipped = mayBeArchive ? insideGzip(file) : std::nullopt;
        const auto members = mayBeArchive && !unzipped ? insideArchive(file) : std::nullopt;
        if (!unzipped && !members) {
            list.files.push_back(file);
            if (list.files.size() <= mostTiles) return;
            throw InputError{fmt::format("it makes more than {} tiles, which is the limit", mostTiles)};
        }
        requireRoomForArchive(file, archiveDepth);
        if (unzipped) {
            addFile(*unzipped, archiveDepth + 1);
        } else {
            countListed(members->size());
            addBestOf(*members, archiveDepth + 1);
        }
    }

    void requireRoomForArchive(const SourceFile& file, int archiveDepth) {
        if (archiveDepth == deepestArchive)
            throw InputError{fmt::format("archives are opened only {} deep; unpack the outer ones", deepestArchive)};
        if (archiveDepth > 0) innerBytes_ += checkedUnpackedSize(file);
        if (innerBytes_ > largestInnerArchives)
            throw InputError{fmt::format("the archives inside others come to more than {} GB; unpack the outer one",
                                         largestInnerArchives >> 30U)};
    }

    [[noreturn]] void refuseEmpty() const {
        if (!firstPassedOver_) throw InputError{"it holds no elevation file"};
        const SourceFile& file = *firstPassedOver_;
        throw InputError{fmt::format(
            "it holds no elevation file. {}: {}", file.name,
            WrongKindOfFile{readFirstBytes(file, bytesToIdentifyFile), file.name, FileUse::heights}.what())};
    }

    Subfolders subfolders_;
    std::set<fs::path> visited_;
    std::optional<SourceFile> firstPassedOver_;
    std::size_t listed_ = 0;
    std::uint64_t innerBytes_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<std::string> TileList::notes() const {
    constexpr std::size_t mostNamed = 8;
    if (passedOver.empty()) return {};
    const std::span named = std::span{passedOver}.first(std::min(passedOver.size(), mostNamed));
    const std::size_t rest = passedOver.size() - named.size();
    return {fmt::format("passed over, as not the land's elevation: {}{}", fmt::join(named, ", "),
                        rest > 0 ? fmt::format(", and {} more", rest) : "")};
}

bool isCompanionFile(const fs::path& path) {
    const std::string stem = lowered(path.stem().string());
    return endsAsOneOf(path, companionEndings) ||
           std::ranges::any_of(companionMarks, [&](std::string_view mark) { return stem.ends_with(mark); });
}

TileList tilesIn(std::span<const fs::path> paths, Subfolders subfolders) {
    TileSearch search{subfolders};
    for (const fs::path& path : paths) search.add(path);
    return std::move(search.list);
}

}  // namespace ridgeline::importer
