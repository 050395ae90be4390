#include "world/world_opening.hpp"

#include <algorithm>
#include <fstream>

#include "core/text.hpp"
#include "import/file_kind.hpp"
#include "import/sidecar.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"

namespace ridgeline::world {

namespace fs = std::filesystem;

namespace {

/// Resolves the heightmap's paths against `folder`, and marks the description as untrusted. A file that is not at its
/// path is looked for by name in the folder, as when a friend has sent both files.
Description resolvedInFolder(Description description, const fs::path& folder) {
    const auto resolve = [&](fs::path& path) {
        const std::string typed = path.string();
        const fs::path beside = folder / typed.substr(typed.find_last_of("/\\") + 1);
        path = folder / path;
        std::error_code ignored;
        if (!fs::exists(path, ignored) && beside.has_filename() && fs::exists(beside, ignored)) path = beside;
    };
    if (!description.heightmap.path.empty()) resolve(description.heightmap.path);
    std::ranges::for_each(description.heightmap.extraPaths, resolve);
    description.untrustedFolder = folder;
    return description;
}

/// Reads an export's JSON, a world file or a save, or else text that contains a world code.
Description readAnyWorld(std::string_view bytes, const std::string& source) {
    if (bytes.starts_with(io::byteOrderMark)) bytes.remove_prefix(io::byteOrderMark.size());
    if (trimmed(bytes).starts_with('{')) return readExportedWorld(bytes, source);
    try {
        Description description = readWorld(bytes, source);
        // A [journal] table marks a save, which is not for editing by hand.
        if (bytes.find("\n[journal]") == std::string_view::npos) description.editableFileName = source;
        return description;
    } catch (const InputError&) {
        // A code may have any words around it, but one in a world file's comment is not what is meant.
        const auto isCode = [](std::string_view line) { return !line.starts_with('#') && holdsCode(line); };
        if (std::ranges::none_of(io::splitAndTrim(bytes, "\n"), isCode)) throw;
        return readCode(bytes);
    }
}

/// Reads the world in a file, given its first bytes. Returns nothing for a PNG that carries no world.
std::optional<Description> describeFile(const fs::path& path, std::string_view firstBytes) {
    if (!firstBytes.starts_with(io::pngSignature)) {
        // Only a long regular file is opened again for the rest, since a pipe cannot be read twice.
        const bool isLong = firstBytes.size() > largestWorldFile && fs::is_regular_file(path);
        const std::string bytes = isLong ? io::firstBytesOf(path, importer::maxSidecarBytes) : std::string{firstBytes};
        return resolvedInFolder(readAnyWorld(bytes, path.string()), path.parent_path());
    }
    std::ifstream png{path, std::ios::binary};
    const std::optional<Description> inside = readPhoto(png, path.string());
    return inside ? std::optional{resolvedInFolder(*inside, path.parent_path())} : std::nullopt;
}

bool isNamedAsText(const fs::path& path) {
    const std::string ending = lowered(path.extension().string());
    return ending == ".toml" || ending == ".txt" || ending == ".json";
}

/// An ESRI grid or XYZ points, which are often saved as .txt.
bool beginsAsHeights(std::string_view bytes) {
    // With no file name given, only the bytes decide.
    return importer::kindOfFile(bytes, "").use == importer::FileUse::heights ||
           (!holdsCode(bytes) && bytes.find_first_of("={") == std::string_view::npos &&
            bytes.find_first_of("0123456789") != std::string_view::npos);
}

/// For a world file under another name. Files of heights do not begin with these words.
bool beginsAsWorld(std::string_view bytes) {
    constexpr std::size_t bytesExamined = 200;
    const std::string start = lowered(bytes.substr(0, bytesExamined));
    return holdsCode(start) || start.find("ridgeline world") != std::string::npos ||
           start.find("seed =") != std::string::npos || start.find("seed=") != std::string::npos;
}

}  // namespace

Description describeWorld(std::string_view text) {
    std::error_code ignored;
    if (!fs::exists(text, ignored)) {
        if (trimmed(text).empty()) throw InputError{"there is nothing to open; name a file, or give a code"};
        if (text.find('\n') != std::string_view::npos && text.find('=') != std::string_view::npos) {
            return resolvedInFolder(readAnyWorld(text, "the text"), /*folder=*/{});
        }
        if (holdsCode(text)) return resolvedInFolder(readCode(text), /*folder=*/{});
        const bool hasFolder = text.find_first_of("/\\") != std::string_view::npos;
        // Too long, or of too many lines, to be reported as a missing file.
        const std::size_t longestLikelyPath = hasFolder ? 400U : 100U;
        if (text.size() > longestLikelyPath || trimmed(text).find('\n') != std::string_view::npos) {
            throw InputError{inQuotes(text) + " is neither a file nor a world code, which begins with ridgeline1:"};
        }
    }
    const fs::path path{text};
    const std::string bytes = io::firstBytesOf(path, largestWorldFile + 1);
    const bool png = bytes.starts_with(io::pngSignature);
    const importer::FileKind kind = importer::kindOfFile(bytes, path.filename().string());
    const bool cannotHoldWorld = !png && (io::isBinary(bytes) || kind.use == importer::FileUse::track);
    if (const auto description = cannotHoldWorld ? std::nullopt : describeFile(path, bytes)) return *description;
    if (png || (kind.use == importer::FileUse::none && kind.remedy.empty()))
        throw InputError{
            path.string() +
            " is neither a world file nor a photo that still carries its world; for heights, use --heightmap"};
    throw InputError{path.string() + ": " +
                     importer::WrongKindOfFile{bytes, path.filename().string(), importer::FileUse::world}.what()};
}

std::optional<Description> describeDropped(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_other(fs::status(path, ignored)))
        throw InputError{"cannot read " + path.string() + ": it is not a file"};
    if (fs::is_directory(path, ignored)) return std::nullopt;
    const std::string bytes = io::firstBytesOf(path, largestWorldFile + 1);
    const bool namedAsText = isNamedAsText(path) && !beginsAsHeights(bytes);
    const bool mayBeWorld = bytes.starts_with(io::pngSignature) || namedAsText || beginsAsWorld(bytes);
    return mayBeWorld ? describeFile(path, bytes) : std::nullopt;
}

Description describeHeightmap(const fs::path& path, const World& present, const std::vector<fs::path>& more) {
    // A preset that erodes would change the heights that were given, which no one has asked for.
    const bool erodes = Recipe::fromSeed(/*seed=*/0, present.preset).get("weathering") > 0;
    return {.seed = present.recipe.seed(),
            .preset = erodes ? World{}.preset : present.preset,
            .heightmap = {.path = path, .extraPaths = more}};
}

WorldSnapshot openDropped(const fs::path& path, const World& present, const std::vector<fs::path>& more,
                          const Progress& progress) {
    const std::optional<Description> stored = more.empty() ? describeDropped(path) : std::nullopt;
    return snapshotOf(stored ? *stored : describeHeightmap(path, present, more), progress);
}

}  // namespace ridgeline::world
