#include "game/modes/journey_ending.hpp"

#include "game/journey/mountain.hpp"

namespace ridgeline::game {
namespace {

/// The view turns to the fire for the first half of the ending, and then to the way home.
void panView(Player& player, const Journey& journey, double secondsSinceFire, double seconds) {
    const bool showsFire = secondsSinceFire < endingSeconds / 2;
    const glm::dvec2 fire = flat(shrineFootOn(journey.mountain) + glm::dvec3{models::shrineHearth});
    const Look wanted{yawOf((showsFire ? fire : journey.start) - flat(player.position())), showsFire ? 4.0 : -8.0};
    const double share = dampFactor(/*rate=*/1, seconds);
    player.setLook({lerpYaw(player.look().yaw, wanted.yaw, share), glm::mix(player.look().pitch, wanted.pitch, share)});
}

}  // namespace

void directEnding(PlayerState& state, Environment& environment, double seconds) {
    constexpr double eveningHour = 17.6;
    constexpr double tailwind = 26;  // Metres a second.
    const Journey& journey = state.journal().logbook.journey.value();
    const double homeYaw = yawOf(journey.start - flatOf(journey.mountain));
    const double hoursToGo = std::remainder(eveningHour - environment.hours, 24.0);
    environment.hours = std::fmod(environment.hours + hoursToGo * dampFactor(0.5, seconds) + 24, 24.0);
    environment.weather = {.cloud = -0.1, .wind = {toVector(aheadOf(homeYaw)), tailwind}};
    const double secondsSinceFire = state.guide.secondsSinceFire().value_or(endingSeconds);
    if (secondsSinceFire < endingSeconds && state.player.character().mode == MovementMode::standing)
        panView(state.player, journey, secondsSinceFire, seconds);
}

void followFlightHome(PlayerState& state) {
    constexpr double homeWithin = 150;  // Metres.
    constexpr double launchWithin = 30;
    Journey& journey = *state.expedition.journal.logbook.journey;
    const MovementMode mode = state.player.character().mode;
    const double fromSummit = glm::distance(state.here(), flatOf(journey.mountain));
    const bool hasLanded = mode == MovementMode::standing || mode == MovementMode::swimming;
    if (fromSummit < launchWithin) state.player.setLaunching(true);
    // Someone who comes down on the mountain itself may take off again.
    journey.isHome = glm::distance(state.here(), journey.start) < homeWithin ||
                     (hasLanded && fromSummit > 2 * summitClimbOf(journey.grade));
}

}  // namespace ridgeline::game
