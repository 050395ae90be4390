#include "game/modes/journey_ending.hpp"

#include "game/journey/mountain.hpp"

namespace ridgeline::game {
namespace {

/// The view pans round for the first half of the ending, and then settles on the way home.
void panView(Player& player, double homeYaw, double secondsSinceFire, double seconds) {
    constexpr double panAhead = 40;  // Degrees, like the next.
    constexpr double pitch = -8;
    const Look look = player.look();
    const bool pans = secondsSinceFire < endingSeconds / 2;
    player.setLook({lerpYaw(look.yaw, pans ? look.yaw + panAhead : homeYaw, dampFactor(0.9, seconds)),
                    glm::mix(look.pitch, pitch, dampFactor(1, seconds))});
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
        panView(state.player, homeYaw, secondsSinceFire, seconds);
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
