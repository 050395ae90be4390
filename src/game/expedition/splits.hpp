// The end of a leg: its time against the par and the ghost, and what it pays.
//
// A leg is the way to one beacon, or to the mountain's fire. Its par is the time of the best route that the game found.
#pragma once

#include "game/expedition/event.hpp"
#include "game/journal/journey.hpp"

namespace ridgeline::game {

/// Such as "4:05" or "1:02:30".
[[nodiscard]] std::string clockText(double seconds);

/// Such as "3:50, 0:15 under par". `leg` counts from 0.
[[nodiscard]] std::string splitText(const JourneyRun& run, std::size_t leg);

/// Records the split for a goal that has just been reached, pays its prize, and withdraws the offers.
void finishLeg(const Place& goal, Journey& journey, std::vector<Event>& events);

/// The same for a beacon, which also gives its gift.
void passBeacon(const Place& beacon, Journey& journey, std::vector<Event>& events);

/// Gives the bold leg more time, so that stopping for a find does not cost its prize.
void extendDeadline(Journey& journey, std::vector<Event>& events);

}  // namespace ridgeline::game
