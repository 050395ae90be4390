// The signs that the maps and the compass share. Each is drawn into the present window, at a point on the screen.
#pragma once

#include "game/journal/journal.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

/// The player.
void drawArrow(glm::vec2 point, double yaw);

void drawWaypoint(glm::vec2 point);

inline constexpr ImU32 trackColour = IM_COL32(232, 40, 140, 255);
inline constexpr ImU32 parcelColour = IM_COL32(205, 150, 95, 255);

/// The signs of goals that are not places. Each has a shape of its own, as well as a colour.
enum class Emblem : std::uint8_t { wonder, claimedWonder, mountain, ridge, parcel, rival, trackPoint };

void drawEmblem(glm::vec2 point, Emblem emblem);

/// A beacon shows whether it is lit, or is the next. A lake or a river has no sign.
void drawSign(glm::vec2 point, const Place& place, const game::Journal& journal, float opacity = 1);

}  // namespace ridgeline::ui
