#include "game/expedition/wonder_visits.hpp"

#include <utility>

#include "game/expedition/gifts.hpp"
#include "game/expedition/splits.hpp"
#include "game/expedition/tools.hpp"
#include "models/wonders/wonder_models.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr double foundWithin = 45;    ///< Metres beyond its ground.
constexpr double featherReach = 2.6;  ///< Metres.
constexpr double lureReach = 1600;    ///< Metres.

/// In the order of WonderKind.
constexpr std::array<std::string_view, terrain::wonderTraits.size()> featherHints{
    "A feather glints on its crown",        "A feather glints on the tallest", "Something glints inside",
    "Fungi make a stair to its fork",       "A stair winds up the tower",      "A feather glints at the masthead",
    "A feather floats in the highest pool", "Stand on the vent, and wait",     "The hermit knows this country",
    "A feather hangs half way across",      "A feather glints on the tallest", "He holds something in his hand",
    "A feather glints under its brim"};

std::vector<WonderVisits::Nearby> wondersOfCell(const Terrain& terrain, Cell cell) {
    std::vector<WonderVisits::Nearby> found;
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, squareOf(cell, terrain::wonderCell)))
        found.push_back({wonder, emitterPlace(models::wonderPiece(terrain, wonder), models::Emitter::Kind::feather)});
    return found;
}

/// Throws a player who stands on an erupting geyser's vent, fast enough to peak 45 m above its feather.
void throwFromGeyser(const WonderVisits::Nearby& geyser, Player& player, double clock) {
    constexpr double ventRadius = 2.4;         // Metres.
    constexpr double alreadyThrownSpeed = 15;  // Metres a second, upward.
    const Character& body = player.character();
    const double rise = geyser.feather.y - body.feet.y;
    const bool onVent =
        glm::distance(flat(body.feet), flat(geyser.feather)) < ventRadius && rise > double{models::geyserHeight} - 3;
    if (onVent && body.velocity.y < alreadyThrownSpeed &&
        models::eruptionAt(clock, unitFloat(geyser.wonder.hash)) > 0.5f)
        player.throwUpward(std::sqrt(2 * player.tuning().gravity * (rise + 45)));
}

}  // namespace

WonderVisits::WonderVisits(jobs::Scheduler& scheduler)
    : nearby_(scheduler, terrain::wonderCell, lureReach, wondersOfCell) {}

void WonderVisits::chooseLure(glm::dvec2 here, std::optional<glm::dvec2> goal, const Logbook& logbook) {
    constexpr double longestDetour = 400;  // Metres.
    const std::optional<terrain::Wonder> last = std::exchange(lure_, std::nullopt);
    if (!goal) return;
    double least = 1e9;
    nearby_.forEach([&](const Nearby& each) {
        const glm::dvec2 place = fromVector(each.wonder.place);
        const double distance = glm::distance(here, place);
        const double detour = distance + glm::distance(place, *goal) - glm::distance(here, *goal);
        // The previous lure gets a bonus, in metres, so that the hint does not flip between wonders.
        const double keepBonus = each.wonder == last ? 400 : 0;
        const bool afloat =
            each.wonder.kind == terrain::WonderKind::stacks || each.wonder.kind == terrain::WonderKind::wreck;
        const bool onward = glm::distance(place, *goal) < glm::distance(here, *goal) + keepBonus;
        const bool familiar = std::ranges::count(logbook.wonders, each.wonder.kind, &FoundWonder::kind) > 0;
        const double cost = distance + detour - keepBonus;
        // A wonder in the water is offered only once the second gift, the boat, has been earned.
        if (!onward || distance > lureReach + keepBonus || detour > longestDetour + keepBonus || cost >= least ||
            (afloat && logbook.journey->giftsEarned() < 2) || familiar)
            return;
        least = cost;
        lure_ = each.wonder;
    });
}

std::optional<glm::dvec2> WonderVisits::compassTarget(glm::dvec2 here, const Logbook& logbook) const {
    std::optional<glm::dvec2> place;
    if (lure_) place = fromVector(lure_->place);
    nearby_.forEach([&](const Nearby& each) {
        const FoundWonder* known = logbook.wonderNamed(each.wonder.name);
        if (known != nullptr && !known->featherTaken &&
            glm::distance(here, known->place) < double{each.wonder.radius} + 2 * foundWithin)
            place = flat(each.feather);
    });
    return place;
}

void WonderVisits::update(Player& player, const Terrain& terrain, double clock, Logbook& logbook,
                          std::vector<Event>& events) {
    constexpr double extraReachSeconds = 0.05;
    if (player.flying()) {
        nearby_.clear();
        return;
    }
    const glm::dvec3 chest = player.character().feet + glm::dvec3{0, 1, 0};
    nearby_.update(terrain, flat(chest));
    nearby_.forEach([&](const Nearby& each) {
        const terrain::Wonder& wonder = each.wonder;
        const glm::dvec2 place = fromVector(wonder.place);
        // Passing more than 80 m above the feather does not count as a visit.
        if (glm::distance(place, flat(chest)) > double{wonder.radius} + foundWithin || chest.y > each.feather.y + 80)
            return;
        if (logbook.wonderNamed(wonder.name) == nullptr) {
            logbook.wonders.push_back({wonder.kind, wonder.name, place});
            events.push_back(Event::titled(Event::Kind::found, wonder.name,
                                           std::string{featherHints.at(static_cast<std::size_t>(wonder.kind))}));
        }
        if (wonder.kind == terrain::WonderKind::geyser) throwFromGeyser(each, player, clock);
        FoundWonder& known = *std::ranges::find(logbook.wonders, wonder.name, &FoundWonder::name);
        known.place = place;
        // Someone who goes by fast needs a longer reach, or would be past it between two frames.
        if (known.featherTaken ||
            glm::distance(chest, each.feather) > featherReach + extraReachSeconds * glm::length(player.velocity()))
            return;
        known.featherTaken = true;
        events.push_back(featherEvent(logbook));
        if (logbook.onJourney()) extendDeadline(*logbook.journey, events);
        // On a journey, the first wonder of each kind also pays a tool, while there is one to pay.
        const auto hasPaid = [&](const FoundWonder& found) { return found.kind == wonder.kind && found.featherTaken; };
        if (logbook.onJourney() && std::ranges::count_if(logbook.wonders, hasPaid) == 1 &&
            nextToolFor(*logbook.journey) != Tool::feather)
            giveTool(nextToolFor(*logbook.journey), *logbook.journey, events);
    });
}

}  // namespace ridgeline::game
