// The daily journey, which is the same for everyone on one date.
#pragma once

#include "game/commands.hpp"

namespace ridgeline::game {

/// `date` is YYYY-MM-DD, or empty for today's date in UTC. Throws InputError for any other text.
[[nodiscard]] commands::BeginJourney dailyJourney(std::string_view date);

}  // namespace ridgeline::game
