// Flight on the glider: a point mass that trades height for speed, and loses both to drag.
#pragma once

#include "game/movement/character.hpp"

namespace ridgeline::game {

/// Starts a glide that carries on from the velocity of the body.
void openGlider(Character& body, const Command& command, const Tuning& tuning);

/// Sets the velocity for one step. `updraft` is in metres a second.
void steerGlider(Character& body, const Command& command, const Tuning& tuning, double updraft);

}  // namespace ridgeline::game
