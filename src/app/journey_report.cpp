#include "app/journey_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/movement/effort.hpp"

namespace ridgeline::app {

nlohmann::ordered_json journeyReportOf(const game::GameState& game) {
    using Json = nlohmann::ordered_json;
    const auto pointOf = [](const Place& place) { return Json::array({place.x, place.height, place.z}); };
    const game::Journal& journal = game.journal();
    const game::Journey& journey = journal.logbook.journey.value();
    // There is no goal for a moment after a beacon is lit, while the next is chosen.
    Json goals = Json::array();
    for (const Place& goal : game::goalsOf(journal)) goals.push_back(pointOf(goal));
    const game::Wind& wind = game.environment().weather.wind;
    Json report{{"goals", goals},
                {"mountain", pointOf(journey.mountain)},
                {"seconds", journey.seconds()},
                {"beacons_lit", std::ranges::count(journal.entries, game::Discovery::lit, &game::Entry::known)},
                {"falls", journey.falls},
                {"finished", !journey.climbed.empty()},
                {"stamina", game::staminaShareOf(game.player().character(), game.player().tuning())},
                {"move", game::paceNames.at(static_cast<std::size_t>(game::paceOf(game.player().character())))},
                {"wind", {wind.downwind.x * wind.speed, wind.downwind.z * wind.speed}}};
    for (std::size_t i = 0; i < game::paceNames.size(); ++i)
        report["seconds_by_move"][std::string{game::paceNames.at(i)}] = journey.secondsByPace.at(i);
    report["grade"] = journey.grade;
    report["home"] = journey.isHome;
    report["tools"] = report["pars"] = report["splits"] = Json::array();
    for (const game::Tool tool : journey.tools)
        report["tools"].push_back(game::toolNames.at(static_cast<std::size_t>(tool)));
    for (const game::Offer& offer : journey.offers) report["pars"].push_back(offer.par);
    for (const game::Split& split : journey.run.splits) report["splits"].push_back(split.seconds);
    if (journey.camp) report["camp"] = {journey.camp->x, journey.camp->y, journey.camp->z};
    return report;
}

}  // namespace ridgeline::app
