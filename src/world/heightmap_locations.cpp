#include "world/heightmap_locations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/hash.hpp"
#include "import/raw_heights.hpp"
#include "io/atomic_file_store.hpp"
#include "platform/folders.hpp"

namespace ridgeline::world {
namespace {

namespace fs = std::filesystem;

using importer::HeightmapSource;
using SharedHeightmap = std::shared_ptr<const importer::Heightmap>;

constexpr std::size_t largestLocation = std::size_t{2} << 20U;  ///< Bytes: the paths of the most tiles.

/// The name of the file that records a heightmap's paths. In that file, each path ends with a zero byte.
std::string locationName(const HeightmapSource& source, std::uint64_t digest) {
    const std::string name = sharedNameOf(source.path);
    return fmt::format("{:016x}", hashOf(digest, name));
}

bool allExist(const HeightmapSource& source) {
    std::error_code ignored;
    return std::ranges::all_of(source.paths(), [&](const fs::path& path) { return fs::exists(path, ignored); });
}

/// The same source, at the paths that this machine remembers for it, if its files are still there.
std::optional<HeightmapSource> atRememberedPaths(HeightmapSource source, std::uint64_t digest) try {
    const io::AtomicFileStore store{platform::heightmapLocationsFolder()};
    std::istringstream text{store.read(locationName(source, digest), largestLocation).value_or("")};
    std::vector<fs::path> paths;
    for (std::string path; std::getline(text, path, '\0');) paths.emplace_back(path);
    if (paths.size() != source.paths().size()) return std::nullopt;
    source.path = paths.front();
    source.extraPaths.assign(paths.begin() + 1, paths.end());
    return allExist(source) ? std::optional{source} : std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

/// Loads the heightmap, and returns null unless that succeeds and its heights have the given digest.
SharedHeightmap loadIfDigestMatches(const HeightmapSource& source, std::optional<std::uint64_t> digest,
                                    const Progress& progress) try {
    SharedHeightmap heightmap = digest ? importer::loadHeightmap(source, digest, progress) : nullptr;
    return heightmap && heightmap->digest == digest ? heightmap : nullptr;
} catch (const InputError&) {
    return nullptr;
}

/// With `heightmap_raw`, any file at all would pass for heights, and a photo of them would show what it holds.
bool mayReadPrivateFile(const Description& description) {
    const HeightmapSource& source = description.heightmap;
    if (!source.raw || !description.untrustedFolder) return false;
    return !std::ranges::all_of(source.paths(), [&](const fs::path& path) {
        return importer::mayHoldRawHeights(path, *description.untrustedFolder);
    });
}

}  // namespace

std::string sharedNameOf(const fs::path& path) {
    // The home folder's name is the user's own.
    std::error_code ignored;
    return !path.has_filename() || fs::equivalent(path, platform::homeFolder(), ignored) ? "."
                                                                                         : path.filename().string();
}

void rememberLocation(const importer::Heightmap& heightmap) try {
    const io::AtomicFileStore store{platform::heightmapLocationsFolder()};
    const std::string name = locationName(heightmap.source, heightmap.digest);
    std::string text;
    for (const fs::path& path : heightmap.source.paths()) text += path.string() + '\0';
    if (store.read(name, largestLocation) == text) return;
    const platform::FolderLock lock = store.lockFolder();
    store.replace(name, text);
} catch (const std::runtime_error&) {
    return;
}

void locateHeightmap(Description& description) {
    if (!description.heightmapDigest || allExist(description.heightmap)) return;
    if (const std::optional<HeightmapSource> elsewhere =
            atRememberedPaths(description.heightmap, *description.heightmapDigest)) {
        description.heightmap = *elsewhere;
        description.untrustedFolder.reset();
    }
}

SharedHeightmap openHeightmapOf(const Description& description, const Progress& progress) {
    const HeightmapSource& named = description.heightmap;
    // The digest is a hash of the heights that the world was stored with. `untrustedFolder` is set if someone else may
    // have written the description, and `shared` if it names its heightmap with no folder.
    const std::optional<std::uint64_t> digest = description.heightmapDigest;
    const bool found = allExist(named);
    if (digest && description.untrustedFolder && (description.shared || !found)) {
        if (const std::optional<HeightmapSource> elsewhere = atRememberedPaths(named, *digest)) {
            // Beside a shared file there may be another of the same name, such as an export of that very land.
            const SharedHeightmap beside = found ? loadIfDigestMatches(named, digest, progress) : nullptr;
            return beside ? beside : importer::loadHeightmap(*elsewhere, digest, progress);
        }
    }
    if (!found && description.shared) {
        throw InputError{
            fmt::format("cannot read {}: it is this world's heightmap; put it there, or name it with --heightmap",
                        named.path.string())};
    }
    if (!found || !mayReadPrivateFile(description)) return importer::loadHeightmap(named, digest, progress);
    // A matching digest shows that the file's author already has these heights, so nothing is revealed.
    if (SharedHeightmap known = loadIfDigestMatches(named, digest, progress)) return known;
    throw InputError{fmt::format(
        "this world would read {} as rows of numbers, and only elevation files are read; if it is one, name it with "
        "--heightmap too",
        named.path.string())};
}

SharedHeightmap openOwnCopy(const Description& description, const OwnHeightmaps& own) {
    const HeightmapSource& wanted = description.heightmap;
    if (wanted.path.empty()) return nullptr;
    const std::optional<std::uint64_t> digest = description.heightmapDigest;
    if (!digest || wanted.path != wanted.path.filename())
        throw InputError{"a shared world must name its heightmap by a file name and a digest"};
    if (own.open && own.open->digest == digest && own.open->source.origin == wanted.origin) return own.open;
    for (const std::optional<HeightmapSource>& copy :
         {std::optional{own.named}, own.open ? std::optional{own.open->source} : std::nullopt,
          atRememberedPaths(wanted, *digest)}) {
        if (!copy || copy->path.empty()) continue;
        HeightmapSource source = wanted;
        source.path = copy->path;
        source.extraPaths = copy->extraPaths;
        if (SharedHeightmap found = loadIfDigestMatches(source, digest, {})) return found;
    }
    const std::string name = inQuotes(wanted.path.string());
    throw InputError{
        own.named.path.empty()
            ? fmt::format("This world is on the heightmap {}. Get that file from the host, and drop it on "
                          "the window before you join, or name it with --heightmap",
                          name)
            : fmt::format("{} does not have the heights of the host's heightmap, {}", own.named.path.string(), name)};
}

}  // namespace ridgeline::world
