#include "game/modes/journey_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/movement/moves.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::game {
namespace {

/// The first day of any summer on which the morning is fine, so that the mountain shows.
int fineDayAt(std::uint64_t seed, glm::dvec2 place) {
    constexpr int daysToTry = 30;
    constexpr int summerDays = static_cast<int>(daysASeason);
    constexpr int yearDays = 4 * summerDays;
    for (int tried = 0; tried < daysToTry; ++tried) {
        const int day = tried / summerDays * yearDays + tried % summerDays;
        const auto isFine = [&](double hours) {
            const Weather weather = weatherAt(WeatherKind::changing, seed, day + hours / 24, place, 0);
            return weather.cloud < 0.1 && weather.fog + weather.rain < 0.02;
        };
        if (isFine(morning) && isFine(morning + 3)) return day;
    }
    return 0;
}

const Journey& journeyOf(const PlayerState& state) { return state.journal().logbook.journey.value(); }

/// Whether the player is on dry ground that is less steep than `rise` over run, where an arrival would also put them.
bool standsOnGround(const PlayerState& state, double rise) {
    const Character& body = state.player.character();
    const Ground::Contact here = state.ground().at(state.here());
    return (body.mode == MovementMode::standing || body.mode == MovementMode::sitting) &&
           glm::length(here.slope) < rise && here.waterLevel < here.height && body.feet.y < here.height + 0.3;
}

Event briefingFor(const Journey& journey) {
    const std::string words = journey.lit >= Journey::beacons
                                  ? "Every beacon is lit. Climb to the star, and light the fire."
                                  : fmt::format(
                                        "Under the star stands a mountain whose fire has gone out. Light {} {}beacons "
                                        "on the way, and you can light it again. A shaft of gold marks the next.",
                                        Journey::beacons - journey.lit, journey.lit > 0 ? "more " : "");
    return Event::titled(Event::Kind::said, journey.mountain.name, words);
}

void easeTowardSunset(Environment& environment, double seconds) {
    constexpr double sunset = 17.9;  // Hours.
    const double hoursToGo = std::remainder(sunset - environment.hours, 24.0);
    environment.hours = std::fmod(environment.hours + hoursToGo * dampFactor(0.5, seconds) + 24, 24.0);
}

/// The view pans round for the first half of the ending, and then settles on the next mountain.
void panView(PlayerState& state, double secondsSinceFire, double seconds) {
    constexpr double panAhead = 30;       // Degrees.
    constexpr double sameMountain = 100;  // Metres. With no next mountain yet, the view goes on panning.
    constexpr double pitch = -5;          // Degrees.
    const Look look = state.player.look();
    const glm::dvec2 toMountain = flatOf(journeyOf(state).mountain) - state.here();
    const bool pans = secondsSinceFire < endingSeconds / 2 || glm::length(toMountain) < sameMountain;
    state.player.setLook({lerpYaw(look.yaw, pans ? look.yaw + panAhead : yawOf(toMountain), dampFactor(0.7, seconds)),
                          glm::mix(look.pitch, pitch, dampFactor(1, seconds))});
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

/// At the ending the sky clears, the sun goes down, and the view turns to the next mountain.
void JourneyMode::directScene(PlayerState& state, Simulation& simulation, double seconds) const {
    GameMode::directScene(state, simulation, seconds);
    const std::optional<double> secondsSinceFire = state.guide.secondsSinceFire();
    if (!secondsSinceFire || *secondsSinceFire > endingSeconds || state.inPhotoMode()) return;
    easeTowardSunset(simulation.environment, seconds);
    panView(state, *secondsSinceFire, seconds);
}

void JourneyMode::restrictInput(PlayerState& state, Input& input) const {
    if (input.use && journeyOf(state).giftsEarned() == 0)
        state.events.push_back(Event::noted("The first beacon will teach you to climb"));
    // At the mountain's top, the use key is wanted for the spire.
    if (input.use && glm::distance(state.here(), flatOf(journeyOf(state).mountain)) < summitRadius &&
        availableMove(state.player.character(), state.player.tuning(), state.ground()) == Move::glissade)
        input.use = false;
    if (input.talk && state.player.character().mode == MovementMode::standing && !canPitchCamp(state))
        state.events.push_back(Event::noted("A camp needs dry ground that is less steep"));
    if (input.toggleFlight && !state.player.flying()) {
        input.toggleFlight = false;
        state.events.push_back(Event::noted("Free flight is for the sandbox, which the journal opens"));
    }
}

void JourneyMode::settleMove(PlayerState& state, double seconds) const {
    constexpr double sameCamp = 1;  // Metres.
    Journey& journey = *state.expedition.journal.logbook.journey;
    const Character& body = state.player.character();
    journey.secondsByPace.at(static_cast<std::size_t>(paceOf(body))) += std::min(seconds, longestFrame);
    if (body.mode == MovementMode::sitting && canPitchCamp(state) &&
        (!journey.camp || glm::distance(*journey.camp, body.feet) > sameCamp)) {
        journey.camp = body.feet;
        state.events.push_back(Event::noted("You pitch camp. A fall will bring you back here"));
    }
    // The mountain's top is a camp by itself, so that a missed leap to the hearth costs little.
    const auto isAtTop = [&](glm::dvec2 place) {
        return glm::distance(place, flatOf(journey.mountain)) < summitRadius;
    };
    if (isAtTop(state.here()) && !(journey.camp && isAtTop(flat(*journey.camp))) &&
        standsOnGround(state, state.player.tuning().steepest))
        journey.camp = body.feet;
    const Mishap mishap = state.player.takeMishap();
    if (mishap == Mishap::none || state.settings.gentle || std::exchange(state.awaitsRescue, true)) return;
    ++journey.falls;
    state.destination = journey.camp ? Destination{flat(*journey.camp), state.player.look()} : returnTarget(state);
    state.destination->isTeleport = true;
    state.events.push_back(
        Event::titled(Event::Kind::heading, mishap == Mishap::fell ? "You fell" : "You ran out of breath",
                      journey.camp ? "You wake at your camp" : "Sit down on level ground to pitch a nearer camp"));
}

void JourneyMode::giveBriefing(PlayerState& state, double seconds) const {
    constexpr double briefingAt = 1;  // Seconds into the game.
    if (state.secondsPlayed < briefingAt && state.secondsPlayed + seconds >= briefingAt)
        state.events.push_back(briefingFor(journeyOf(state)));
}

void JourneyMode::guideToGoal(PlayerState& state, double seconds) const {
    Logbook& logbook = state.expedition.journal.logbook;
    const Place mountain = journeyOf(state).mountain;
    state.guide.update(state.player, state.ground(), logbook, seconds, state.events);
    if (journeyOf(state).mountain != mountain) state.expedition.chooseGoalAgain();
    const Place goal = state.journal().nextBeacon.value_or(mountain);
    // Nothing draws a newcomer off the way to the first beacon.
    const bool lures = journeyOf(state).giftsEarned() > 0;
    state.encounters.wonders.chooseLure(state.here(), lures ? std::optional{flatOf(goal)} : std::nullopt, logbook);
    state.detour.update(state.player, state.ground(), goal, seconds);
}

bool canPitchCamp(const PlayerState& state) {
    constexpr double steepestCamp = 0.7;  // Rise over run.
    return state.journal().logbook.onJourney() && standsOnGround(state, steepestCamp);
}

void planJourney(PlayerState& state, Simulation& simulation) {
    constexpr double startingPitch = 5;  // Degrees: up toward the mountain.
    std::optional<JourneyPlan> plan;
    if (state.awaitsJournal || !state.guide.plan(simulation.terrain(), plan)) return;
    state.plansJourney = false;
    if (!plan) {
        state.events.push_back(Event::noted("This land has no great mountain to journey to, so it is a sandbox"));
        return;
    }
    const Recipe& recipe = simulation.world().recipe;
    const glm::dvec2 start{plan->start.x, plan->start.z};
    Journal begun = state.journal();
    begun.logbook.journey = Journey{.land = landIdOf(recipe), .start = start, .mountain = plan->mountain};
    begun.nextBeacon = plan->firstBeacon;
    begun.lastBeacon.reset();
    state.expedition.begin(std::move(begun), recipe);
    state.sculptor.settings.brush.reset();
    state.player.setTuning(tuningFor(state.journal()));
    state.secondsPlayed = 0;
    state.destination = {.place = start, .look = Look{double{plan->start.yaw}, startingPitch}, .isTeleport = true};
    simulation.environment.hours = morning;
    simulation.environment.day = fineDayAt(recipe.seed(), start);
}

bool canResumeJourney(const PlayerState& state, const Recipe& recipe) {
    const std::optional<Journey>& journey = state.journal().logbook.journey;
    return journey && !journey->active && journey->land == landIdOf(recipe);
}

void resumeJourney(PlayerState& state, const Recipe& recipe) {
    if (!canResumeJourney(state, recipe)) return;
    state.expedition.journal.logbook.journey->active = true;
    state.expedition.chooseGoalAgain();
    state.sculptor.settings.brush.reset();
    state.destination = modeOf(state.journal()).returnTarget(state);
}

void leaveJourney(PlayerState& state) {
    if (!state.journal().logbook.onJourney()) return;
    state.expedition.journal.logbook.journey->active = false;
    state.expedition.chooseGoalAgain();
}

void leaveJourneyUnlessOn(PlayerState& state, const Recipe& recipe) {
    if (state.journal().logbook.onJourney() && journeyOf(state).land != landIdOf(recipe)) leaveJourney(state);
}

}  // namespace ridgeline::game
