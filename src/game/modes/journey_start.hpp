// How a player begins, leaves and takes up a journey.
//
// On a journey, the player lights six beacons and then a mountain's fire. The sandbox is free play.
#pragma once

#include "game/player_state.hpp"

namespace ridgeline::game {

/// Call it each frame while `state.comingJourney` is set, and the land that is stood on is the document's. It plans the
/// journey, raises its mountain in `document`, and once that land has arrived, begins it on a fine morning.
void prepareJourney(PlayerState& state, Simulation& simulation, WorldDocument& document);

/// The start of a journey, facing its mountain.
[[nodiscard]] Destination startOf(const Journey& journey);

/// Whether the player has left a journey that belongs to this recipe's land.
[[nodiscard]] bool canResumeJourney(const PlayerState& state, const Recipe& recipe);

/// It does nothing if there is no such journey. The player goes back to its last beacon.
void resumeJourney(PlayerState& state, const Recipe& recipe);

/// Switches to the sandbox. The journey stays in the journal.
void leaveJourney(PlayerState& state);

/// Switches to the sandbox if the journey was planned for a different land from this recipe's.
void leaveJourneyUnlessOn(PlayerState& state, const Recipe& recipe);

}  // namespace ridgeline::game
