#include "ui/map_view.hpp"

#include <algorithm>

namespace ridgeline::ui {
namespace {

using game::Key;

/// East and south.
glm::dvec2 directionOf(const game::Keys& keys, bool arrows) {
    const auto either = [&](Key letter, Key arrow) { return keys.has(letter) || (arrows && keys.has(arrow)) ? 1 : 0; };
    return {either(Key::d, Key::right) - either(Key::a, Key::left),
            either(Key::s, Key::down) - either(Key::w, Key::up)};
}

}  // namespace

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

void MapView::pan(glm::dvec2 units) {
    if (units == glm::dvec2{0}) return;
    centre = game::withinWorld(centre + units * scale);
    pointed.reset();
}

void MapView::strike(Key key, bool arrows, glm::dvec2 here) {
    // A tap moves a set way, however long its frame was.
    constexpr double tap = 10;
    game::Keys keys;
    keys.add(key);
    pan(directionOf(keys, arrows) * tap);
    if (key == Key::plus || key == Key::minus) zoom(key == Key::plus ? 1 : -1);
    if (key == Key::v)
        style = static_cast<files::MapStyle>((static_cast<std::size_t>(style) + 1) % files::mapStyleNames.size());
    if (key == Key::l) contours = !contours;
    if (key == Key::space) toggleWaypoint();
    if (key != Key::home) return;
    centre = here;
    pointed.reset();
}

void MapView::steer(const game::Controls& controls, bool arrows, double seconds) {
    const double stride = (controls.held.has(Key::shift) ? 1100 : 380) * std::min(seconds, 0.25);
    if (directionOf(controls.pressed, arrows) == glm::dvec2{0})
        pan((directionOf(controls.held, arrows) + glm::dvec2{controls.stick.x, -controls.stick.y}) * stride);
    if (controls.wheel != 0) zoom(controls.wheel);
}

}  // namespace ridgeline::ui
