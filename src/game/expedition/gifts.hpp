// What beacons and feathers give.
#pragma once

#include <array>
#include <string_view>

#include "game/expedition/event.hpp"
#include "game/journal/journal.hpp"
#include "game/movement/character.hpp"

namespace ridgeline::game {

/// In a sandbox, one for each of the first beacons that are lit.
inline constexpr std::array<std::string_view, 6> gifts{
    "Your glider carries further", "You can climb steeper ground", "Beacons launch you higher",
    "Your glider is faster",       "You can climb steeper still",  "Your glider is the finest there is"};

inline constexpr std::array<std::string_view, Journey::beacons> journeyGifts{
    "You can climb rock, while your breath lasts",
    "A little boat, for rivers and lakes",
    "A board, to slide down any slope",
    "A flap of wings, in the air",
    "A second flap",
    "The deep breath that the mountain needs"};

/// A sandbox's, in which every move is open from the start.
[[nodiscard]] Tuning tuningAfter(int beaconsLit);

/// With the moves of a journey so far, if one is under way, and the breath that feathers have given.
[[nodiscard]] Tuning tuningFor(const Journal& journal);

/// For the one that has just been added.
[[nodiscard]] Event featherEvent(const Logbook& logbook);

}  // namespace ridgeline::game
