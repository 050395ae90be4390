// The signs that the maps and the compass share. Each is drawn into the present window, at a point on the screen.
#pragma once

#include "game/journal/journal.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

/// The player.
void drawArrow(glm::vec2 point, double yaw);

void drawWaypoint(glm::vec2 point);

inline constexpr ImU32 journeyStarColour = IM_COL32(190, 222, 255, 255);
inline constexpr ImU32 trackColour = IM_COL32(232, 40, 140, 255);
inline constexpr ImU32 parcelColour = IM_COL32(205, 150, 95, 255);

/// For a wonder, a journey's mountain or the end of an errand.
void drawStar(glm::vec2 point, ImU32 colour);

/// A beacon shows whether it is lit, or is the next. A lake or a river has no sign.
void drawSign(glm::vec2 point, const Place& place, const game::Journal& journal, float opacity = 1);

}  // namespace ridgeline::ui
