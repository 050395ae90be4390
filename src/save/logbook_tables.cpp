#include "save/logbook_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/checks.hpp"
#include "io/line_reader.hpp"
#include "save/table_values.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {
namespace {

using game::Logbook;

/// Writes points as a flat TOML array, delta-encoded: each is its difference from the last, which is shorter.
template <int Axes>
std::string deltaEncodedText(const std::vector<glm::vec<Axes, int>>& points) {
    constexpr std::size_t pointsOnLine = 12;
    std::string text = "[";
    glm::vec<Axes, int> last{0};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i % pointsOnLine == 0) text += "\n ";
        for (int axis = 0; axis < Axes; ++axis) text += fmt::format(" {},", points[i][axis] - last[axis]);
        last = points[i];
    }
    return text + "\n]";
}

template <int Axes>
std::vector<glm::vec<Axes, int>> deltaDecodedPoints(std::string_view text) {
    const std::vector<std::string_view> numbers = io::splitAndTrim(text, ", ");
    if (numbers.size() % Axes != 0) throw InputError{"steps has part of a point"};
    std::vector<glm::vec<Axes, int>> points;
    glm::vec<Axes, double> sum{0};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto axis = static_cast<int>(i % Axes);
        sum[axis] += io::numberWithin("steps", numbers[i], -worldReach - sum[axis], worldReach - sum[axis]);
        if (axis + 1 == Axes) points.emplace_back(sum);
    }
    return points;
}

bool boolFrom(std::string_view name, std::string_view text) { return indexAmong(text, {"false", "true"}, name) == 1; }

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

game::Journey journeyIn(io::TomlTable table) {
    // `land` is a hash of the land's parameters and features, written as a seed is. `lit` counts beacons.
    game::Journey journey{.land = game::LandId{Recipe::seedFromText(takeValue(table, "land"))},
                          .start = io::placeFrom("start", takeValue(table, "start")),
                          .lit = io::integerWithin("lit", takeValue(table, "lit"), 0, 1'000'000),
                          .active = boolFrom("active", takeValue(table, "active"))};
    // The saves of format 2 have none of these keys.
    const auto has = [&](std::string_view key) { return std::ranges::count(table.pairs, key, &io::TomlPair::key) > 0; };
    if (has("camp")) {
        const glm::dvec2 place = io::placeFrom("camp", takeValue(table, "camp"));
        journey.camp = {place.x, io::numberWithin("camp_height", takeValue(table, "camp_height"), -1e6, 1e6), place.y};
    }
    if (has("falls")) journey.falls = io::integerWithin("falls", takeValue(table, "falls"), 0, 1'000'000'000);
    for (std::size_t i = 0; i < game::paceNames.size(); ++i) {
        const std::string key = fmt::format("seconds_{}", game::paceNames.at(i));
        if (has(key)) journey.secondsByPace.at(i) = io::numberWithin(key, takeValue(table, key), 0, 1e12);
    }
    journey.mountain = readPlaceEntry(table).place;
    return journey;
}

std::string journeyText(const game::Journey& journey) {
    std::string text =
        fmt::format("\n[journey]\nland = {}\nstart = {}\nlit = {}\nactive = {}\n{}",
                    world::seedText(static_cast<std::uint64_t>(journey.land)), io::pairText(journey.start), journey.lit,
                    journey.active, placeAsToml(journey.mountain));
    if (journey.camp)
        text +=
            fmt::format("camp = {}\ncamp_height = {}\n", io::pairText(flat(*journey.camp)), toText(journey.camp->y));
    text += fmt::format("falls = {}\n", journey.falls);
    for (std::size_t i = 0; i < game::paceNames.size(); ++i)
        text += fmt::format("seconds_{} = {}\n", game::paceNames.at(i), toText(journey.secondsByPace.at(i)));
    for (const Place& mountain : journey.climbed) text += "\n[[mountains]]\n" + placeAsToml(mountain);
    return text;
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
    if (name == "journey") {
        logbook.journey = journeyIn(table);
    } else if (name == "mountains" && logbook.journey) {
        logbook.journey->climbed.push_back(readPlaceEntry(table).place);
    } else if (name == "wonders") {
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
        return false;
    }
    return true;
}

}  // namespace ridgeline::save
