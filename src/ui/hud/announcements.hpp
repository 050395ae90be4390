// Puts the expedition's events into words for the player.
#pragma once

#include "game/expedition/expedition.hpp"
#include "game/notices.hpp"

namespace ridgeline::ui {

void announce(const game::Event& event, glm::dvec2 here, game::Notices& notices);

/// The name of a kind of place, as the player sees it.
[[nodiscard]] inline std::string_view wordsFor(PlaceKind kind) {
    return kind == PlaceKind::arena ? "stone circle" : nameOf(kind);
}

}  // namespace ridgeline::ui
