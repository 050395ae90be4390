// The part of a replay's report that is about a journey.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/game_state.hpp"

namespace ridgeline::app {

/// The local player must be on a journey. docs/makers/replays.md lists the fields.
[[nodiscard]] nlohmann::ordered_json journeyReportOf(const game::GameState& game);

}  // namespace ridgeline::app
