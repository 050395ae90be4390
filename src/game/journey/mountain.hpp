// A journey's mountain: the features that raise it, and the air about it.
//
// It is a horn (a pyramid of rock with three ridges) on a broad peak. A higher grade has a taller horn and weaker
// thermals.
#pragma once

#include "game/environment/environment.hpp"
#include "game/journal/journey.hpp"
#include "models/thermals.hpp"
#include "ridgeline/edits.hpp"

namespace ridgeline::game {

[[nodiscard]] std::vector<Feature> featuresRaising(const Place& mountain, int grade);

/// The sunlight that drives the thermals on a journey.
[[nodiscard]] models::Sunshine sunshineOn(const Journey& journey, const Environment& environment);

/// Whether the thermals are dying or dead at this hour, so that a player may sleep until they are back.
[[nodiscard]] constexpr bool isSleepingHour(double hours) { return hours >= 15.5 || hours < morning; }

}  // namespace ridgeline::game
