// The tools of a journey: what each is called, and the order in which they are paid. gifts.cpp has their effects.
#pragma once

#include "game/expedition/event.hpp"
#include "game/journal/journey.hpp"

namespace ridgeline::game {

struct ToolWords {
    std::string_view title;
    std::string_view effect;
};

/// In the order of Tool.
inline constexpr std::array<ToolWords, toolNames.size()> toolWords{{
    {"A lantern", "It lights your way at night"},
    {"A mended wing", "Your glider goes a quarter farther"},
    {"Nailed boots", "You run faster uphill"},
    {"A rope", "Hang still, once on each wall, and some breath comes back"},
    {"A warm coat", "Cold and wet rock no longer tire you"},
    {"A golden feather", "More breath for climbing"},
}};

[[nodiscard]] inline const ToolWords& wordsFor(Tool tool) { return toolWords.at(static_cast<std::size_t>(tool)); }

/// The first tool that the player lacks, or else a feather. The lantern is left out, since the first beacon gives it.
[[nodiscard]] Tool nextToolFor(const Journey& journey);

/// Gives a tool and announces it. A bold beacon that would have paid the same one then pays the next.
void giveTool(Tool tool, Journey& journey, std::vector<Event>& events);

}  // namespace ridgeline::game
