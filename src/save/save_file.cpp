#include "save/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "save/journal_tables.hpp"
#include "save/table_values.hpp"

namespace ridgeline::save {
namespace {

constexpr std::string_view checksumMark = "# checksum ";

/// Line endings do not count, since tools that copy text change them.
std::string checksumLine(std::string_view text) {
    std::string counted{text.substr(text.starts_with(io::byteOrderMark) ? io::byteOrderMark.size() : 0)};
    std::erase(counted, '\r');
    return fmt::format("{}{:08x}", checksumMark, io::checksumOf(counted));
}

bool isWholeSave(std::string_view bytes) {
    const std::size_t mark = bytes.rfind(checksumMark);
    return mark != std::string_view::npos && trimmed(bytes.substr(mark)) == checksumLine(bytes.substr(0, mark));
}

std::string listingText(const Listing& listing) {
    return fmt::format("\n[listing]\nname = {}\nlabel = {}\nplayed = {}\n", io::tomlString(listing.name),
                       io::tomlString(listing.label), listing.played.time_since_epoch().count());
}

Listing listingIn(const io::TomlTable& table) {
    const auto [name, label, played] = valuesOf<3>(table, {"name", "label", "played"});
    constexpr double farthestMoment = 9e15;  // Microseconds from 1970 that a double holds exactly.
    const double microseconds = io::numberWithin("played", played, -farthestMoment, farthestMoment);
    return {name, label, Moment{std::chrono::microseconds{static_cast<std::int64_t>(microseconds)}}};
}

}  // namespace

Moment lastModifiedTime(const std::filesystem::path& file) {
    std::error_code gone;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, gone);
    if (gone) return {};
    return presentMoment() - std::chrono::floor<std::chrono::microseconds>(decltype(written)::clock::now() - written);
}

bool Save::holdsJourney() const {
    const std::optional<game::Journey>& journey = journal.logbook.journey;
    return journey && journey->land == game::landIdOf(description.recipe());
}

std::string savedWorldText(const world::WorldSnapshot& snapshot) {
    return "# A Ridgeline save.\n" + world::worldText(snapshot, world::Wording::complete);
}

std::string saveText(const Save& save) {
    return withChecksum(save.worldText + journalText(save.journal) + listingText(save.listing.value_or(Listing{})) +
                        '\n');
}

std::string withChecksum(const std::string& text) { return text + checksumLine(text) + '\n'; }

Save readSave(std::string_view bytes, const std::string& source) {
    if (bytes.size() > maxSaveBytes) throw InputError{source + " is larger than any save"};
    if (!isWholeSave(bytes)) {
        // A later format might have another kind of checksum. Parse the first lines, which throws NewerFormat if so.
        constexpr std::size_t headerBytes = 200;
        std::ignore = io::Toml{bytes.substr(0, bytes.rfind('\n', headerBytes) + 1), source, world::worldFormat};
        throw InputError{source + " is cut off or altered"};
    }
    try {
        const io::Toml file{bytes, source, world::worldFormat};
        Save save{.worldText = std::string{bytes.substr(0, bytes.find("\n[journal]"))},
                  .description = world::readWorld(file)};
        for (const io::TomlTable& table : file.tables()) {
            if (table.name == "listing") {
                file.onLine(table.line, [&] { save.listing = listingIn(table); });
            } else if (!world::isEditTable(table)) {
                file.onLine(table.line, [&] { readJournalTable(table, save.journal); });
            }
        }
        // In a file whose lines end as they do on Windows, the cut above falls between the two characters.
        if (save.worldText.ends_with('\r')) save.worldText.pop_back();
        return save;
    } catch (const InputError& error) {
        // The checksum matched, so the file is not damaged: take it to be from a release that knows more.
        throw io::NewerFormat{error.what()};
    }
}

}  // namespace ridgeline::save
