// What movement costs: stamina, and the risk of a fall.
//
// In the sandbox only climbing uses stamina, and no fall does harm. On a journey, which sets Tuning::isStrenuous,
// sprinting uphill and swimming draw on the same stamina.
#pragma once

#include "game/movement/character.hpp"

namespace ridgeline::game {

/// Metres of free fall that end in a return to camp.
inline constexpr double badFallMetres = 15;

/// The share of its stamina that a character has left, from 0 to 1.
[[nodiscard]] double staminaShareOf(const Character& body, const Tuning& tuning);

/// How many seconds of stamina one second of climbing uses. Wet or cold rock uses more, and so does thin air.
[[nodiscard]] double climbingCostOf(const Character& body, const Tuning& tuning, const Ground& ground);

/// The share of its speed on the level that a runner keeps on a slope. `rise` is over the run, along the way.
[[nodiscard]] double uphillSpeedShare(double rise, const Tuning& tuning);

/// Metres a second, on the level, of a runner on a journey who sprints as much as their stamina allows.
[[nodiscard]] double sustainedSpeedUp(double rise, const Tuning& tuning);

/// About how high a character could climb from here before their stamina ran out.
[[nodiscard]] double climbableMetresOf(const Character& body, const Tuning& tuning, const Ground& ground);

/// Likewise for a rested character near a journey's summit, in any weather, who uses their rope if they have one.
[[nodiscard]] double climbableMetresOnSummit(const Tuning& tuning);

/// Uses or restores one step's stamina, for every move but climbing.
void spendStamina(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);

/// Adds a step's drop to the present fall, and notes when a bad one ends. `before` is the body before that step.
void trackFall(Character& body, const Character& before, const Tuning& tuning);

}  // namespace ridgeline::game
