// Flight on the glider: a point mass that trades height for speed, and loses both to drag.
#pragma once

#include "game/movement/character.hpp"

namespace ridgeline::game {

/// Straight flight with the stick pushed ahead. Both are in metres a second, through the air.
struct SteadyGlide {
    double speed;
    double sink;
};

[[nodiscard]] SteadyGlide steadyGlideOf(const Tuning& tuning);

/// Metres a second that the glider sinks through the air in its tightest turn.
[[nodiscard]] double circlingSinkOf(const Tuning& tuning);

/// Starts a glide that carries on from the velocity of the body.
void openGlider(Character& body, const Command& command, const Tuning& tuning);

/// Sets the velocity for one step. `updraft` is in metres a second.
void steerGlider(Character& body, const Command& command, const Tuning& tuning, double updraft);

}  // namespace ridgeline::game
