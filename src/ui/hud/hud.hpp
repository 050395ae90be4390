// What is drawn over the land during play: banners, notices, hints and the list of keys.
#pragma once

#include <initializer_list>

#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// The player is told of rising air once the glider's lift is above this.
inline constexpr double noticeableLift = 0.8;

/// Returns the screen's x at which the space beside the panel begins, or 0 if the panel is hidden.
[[nodiscard]] float panelEdge(const UiState& ui);

/// Returns the radius on the screen of the small map in the corner, or 0 while it is hidden or has no room.
[[nodiscard]] float cornerMapRadius(const UiState& ui, const Status& status);

/// Where a point of the world is on the screen, or beyond its edge. It is empty for one that is behind the camera or
/// far to a side.
[[nodiscard]] std::optional<glm::vec2> onScreen(const glm::dvec3& point, const stream::Camera& camera);
[[nodiscard]] bool isWithinDisplay(glm::vec2 point);

/// "W A S D"
[[nodiscard]] std::string moveKeys(const Status& status);

struct Hint {
    std::string key;  ///< If this is empty, the hint is left out.
    std::string_view action;
};

/// A line of keys along the bottom, with as many as fit.
void showHints(const UiState& ui, const Status& status, std::initializer_list<Hint> hints, float opacity = 1);

/// The name of a place that has just been reached.
void showBanner(const UiState& ui);

/// The keys that matter just now: at the start, and in flight.
void showPlayHints(const UiState& ui, const Status& status);

/// Whether the player could pitch a camp here, and a fall would otherwise take them farther back than this.
[[nodiscard]] bool isFarFromCamp(const Status& status, double metres);

/// Whether a journey's fire is lit and its flight home has not ended. The screen is then kept clear.
[[nodiscard]] bool isFlyingHome(const Status& status);
void showHomewardHints(const UiState& ui, const Status& status);

/// What lies over every screen: notices, work in the background, and the list of keys.
void showMessages(const UiState& ui, const Status& status);

}  // namespace ridgeline::ui
