// Gifts are the improvements to movement that lit beacons and golden feathers give.
//
// A Tuning holds the numbers and abilities that govern movement. Stamina is the seconds for which the character can
// climb. A journey is the mode that leads by six beacons to a mountain, and the sandbox is free play.
#pragma once

#include <array>
#include <string_view>

#include "game/expedition/event.hpp"
#include "game/journal/journal.hpp"
#include "game/movement/character.hpp"

namespace ridgeline::game {

/// What the player is told in a sandbox, for each of the first beacons that are lit.
inline constexpr std::array<std::string_view, 6> gifts{
    "Your glider carries further", "You can climb steeper ground", "Beacons launch you higher",
    "Your glider is faster",       "You can climb steeper still",  "Your glider is the finest there is"};

inline constexpr std::array<std::string_view, Journey::beacons> journeyGifts{
    "You can climb rock, while your breath lasts",
    "A little boat, for rivers and lakes",
    "A board, to slide down any slope",
    "A flap of wings, in the air",
    "A second flap",
    "Deep breath, and a great launch to the mountain"};

/// Returns the tuning in a sandbox, where every move is available from the start.
[[nodiscard]] Tuning tuningAfter(int beaconsLit);

/// Returns the tuning that a journal has earned. On a journey, it has only the moves that were unlocked so far.
[[nodiscard]] Tuning tuningFor(const Journal& journal);

/// Returns the event that announces the feather that was just added to the logbook.
[[nodiscard]] Event featherEvent(const Logbook& logbook);

}  // namespace ridgeline::game
