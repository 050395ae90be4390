// What a player is told, and what happens to them, when a friend signals.
#pragma once

#include "game/player_state.hpp"

namespace ridgeline::game {

/// `from` may be the player's own number.
void hearSignal(PlayerNumber from, const Signal& signal, PlayerState& state, Company& company);

}  // namespace ridgeline::game
