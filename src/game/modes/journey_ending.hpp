// The ending of a journey: the view from the mountain's fire, and the flight home.
#pragma once

#include "game/player_state.hpp"

namespace ridgeline::game {

/// How long the view pans, from the lighting of a mountain's fire.
inline constexpr double endingSeconds = 12;

/// Holds the sun low, clears the sky, and turns the wind and at first the view toward home.
void directEnding(PlayerState& state, Environment& environment, double seconds);

/// Lets the player launch from the summit, and ends the journey once they are home or have landed on the way.
void followFlightHome(PlayerState& state);

}  // namespace ridgeline::game
