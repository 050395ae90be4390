// A careless player of a journey, for measuring how much care is worth.
#pragma once

#include "support/headless_game.hpp"

namespace ridgeline::test {

/// It aims at `goal`, holds W and Shift, hops when it is stuck, and presses Q or Space whenever a hint offers it.
/// Returns the seconds until `arrived`, or nothing if that has not come to be within `limit` seconds.
std::optional<double> playNaively(HeadlessGame& game, glm::dvec2 goal, double limit,
                                  const std::function<bool()>& arrived);

}  // namespace ridgeline::test
