#include "save/journal_tables.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/checks.hpp"
#include "save/logbook_tables.hpp"
#include "save/table_values.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {
namespace {

using game::Journal;

constexpr std::array<std::pair<std::string_view, std::optional<Place> Journal::*>, 3> notedPlaces{{
    {"highest_summit", &Journal::highestSummit},
    {"last_beacon", &Journal::lastBeacon},
    {"next_beacon", &Journal::nextBeacon},
}};

game::Goal goalIn(io::TomlTable table) {
    // A goal is the beacon that was next in some other land. That land's id is a hash, written as a seed is.
    const game::LandId land{Recipe::seedFromText(takeValue(table, "land"))};
    return {land, readPlaceEntry(table).place};
}

}  // namespace

std::string journalText(const Journal& journal) {
    std::string text = fmt::format("\n[journal]\nwalked = {}\nlongest_glide = {}\n", toText(journal.walked),
                                   toText(journal.longestGlide));
    if (journal.waypoint) text += fmt::format("waypoint = {}\n", io::pairText(*journal.waypoint));
    if (journal.trackStart) text += fmt::format("track_start = {}\n", io::pairText(*journal.trackStart));
    for (const auto& [name, member] : notedPlaces) {
        if (journal.*member) text += fmt::format("\n[{}]\n{}", name, placeAsToml(*(journal.*member)));
    }
    for (const auto& [name, entries] :
         {std::pair{"places", &journal.entries}, {"places_elsewhere", &journal.elsewhere}}) {
        for (const game::Entry& entry : *entries) {
            text += fmt::format("\n[[{}]]\n{}known = \"{}\"\n", name, placeAsToml(entry.place),
                                discoveryNames.at(static_cast<std::size_t>(entry.known)));
        }
    }
    for (const game::Goal& goal : journal.goalsElsewhere) {
        text += fmt::format("\n[[goals_elsewhere]]\nland = {}\n{}",
                            world::seedText(static_cast<std::uint64_t>(goal.land)), placeAsToml(goal.beacon));
    }
    return text + logbookText(journal.logbook);
}

void readJournalTable(const io::TomlTable& table, Journal& journal) {
    if (table.name == "journal") {
        const auto [walked, glide, waypoint, trackStart] =
            valuesOf<4>(table, {"walked", "longest_glide", "waypoint", "track_start"});
        journal.walked = io::numberWithin("walked", walked, 0, std::numeric_limits<double>::max());
        journal.longestGlide = io::numberWithin("longest_glide", glide, 0, std::numeric_limits<double>::max());
        if (!waypoint.empty()) journal.waypoint = io::placeFrom("waypoint", waypoint);
        if (!trackStart.empty()) journal.trackStart = io::placeFrom("track_start", trackStart);
    } else if (table.name == "places") {
        journal.entries.push_back(readPlaceEntry(table));
    } else if (table.name == "places_elsewhere") {
        journal.elsewhere.push_back(readPlaceEntry(table));
    } else if (table.name == "goals_elsewhere") {
        journal.goalsElsewhere.push_back(goalIn(table));
    } else if (!readLogbookTable(table, journal.logbook)) {
        std::vector<std::string> names;
        for (const auto& [name, member] : notedPlaces) names.emplace_back(name);
        journal.*notedPlaces.at(indexAmong(table.name, names, "table")).second = readPlaceEntry(table).place;
    }
}

}  // namespace ridgeline::save
