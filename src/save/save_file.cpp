#include "save/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"
#include "save/journal_tables.hpp"

namespace ridgeline::save {
namespace {

using game::Journal;

constexpr std::string_view checksumMark = "# checksum ";

/// Line endings do not count, since tools that copy text change them.
std::string checksumLine(std::string_view text) {
    std::string counted{text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0)};
    std::erase(counted, '\r');
    return fmt::format("{}{:08x}", checksumMark, io::checksumOf(counted));
}

bool isWholeSave(std::string_view bytes) {
    const std::size_t mark = bytes.rfind(checksumMark);
    return mark != std::string_view::npos && trimmed(bytes.substr(mark)) == checksumLine(bytes.substr(0, mark));
}

}  // namespace

std::string saveText(const world::WorldSnapshot& snapshot, const Journal& journal) {
    const std::string text = "# A Ridgeline save.\n" + world::worldText(snapshot, world::Wording::complete);
    return withChecksum(text + journalText(journal) + '\n');
}

std::string withChecksum(const std::string& text) { return text + checksumLine(text) + '\n'; }

Save readSave(std::string_view bytes, const std::string& source) {
    if (bytes.size() > largestSave) throw InputError{source + " is larger than any save"};
    if (!isWholeSave(bytes)) {
        // A later format might seal itself in another way, but it will still say what it is.
        std::ignore = io::Toml{bytes.substr(0, bytes.rfind('\n', 200) + 1), source, world::worldFormat};
        throw InputError{source + " is cut off or altered"};
    }
    try {
        const io::Toml file{bytes, source, world::worldFormat};
        Save save{world::readWorld(file)};
        for (const io::TomlTable& table : file.tables()) {
            if (!world::isEditTable(table)) file.onLine(table.line, [&] { readJournalTable(table, save.journal); });
        }
        return save;
    } catch (const InputError& error) {
        throw io::NewerFormat{error.what()};
    }
}

std::string saveName(const world::World& world) {
    const std::string land = world.heightmap ? fmt::format("_{:016x}", world.heightmap->digest) : "";
    return fmt::format("{}_{}{}.toml", world.preset, world::seedText(world.recipe.seed()), land);
}

std::optional<world::Description> namedBy(std::string_view saveName) {
    const std::vector<std::string_view> parts = io::piecesOf(saveName, "_.");
    if (parts.size() != 3 || std::ranges::count(Recipe::presets(), parts[0]) == 0) return std::nullopt;
    return world::Description{Recipe::seedFromText(parts[1]), std::string{parts[0]}};
}

}  // namespace ridgeline::save
