#include "game/journey/journey_guide.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/expedition/gifts.hpp"
#include "game/expedition/splits.hpp"
#include "game/expedition/tools.hpp"
#include "game/journey/mountain.hpp"

namespace ridgeline::game {

TravelConditions conditionsOn(const Journal& journal, Environment environment, std::uint64_t seed, glm::dvec2 place,
                              bool isOvercast) {
    constexpr double hoursToMidLeg = 0.5;
    environment.hours = (isSleepingHour(environment.hours) ? morning : environment.hours) + hoursToMidLeg;
    environment.overcast = isOvercast ? 1 : 0;
    environment.observe(seed, place);
    return {tuningFor(journal), environment.weather.wind, sunshineOn(journal.logbook.journey.value(), environment)};
}

std::vector<Place> goalsOf(const Journal& journal) {
    const std::optional<Journey>& journey = journal.logbook.journey;
    std::vector<Place> goals;
    if (journal.nextBeacon) goals.push_back(*journal.nextBeacon);
    if (!journal.logbook.onJourney()) return goals;
    if (journey->isFireLit()) return {};
    if (journey->lit >= Journey::beacons) return {journey->mountain};
    if (const Offer* bold = journal.logbook.boldOffer()) goals.push_back(bold->goal);
    return goals;
}

std::string offerText(const Offer& offer, const Journey& journey) {
    constexpr std::array<std::string_view, legMoveNames.size()> moveWords{
        "on foot", "a climb", "by glides off the slopes", "by thermals", "by boat", "on the board"};
    std::string text = offer.isBold() ? "bold, " : (journey.offers.size() > 1 ? "safe, " : "");
    text += offer.goal.kind == PlaceKind::summit ? "the last leg" : moveWords.at(static_cast<std::size_t>(offer.move));
    if (offer.par > 0) text += ", par " + clockText(offer.par);
    const bool paysTwice = offer.isBold() && offer.prize == Tool::feather;
    if (offer.prize) text += "  ·  " + std::string{paysTwice ? "Two golden feathers" : wordsFor(*offer.prize).title};
    if (offer.isBold()) text += ", if within " + clockText(offer.deadline);
    return text;
}

bool JourneyGuide::plan(const Terrain& terrain, int grade, std::optional<JourneyPlan>& plan) {
    if (!planning_.valid())
        planning_ = scheduler_->submit({jobs::Urgency::blocking}, [=] { return planJourney(terrain, grade); });
    if (!planning_.ready()) return false;
    plan = planning_.take();
    return true;
}

/// Starts the search if the player has no goal. After one that found nothing, they must first have moved on.
void JourneyGuide::askForLegs(const Player& player, const Terrain& terrain, const Environment& environment,
                              const Journal& journal) {
    constexpr double askAgainAfter = 1000;  // Metres.
    constexpr double atBeaconWithin = 100;  // Metres.
    const Journey& journey = *journal.logbook.journey;
    const glm::dvec2 here = flat(player.position());
    const bool hasGoal = journey.lit < Journey::beacons ? journal.nextBeacon.has_value() : !journey.offers.empty();
    const bool hasAsked = asked_ && asked_->lit == journey.lit &&
                          (offering_.valid() || glm::distance(asked_->place, here) < askAgainAfter);
    if (hasGoal || hasAsked || journey.isFireLit()) return;
    RouteStart from{player.position()};
    if (const std::optional<Place> last = journal.lastBeaconHere();
        last && (isInCompany_ || glm::distance(flatOf(*last), here) < atBeaconWithin))
        from = {{last->x, last->height, last->z}, RouteStart::Kind::atBeacon};
    asked_ = {here, journey.lit};
    const auto conditionsIf = [&](bool isOvercast) {
        return conditionsOn(journal, environment, terrain.recipe().seed(), here, isOvercast);
    };
    const LegWeathers weathers{.fair = conditionsIf(false), .overcast = conditionsIf(true)};
    offering_ =
        scheduler_->submit({jobs::Urgency::gameplay}, [=] { return offerLegs(terrain, from, journal, weathers); });
}

void JourneyGuide::announceLegs(OfferedLegs legs, Journal& journal, std::vector<Event>& events) {
    Journey& journey = *journal.logbook.journey;
    journey.offers = std::move(legs.offers);
    if (journey.offers.empty()) {
        events.emplace_back(Event::Kind::noneLeft);
        return;
    }
    asked_.reset();
    if (journey.isOvercast())
        events.push_back(Event::noted("This leg is overcast. It has no thermals, but a strong wind"));
    for (Offer& offer : journey.offers) {
        // A tool may have been found while the search ran.
        if (offer.isBold()) offer.prize = nextToolFor(journey);
        if (offer.goal.kind == PlaceKind::beacon) journal.note(offer.goal, Discovery::revealed);
        events.emplace_back(Event::Kind::pointed, offer.goal, offerText(offer, journey));
    }
    if (journey.lit < Journey::beacons) journal.nextBeacon = journey.offers.front().goal;
    rival_.setOff(isInCompany_ ? std::nullopt : std::move(legs.route), journey, events);
}

void JourneyGuide::takeOffers(std::vector<Offer> offers, Journal& journal, std::vector<Event>& events) {
    offering_ = {};
    announceLegs({std::move(offers)}, journal, events);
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
    events.push_back(Event::titled(Event::Kind::reward, journey.mountain.name, "The great fire is lit"));
    finishLeg(journey.mountain, journey, events);
    rival_.greetAtFire(journey, events);
}

void JourneyGuide::update(const Player& player, Ground& ground, const Environment& environment, Journal& journal,
                          double seconds, std::vector<Event>& events) {
    constexpr double solidWithin = 200;  // Metres.
    if (secondsSinceFire_) *secondsSinceFire_ += seconds;
    const glm::dvec3& feet = player.character().feet;
    std::vector<Solid> solids;
    for (const models::ShrineView& shrine : shrines(journal.logbook)) {
        // Only a shrine that is near is made solid.
        if (glm::distance(shrine.foot, feet) < solidWithin) solids = solidsOf(models::shrinePiece(shrine.foot));
    }
    ground.setExtraSolids(std::move(solids));
    if (!journal.logbook.onJourney()) {
        offering_ = {};
        asked_.reset();
        rival_ = {};
        return;
    }

    Journey& journey = *journal.logbook.journey;
    askForLegs(player, ground.terrain(), environment, journal);
    if (offering_.ready()) announceLegs(offering_.take(), journal, events);
    rival_.update(journey, feet, ground, std::min(seconds, longestFrame));
    const glm::dvec3 summit{journey.mountain.x, journey.mountain.height, journey.mountain.z};
    const bool there = glm::distance(feet, summit) < summitRadius && player.character().mode == MovementMode::standing;
    if (!std::exchange(atHearth_, there) && there && !journey.isFireLit()) standAtHearth(journey, events);
}

std::vector<models::ShrineView> JourneyGuide::shrines(const Logbook& logbook) const {
    constexpr double longAgo = 1000;  // Seconds.
    std::vector<models::ShrineView> views;
    if (!logbook.onJourney()) return views;
    const Journey& journey = *logbook.journey;
    for (const Place& mountain : journey.climbed) views.push_back({.foot = shrineFootOn(mountain), .burning = longAgo});
    if (secondsSinceFire_ && !views.empty()) views.back().burning = secondsSinceFire_;
    if (!journey.isFireLit()) views.push_back({shrineFootOn(journey.mountain), Journey::beacons, journey.lit});
    return views;
}

}  // namespace ridgeline::game
