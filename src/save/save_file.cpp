#include "save/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::save {
namespace {

using game::Journal;

constexpr std::string_view checksumMark = "# checksum ";
constexpr std::array<std::string_view, 3> discoveryNames{"revealed", "visited", "lit"};
constexpr std::array<std::pair<std::string_view, std::optional<Place> Journal::*>, 3> notedPlaces{{
    {"highest_summit", &Journal::highestSummit},
    {"last_beacon", &Journal::lastBeacon},
    {"next_beacon", &Journal::nextBeacon},
}};

std::string placeLines(const Place& place) {
    return fmt::format("kind = \"{}\"\nname = {}\nat = {}\nheight = {}\n", nameOf(place.kind),
                       io::tomlString(place.name), io::pairText({place.x, place.z}), toText(double{place.height}));
}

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

/// The values of exactly these keys, in this order. One that is left out is empty.
template <std::size_t count>
std::array<std::string, count> valuesOf(const io::TomlTable& table, const std::array<std::string_view, count>& keys) {
    std::array<std::string, count> values;
    for (const io::TomlPair& pair : table.pairs) {
        values.at(indexAmong(pair.key, {keys.begin(), keys.end()}, "key")) = pair.text;
    }
    return values;
}

game::Entry entryIn(const io::TomlTable& table) {
    const auto [kind, name, at, height, known] = valuesOf<5>(table, {"kind", "name", "at", "height", "known"});
    std::vector<std::string> kinds;
    for (std::size_t i = 0; i < terrain::placeKindCount; ++i) kinds.emplace_back(nameOf(static_cast<PlaceKind>(i)));
    const glm::dvec2 place = io::placeFrom("at", at);
    const std::size_t acquaintance =
        known.empty() ? 0 : indexAmong(known, {discoveryNames.begin(), discoveryNames.end()}, "known");
    return {{static_cast<PlaceKind>(indexAmong(kind, kinds, "kind")), name, place.x, place.y,
             static_cast<float>(io::numberWithin("height", height, -worldReach, worldReach))},
            static_cast<game::Discovery>(acquaintance)};
}

game::Goal goalIn(io::TomlTable table) {
    const auto land = std::ranges::find(table.pairs, "land", &io::TomlPair::key);
    if (land == table.pairs.end()) throw InputError{"it names no land"};
    const game::LandId id{Recipe::seedFromText(land->text)};
    table.pairs.erase(land);
    return {id, entryIn(table).place};
}

void readJournalTable(const io::TomlTable& table, Journal& journal) {
    if (table.name == "journal") {
        const auto [walked, glide, waypoint] = valuesOf<3>(table, {"walked", "longest_glide", "waypoint"});
        journal.walked = io::numberWithin("walked", walked, 0, std::numeric_limits<double>::max());
        journal.longestGlide = io::numberWithin("longest_glide", glide, 0, std::numeric_limits<double>::max());
        if (!waypoint.empty()) journal.waypoint = io::placeFrom("waypoint", waypoint);
    } else if (table.name == "places") {
        journal.entries.push_back(entryIn(table));
    } else if (table.name == "places_elsewhere") {
        journal.elsewhere.push_back(entryIn(table));
    } else if (table.name == "goals_elsewhere") {
        journal.goalsElsewhere.push_back(goalIn(table));
    } else {
        std::vector<std::string> names;
        for (const auto& [name, member] : notedPlaces) names.emplace_back(name);
        journal.*notedPlaces.at(indexAmong(table.name, names, "table")).second = entryIn(table).place;
    }
}

}  // namespace

std::string saveText(const world::WorldSnapshot& snapshot, const Journal& journal) {
    std::string text = "# A Ridgeline save.\n" + world::worldText(snapshot, world::Wording::complete);
    text += fmt::format("\n[journal]\nwalked = {}\nlongest_glide = {}\n", toText(journal.walked),
                        toText(journal.longestGlide));
    if (journal.waypoint) text += fmt::format("waypoint = {}\n", io::pairText(*journal.waypoint));
    for (const auto& [name, member] : notedPlaces) {
        if (journal.*member) text += fmt::format("\n[{}]\n{}", name, placeLines(*(journal.*member)));
    }
    for (const auto& [name, entries] :
         {std::pair{"places", &journal.entries}, {"places_elsewhere", &journal.elsewhere}}) {
        for (const game::Entry& entry : *entries) {
            text += fmt::format("\n[[{}]]\n{}known = \"{}\"\n", name, placeLines(entry.place),
                                discoveryNames.at(static_cast<std::size_t>(entry.known)));
        }
    }
    for (const game::Goal& goal : journal.goalsElsewhere) {
        text += fmt::format("\n[[goals_elsewhere]]\nland = {}\n{}",
                            world::seedText(static_cast<std::uint64_t>(goal.land)), placeLines(goal.beacon));
    }
    return withChecksum(text + '\n');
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
