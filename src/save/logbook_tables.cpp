#include "save/logbook_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/checks.hpp"
#include "save/delta_points.hpp"
#include "save/journey_tables.hpp"
#include "save/table_values.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {
namespace {

using game::Logbook;

game::FoundWonder wonderIn(const io::TomlTable& table) {
    const auto [kind, name, at, feather] = valuesOf<4>(table, {"kind", "name", "at", "feather"});
    std::vector<std::string> kinds;
    kinds.reserve(terrain::wonderTraits.size());
    for (const terrain::WonderTraits& traits : terrain::wonderTraits) kinds.emplace_back(traits.key);
    return {io::choiceFrom<terrain::WonderKind>("kind", kind, kinds), name, io::placeFrom("at", at),
            boolFrom("feather", feather)};
}

game::CourseRecord courseIn(io::TomlTable table) {
    // A course is a glider race from a summit. Its ghost is the path of the best run.
    game::CourseRecord record{
        .seconds = io::numberWithin("seconds", takeValue(table, "seconds"), 0, 1e6),
        .medal = io::choiceFrom<game::Medal>("medal", takeValue(table, "medal"), game::medalNames),
        .ghost = deltaDecodedPoints<3>(takeValue(table, "steps"))};
    record.summit = readPlaceEntry(table).place;
    return record;
}

}  // namespace

std::string logbookText(const Logbook& logbook) {
    using io::tomlString;
    std::string text = logbook.journey ? journeyText(*logbook.journey) : "";
    for (const game::FoundWonder& wonder : logbook.wonders) {
        text +=
            fmt::format("\n[[wonders]]\nkind = \"{}\"\nname = {}\nat = {}\nfeather = {}\n", traitsOf(wonder.kind).key,
                        tomlString(wonder.name), io::pairText(wonder.place), wonder.featherTaken);
    }
    for (const auto& [wonder, words] : logbook.rumours)
        text += fmt::format("\n[[rumours]]\nwonder = {}\nwords = {}\n", tomlString(wonder), tomlString(words));
    for (const models::FigureKind kind : logbook.animals)
        text += fmt::format("\n[[animals]]\nkind = \"{}\"\n", nameOf(kind));
    for (const auto& [file, caption] : logbook.photos)
        text += fmt::format("\n[[photos]]\nfile = {}\ncaption = {}\n", tomlString(file), tomlString(caption));
    if (logbook.parcel)
        text +=
            fmt::format("\n[parcel]\nfrom = {}\n{}", tomlString(logbook.parcel->from), placeAsToml(logbook.parcel->to));
    for (const std::string& village : logbook.parcelsFrom)
        text += fmt::format("\n[[parcels_delivered]]\nfrom = {}\n", tomlString(village));
    for (const game::CourseRecord& record : logbook.courses) {
        text += fmt::format("\n[[courses]]\n{}seconds = {}\nmedal = \"{}\"\nsteps = {}\n", placeAsToml(record.summit),
                            toText(record.seconds), game::medalNames.at(static_cast<std::size_t>(record.medal)),
                            deltaEncodedText(record.ghost));
    }
    if (!logbook.route.empty()) text += fmt::format("\n[route]\nsteps = {}\n", deltaEncodedText(logbook.route));
    return text;
}

bool readLogbookTable(io::TomlTable table, Logbook& logbook) {
    const std::string name = table.name;
    if (name == "wonders") {
        logbook.wonders.push_back(wonderIn(table));
    } else if (name == "rumours") {
        const auto [wonder, words] = valuesOf<2>(table, {"wonder", "words"});
        logbook.rumours.push_back({wonder, words});
    } else if (name == "animals") {
        logbook.animals.push_back(
            io::choiceFrom<models::FigureKind>("kind", valuesOf<1>(table, {"kind"})[0], models::figureNames));
    } else if (name == "photos") {
        const auto [file, caption] = valuesOf<2>(table, {"file", "caption"});
        logbook.photos.push_back({file, caption});
    } else if (name == "parcel") {
        const std::string from = takeValue(table, "from");
        logbook.parcel = {from, readPlaceEntry(table).place};
    } else if (name == "parcels_delivered") {
        logbook.parcelsFrom.push_back(valuesOf<1>(table, {"from"})[0]);
    } else if (name == "courses") {
        logbook.courses.push_back(courseIn(table));
    } else if (name == "route") {
        logbook.route = deltaDecodedPoints<2>(valuesOf<1>(table, {"steps"})[0]);
    } else {
        return readJourneyTable(table, logbook.journey);
    }
    return true;
}

}  // namespace ridgeline::save
