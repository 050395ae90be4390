#include "save/journey_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/checks.hpp"
#include "save/delta_points.hpp"
#include "save/table_values.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {
namespace {

constexpr double mostSeconds = 1e12;

bool hasKey(const io::TomlTable& table, std::string_view key) {
    return std::ranges::count(table.pairs, key, &io::TomlPair::key) > 0;
}

template <class Choice, class Names>
std::string_view nameAmong(const Names& names, Choice choice) {
    return names.at(static_cast<std::size_t>(choice));
}

game::Journey journeyIn(io::TomlTable table) {
    // `land` is a hash of the land's parameters and features, written as a seed is. `lit` counts beacons.
    game::Journey journey{.land = game::LandId{Recipe::seedFromText(takeValue(table, "land"))},
                          .start = io::placeFrom("start", takeValue(table, "start")),
                          .lit = io::integerWithin("lit", takeValue(table, "lit"), 0, 1'000'000),
                          .active = boolFrom("active", takeValue(table, "active"))};
    // The saves of format 2 have none of these keys.
    if (hasKey(table, "camp")) {
        const glm::dvec2 place = io::placeFrom("camp", takeValue(table, "camp"));
        journey.camp = {place.x, io::numberWithin("camp_height", takeValue(table, "camp_height"), -1e6, 1e6), place.y};
    }
    if (hasKey(table, "falls")) journey.falls = io::integerWithin("falls", takeValue(table, "falls"), 0, 1'000'000'000);
    if (hasKey(table, "grade"))
        journey.grade = io::integerWithin("grade", takeValue(table, "grade"), 0, game::Journey::hardestGrade);
    if (hasKey(table, "day")) journey.day = takeValue(table, "day");
    if (hasKey(table, "home")) journey.isHome = boolFrom("home", takeValue(table, "home"));
    for (std::size_t i = 0; i < game::paceNames.size(); ++i) {
        const std::string key = fmt::format("seconds_{}", game::paceNames.at(i));
        if (hasKey(table, key))
            journey.secondsByPace.at(i) = io::numberWithin(key, takeValue(table, key), 0, mostSeconds);
    }
    journey.mountain = readPlaceEntry(table).place;
    return journey;
}

game::Offer offerIn(io::TomlTable table) {
    game::Offer offer{.move = io::choiceFrom<game::LegMove>("move", takeValue(table, "move"), game::legMoveNames),
                      .par = io::numberWithin("par", takeValue(table, "par"), 0, mostSeconds)};
    if (hasKey(table, "prize"))
        offer.prize = io::choiceFrom<game::Tool>("prize", takeValue(table, "prize"), game::toolNames);
    offer.isOvercast = boolFrom("overcast", takeValue(table, "overcast"));
    offer.deadline = io::numberWithin("deadline", takeValue(table, "deadline"), 0, mostSeconds);
    offer.goal = readPlaceEntry(table).place;
    return offer;
}

game::Trace traceIn(const io::TomlTable& table) {
    game::Trace trace = deltaDecodedPoints<4>(valuesOf<1>(table, {"steps"})[0]);
    if (trace.size() > game::longestTrace) throw InputError{"steps lasts over six hours"};
    for (const glm::ivec4& point : trace) requireWithin("a step's move", point.w, 0, game::paceNames.size() - 1);
    return trace;
}

}  // namespace

std::string runText(const game::JourneyRun& run, const std::string& prefix) {
    std::string text;
    for (const game::Split& split : run.splits) {
        text += fmt::format("\n[[{}splits]]\ngoal = {}\nseconds = {}\npar = {}\n", prefix, io::tomlString(split.goal),
                            toText(split.seconds), toText(split.par));
    }
    if (!run.trace.empty()) text += fmt::format("\n[{}trace]\nsteps = {}\n", prefix, deltaEncodedText(run.trace));
    return text;
}

bool readRunTable(const io::TomlTable& table, const std::string& prefix, game::JourneyRun& run) {
    if (table.name == prefix + "splits") {
        const auto [goal, seconds, par] = valuesOf<3>(table, {"goal", "seconds", "par"});
        run.splits.push_back(
            {goal, io::numberWithin("seconds", seconds, 0, mostSeconds), io::numberWithin("par", par, 0, mostSeconds)});
    } else if (table.name == prefix + "trace") {
        run.trace = traceIn(table);
    } else {
        return false;
    }
    return true;
}

std::string journeyText(const game::Journey& journey) {
    std::string text =
        fmt::format("\n[journey]\nland = {}\nstart = {}\nlit = {}\nactive = {}\n{}",
                    world::seedText(static_cast<std::uint64_t>(journey.land)), io::pairText(journey.start), journey.lit,
                    journey.active, placeAsToml(journey.mountain));
    if (journey.camp)
        text +=
            fmt::format("camp = {}\ncamp_height = {}\n", io::pairText(flat(*journey.camp)), toText(journey.camp->y));
    text += fmt::format("falls = {}\ngrade = {}\nday = {}\nhome = {}\n", journey.falls, journey.grade,
                        io::tomlString(journey.day), journey.isHome);
    for (std::size_t i = 0; i < game::paceNames.size(); ++i)
        text += fmt::format("seconds_{} = {}\n", game::paceNames.at(i), toText(journey.secondsByPace.at(i)));
    for (const Place& mountain : journey.climbed) text += "\n[[mountains]]\n" + placeAsToml(mountain);
    for (const game::Offer& offer : journey.offers) {
        text += fmt::format("\n[[offers]]\n{}move = \"{}\"\npar = {}\novercast = {}\ndeadline = {}\n",
                            placeAsToml(offer.goal), nameAmong(game::legMoveNames, offer.move), toText(offer.par),
                            offer.isOvercast, toText(offer.deadline));
        if (offer.prize) text += fmt::format("prize = \"{}\"\n", nameAmong(game::toolNames, *offer.prize));
    }
    for (const game::Tool tool : journey.tools)
        text += fmt::format("\n[[tools]]\nkind = \"{}\"\n", nameAmong(game::toolNames, tool));
    return text + runText(journey.run, "") + runText(journey.ghost, "ghost_");
}

bool readJourneyTable(const io::TomlTable& table, std::optional<game::Journey>& journey) {
    if (table.name == "journey") {
        journey = journeyIn(table);
    } else if (!journey) {
        return false;
    } else if (table.name == "mountains") {
        journey->climbed.push_back(readPlaceEntry(table).place);
    } else if (table.name == "offers") {
        journey->offers.push_back(offerIn(table));
    } else if (table.name == "tools") {
        journey->tools.push_back(io::choiceFrom<game::Tool>("kind", valuesOf<1>(table, {"kind"})[0], game::toolNames));
    } else {
        return readRunTable(table, "", journey->run) || readRunTable(table, "ghost_", journey->ghost);
    }
    return true;
}

}  // namespace ridgeline::save
