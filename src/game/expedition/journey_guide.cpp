#include "game/expedition/journey_guide.hpp"

#include <fmt/format.h>

#include <utility>

namespace ridgeline::game {
namespace {

bool hasBeenClimbed(const Journey& journey) {
    return !journey.climbed.empty() && journey.climbed.back() == journey.mountain;
}

}  // namespace

bool JourneyGuide::plan(const Terrain& terrain, std::optional<JourneyPlan>& plan) {
    if (!planning_.valid())
        planning_ = scheduler_->submit({jobs::Urgency::blocking}, [terrain] { return planJourney(terrain); });
    if (!planning_.ready()) return false;
    plan = planning_.take();
    secondsSinceFire_.reset();
    return true;
}

/// Lights the mountain's fire if every beacon is lit, and otherwise tells the player how many are.
void JourneyGuide::standAtHearth(Journey& journey, std::vector<Event>& events) {
    if (journey.lit < Journey::beacons) {
        events.push_back(Event::titled(Event::Kind::heading, "The hearth is cold",
                                       fmt::format("{} of {} beacons are lit", journey.lit, Journey::beacons)));
        return;
    }
    journey.climbed.push_back(journey.mountain);
    secondsSinceFire_ = 0;
    sought_ = false;
    events.push_back(Event::titled(Event::Kind::reward, journey.mountain.name, "The great fire is lit"));
}

void JourneyGuide::update(const Player& player, Ground& ground, Logbook& logbook, double seconds,
                          std::vector<Event>& events) {
    constexpr double solidWithin = 200;  // Metres.
    constexpr double hearthReach = 3.4;  // Metres.
    if (secondsSinceFire_) *secondsSinceFire_ += seconds;
    const glm::dvec3& feet = player.character().feet;
    std::vector<Solid> solids;
    for (const models::ShrineView& shrine : shrines(logbook)) {
        // Only a shrine that is near is made solid.
        if (glm::distance(shrine.foot, feet) < solidWithin) solids = solidsOf(models::shrinePiece(shrine.foot));
    }
    ground.setExtraSolids(std::move(solids));
    if (!logbook.onJourney()) return;

    Journey& journey = *logbook.journey;
    const glm::dvec3 hearth = shrineFootOn(journey.mountain) + glm::dvec3{models::shrineHearth};
    const bool there = glm::distance(feet, hearth) < hearthReach && player.character().mode == MovementMode::standing;
    if (!std::exchange(atHearth_, there) && there && !hasBeenClimbed(journey)) standAtHearth(journey, events);
    if (hasBeenClimbed(journey) && !std::exchange(sought_, true)) {
        next_ = scheduler_->submit({jobs::Urgency::gameplay},
                                   [terrain = ground.terrain(), journey] { return nextMountain(terrain, journey); });
    }
    if (!next_.ready()) return;
    if (std::optional<Place> next = next_.take(); next && hasBeenClimbed(journey)) {
        journey.mountain = std::move(*next);
        journey.lit = 0;
    }
}

std::vector<models::ShrineView> JourneyGuide::shrines(const Logbook& logbook) const {
    constexpr double longAgo = 1000;  // Seconds.
    std::vector<models::ShrineView> views;
    if (!logbook.onJourney()) return views;
    const Journey& journey = *logbook.journey;
    for (const Place& mountain : journey.climbed) views.push_back({.foot = shrineFootOn(mountain), .burning = longAgo});
    if (secondsSinceFire_ && !views.empty()) views.back().burning = secondsSinceFire_;
    if (!hasBeenClimbed(journey)) views.push_back({shrineFootOn(journey.mountain), Journey::beacons, journey.lit});
    return views;
}

}  // namespace ridgeline::game
