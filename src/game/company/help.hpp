// What company changes on a journey: friends rest faster side by side, haul each other up, and share their camps.
#pragma once

#include "game/company/company.hpp"

namespace ridgeline::game {

/// The friend who stands at the top of a climber's wall and holds them, or null. A hand reaches a few metres down, and
/// a rope of either's much farther.
[[nodiscard]] const Companion* belayerOf(const Character& climber, const Abilities& can, const Company& company);

/// Returns `tuning` with what those who are near do for this character.
[[nodiscard]] Tuning withHelp(Tuning tuning, const Character& body, const Company& company);

/// The camp of a friend, if one is nearer to a place than `ownCamp` is.
[[nodiscard]] std::optional<glm::dvec2> nearerCamp(glm::dvec2 place, glm::dvec2 ownCamp, const Company& company);

/// Whether every friend is sitting down, as all must be for the night to be slept away.
[[nodiscard]] bool areAllSitting(const Company& company);

}  // namespace ridgeline::game
