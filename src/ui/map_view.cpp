#include "ui/map_view.hpp"

#include <algorithm>

namespace ridgeline::ui {

using game::Key;

Marked MapView::marking() const {
    const glm::dvec2 reach = cursor() - *corner;
    const double size = std::ceil(std::max(std::abs(reach.x), std::abs(reach.y)) / 2) * 2;
    const glm::dvec2 toward{reach.x < 0 ? -1 : 1, reach.y < 0 ? -1 : 1};
    return {glm::round(*corner) + toward * size / 2.0, size};
}

void MapView::zoom(double notches) {
    const double next = std::clamp(scale * std::exp2(-notches / 2), finestScale, coarsestScale);
    centre = game::withinWorld(cursor() + (centre - cursor()) * (next / scale));
    scale = next;
}

void MapView::toggleWaypoint() {
    const bool onIt = waypoint && glm::distance(*waypoint, cursor()) < 12 * scale;
    waypoint = onIt ? std::nullopt : std::optional{cursor()};
}

void MapView::markCorner() {
    marked.reset();
    if (!corner) {
        corner = cursor();
        return;
    }
    if (marking().size > 4 * scale) marked = marking();
    corner.reset();
}

void MapView::steer(const game::Controls& controls, bool arrows, double seconds) {
    const auto along = [&](const game::Keys& keys) {
        const auto either = [&](Key letter, Key arrow) {
            return keys.has(letter) || (arrows && keys.has(arrow)) ? 1 : 0;
        };
        return glm::dvec2{either(Key::d, Key::right) - either(Key::a, Key::left),
                          either(Key::s, Key::down) - either(Key::w, Key::up)};
    };
    // A tap moves a set way, however long its frame was.
    constexpr double tap = 10;
    const double stride = (controls.held.has(Key::shift) ? 1100 : 380) * std::min(seconds, 0.25);
    const glm::dvec2 tapped = along(controls.pressed);
    const glm::dvec2 held = along(controls.held) + glm::dvec2{controls.stick.x, -controls.stick.y};
    if (const glm::dvec2 units = tapped != glm::dvec2{0} ? tapped * tap : held * stride; units != glm::dvec2{0}) {
        centre = game::withinWorld(centre + units * scale);
        pointed.reset();
    }
    const auto notches =
        std::ranges::count(controls.strokes, Key::plus) - std::ranges::count(controls.strokes, Key::minus);
    if (notches != 0 || controls.wheel != 0) zoom(static_cast<double>(notches) + controls.wheel);
    if (controls.pressed.has(Key::v))
        style = static_cast<files::MapStyle>((static_cast<std::size_t>(style) + 1) % files::mapStyleNames.size());
    if (controls.pressed.has(Key::l)) contours = !contours;
    if (controls.pressed.has(Key::space)) toggleWaypoint();
}

}  // namespace ridgeline::ui
