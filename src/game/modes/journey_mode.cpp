#include "game/modes/journey_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/company/help.hpp"
#include "game/journey/mountain.hpp"
#include "game/modes/journey_ending.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::game {
namespace {

const Journey& journeyOf(const PlayerState& state) { return state.journal().logbook.journey.value(); }

Event briefingFor(const Journey& journey) {
    return Event::titled(Event::Kind::heading, journey.mountain.name,
                         journey.lit >= Journey::beacons
                             ? "Climb to the star, and light the fire"
                             : fmt::format("Light {} {}beacons, and then its fire. Shafts of light mark the way",
                                           Journey::beacons - journey.lit, journey.lit > 0 ? "more " : ""));
}

}  // namespace

Freedoms JourneyMode::freedoms() const {
    // The view must reach past the mountain.
    return {.shaping = false, .travelAnywhere = false, .wholeMap = false, .leastViewDistance = 24'000};
}

glm::dvec2 JourneyMode::travelTarget(const PlayerState& state, glm::dvec2 place) const {
    constexpr glm::dvec2 besideTower{5, 0};  // Metres.
    const auto isLitThere = [&](const Entry& entry) {
        return entry.known == Discovery::lit && flatOf(entry.place) == place;
    };
    if (std::ranges::none_of(state.journal().entries, isLitThere))
        throw InputError{"On a journey you can travel only to a lit beacon"};
    return withinWorld(place + besideTower);
}

Destination JourneyMode::returnTarget(const PlayerState& state) const {
    Destination destination = GameMode::returnTarget(state);
    if (!destination.place) destination.place = journeyOf(state).start;
    return destination;
}

void JourneyMode::directScene(PlayerState& state, Simulation& simulation, double seconds) const {
    constexpr double sleptHoursASecond = 2;
    Environment& environment = simulation.environment;
    // The day is drawn out, so that a journey has about one night.
    environment.clockPace = environment.sun().y > 0 ? 0.45 : 1;
    environment.overcast =
        glm::mix(environment.overcast, journeyOf(state).isOvercast() ? 1.0 : 0.0, dampFactor(/*rate=*/0.5, seconds));
    if (state.inPhotoMode()) return;
    const bool isLate = isTimeToSleep(state, environment);
    if (!std::exchange(state.knowsItIsLate, isLate) && isLate && journeyOf(state).lit < Journey::beacons)
        state.events.push_back(Event::noted("The thermals will die by evening. Sit in a camp to sleep until morning"));
    if (state.sleeps && !isLate)
        state.events.push_back(Event::noted("It is morning. The first thermals stand over slopes that face east"));
    const Company& company = simulation.company;
    const bool isInCamp = state.isAbsent
                              ? !company.companions.empty()
                              : state.player.character().mode == MovementMode::sitting && canPitchCamp(state);
    state.sleeps = isLate && isInCamp && areAllSitting(company);
    if (journeyOf(state).isHomeward()) {
        // The evening of the ending must not fall on friends who are still climbing.
        const double hours = environment.hours;
        directEnding(state, environment, seconds);
        if (!company.companions.empty()) environment.hours = hours;
    } else if (state.sleeps) {
        environment.moveClockOnTo(
            std::fmod(environment.hours + sleptHoursASecond * std::min(seconds, longestFrame), 24));
    }
}

void JourneyMode::restrictInput(PlayerState& state, Input& input) const {
    if (input.use && journeyOf(state).giftsEarned() == 0)
        state.events.push_back(Event::noted("The first beacon will teach you to climb"));
    if (input.talk && state.player.character().mode == MovementMode::standing && !canPitchCamp(state))
        state.events.push_back(Event::noted("A camp needs dry ground that is less steep"));
    if (input.toggleFlight && !state.player.flying()) {
        input.toggleFlight = false;
        state.events.push_back(Event::noted("Free flight is for the sandbox, which the journal opens"));
    }
}

void JourneyMode::settleMove(PlayerState& state, const Company& company, double seconds) const {
    constexpr double sameCamp = 1;  // Metres.
    Journey& journey = *state.expedition.journal.logbook.journey;
    const Character& body = state.player.character();
    // The clock stands while the player sleeps, so that a night costs no race.
    if (!state.sleeps)
        journey.secondsByPace.at(static_cast<std::size_t>(paceOf(body))) += std::min(seconds, longestFrame);
    if (body.mode == MovementMode::sitting && canPitchCamp(state) &&
        (!journey.camp || glm::distance(*journey.camp, body.feet) > sameCamp)) {
        journey.camp = body.feet;
        state.events.push_back(Event::noted("You pitch camp. A fall will bring you back here"));
    }
    // On the mountain a fall is likely, and must not undo the whole way there.
    constexpr double onMountainWithin = 1800;  // Metres from the summit.
    constexpr double farthestCamp = 600;       // Metres.
    if (glm::distance(state.here(), flatOf(journey.mountain)) < onMountainWithin && canPitchCamp(state) &&
        !journey.isFireLit() && glm::distance(state.here(), campOf(state).place.value()) > farthestCamp) {
        journey.camp = body.feet;
        state.events.push_back(Event::noted("You make a base camp. Move it up as you climb"));
    }
    extendTrace(journey, body);
    const Mishap mishap = state.player.takeMishap();
    if (mishap == Mishap::none || state.settings.gentle || journey.isHomeward() ||
        std::exchange(state.awaitsRescue, true))
        return;
    ++journey.falls;
    state.destination = campOf(state);
    state.destination->isTeleport = true;
    const std::optional<glm::dvec2> friendsCamp = nearerCamp(state.here(), state.destination->place.value(), company);
    if (friendsCamp) state.destination->place = friendsCamp;
    const char* words = journey.camp ? "You wake at your camp" : "Sit down on level ground to pitch a nearer camp";
    state.events.push_back(Event::titled(Event::Kind::heading,
                                         mishap == Mishap::fell ? "You fell" : "You ran out of breath",
                                         friendsCamp ? "You wake at a friend's camp" : words));
}

void JourneyMode::giveBriefing(PlayerState& state, double seconds) const {
    constexpr double briefingAt = 1;  // Seconds into the game.
    if (state.secondsPlayed < briefingAt && state.secondsPlayed + seconds >= briefingAt &&
        !journeyOf(state).isFireLit())
        state.events.push_back(briefingFor(journeyOf(state)));
}

void JourneyMode::guideToGoal(PlayerState& state, double seconds) const {
    const Journey& journey = journeyOf(state);
    if (journey.isHomeward()) followFlightHome(state);
    // On the horn, the key that grabs and flaps must not also start the board.
    if (!journey.isFireLit() &&
        state.player.position().y > double{journey.mountain.height} - summitClimbOf(journey.grade) &&
        glm::distance(state.here(), flatOf(journey.mountain)) < 2 * summitClimbOf(journey.grade)) {
        Tuning tuning = state.player.tuning();
        tuning.abilities.glissade = false;
        state.player.setTuning(tuning);
    }
    const std::vector<Place> goals = goalsOf(state.journal());
    const auto nearest = std::ranges::min_element(
        goals, {}, [&](const Place& each) { return glm::distance(flatOf(each), state.here()); });
    const std::optional<Place> goal = nearest == goals.end() ? std::nullopt : std::optional{*nearest};
    // Nothing draws a newcomer off the way to the first beacon. After it, the way is only shown on a gentle journey.
    const bool isNewcomer = journey.giftsEarned() == 0;
    state.encounters.wonders.chooseLure(state.here(), goal && !isNewcomer ? std::optional{flatOf(*goal)} : std::nullopt,
                                        state.journal().logbook);
    state.detour.update(state.player, state.ground(), isNewcomer || state.settings.gentle ? goal : std::nullopt,
                        seconds);
}

Destination campOf(const PlayerState& state) {
    const std::optional<glm::dvec3>& camp = journeyOf(state).camp;
    return camp ? Destination{flat(*camp), state.player.look()} : modeOf(state.journal()).returnTarget(state);
}

bool isTimeToSleep(const PlayerState& state, const Environment& environment) {
    if (!state.journal().logbook.onJourney() || !isSleepingHour(environment.hours)) return false;
    // After the last beacon no thermal is needed, so a camp on the mountain must not sleep the daylight away.
    return journeyOf(state).lit < Journey::beacons || environment.sun().y <= 0 || state.sleeps;
}

bool canPitchCamp(const PlayerState& state) {
    constexpr double steepestCamp = 1.1;  // Rise over run.
    const Character& body = state.player.character();
    if (!state.journal().logbook.onJourney() ||
        (body.mode != MovementMode::standing && body.mode != MovementMode::sitting))
        return false;
    // It must be ground where an arrival would also put them, and not the top of something.
    const Ground::Contact here = state.ground().at(state.here());
    return glm::length(here.slope) < steepestCamp && here.waterLevel < here.height && body.feet.y < here.height + 0.3;
}

}  // namespace ridgeline::game
