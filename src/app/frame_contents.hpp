// What the renderer is to show of a game, besides the land.
#pragma once

#include "game/game_state.hpp"
#include "render/frame.hpp"

namespace ridgeline::app {

/// The lit beacons, the goals, and the wonders (rare landmarks) whose feathers have been taken.
[[nodiscard]] models::Signals signalsOf(const game::Journal& journal);

/// Nothing for a free camera, or for a body that the eye is inside.
[[nodiscard]] std::optional<render::Avatar> ownAvatarOf(const game::GameState& game, const glm::dvec3& eye);

/// Other players, and a journey's rival or ghost, if they are near enough to be seen.
[[nodiscard]] std::vector<render::Avatar> otherAvatarsOf(const game::GameState& game, const glm::dvec3& eye);

[[nodiscard]] std::vector<models::CampView> campsOf(const game::GameState& game);

}  // namespace ridgeline::app
