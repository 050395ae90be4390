#include "ui/map_view.hpp"

#include <algorithm>

namespace ridgeline::ui {
namespace {

using input::Action;

/// Returns the direction that the keys point in, as east and south.
glm::dvec2 directionOf(const input::ActionSet& keys, bool arrows) {
    const auto either = [&](Action letter, Action arrow) {
        return keys.has(letter) || (arrows && keys.has(arrow)) ? 1 : 0;
    };
    return {either(Action::strafeRight, Action::right) - either(Action::strafeLeft, Action::left),
            either(Action::back, Action::down) - either(Action::forward, Action::up)};
}

}  // namespace

MarkedArea MapView::marking() const {
    const glm::dvec2 reach = cursor() - *corner;
    // An even number of metres, so that the centre falls on a whole metre.
    const double size = std::ceil(std::max(std::abs(reach.x), std::abs(reach.y)) / 2) * 2;
    const glm::dvec2 toward{reach.x < 0 ? -1 : 1, reach.y < 0 ? -1 : 1};
    return {glm::round(*corner) + toward * size / 2.0, size};
}

void MapView::zoom(double notches) {
    const double next = std::clamp(metresPerUnit * std::exp2(-notches / 2), finestScale, coarsestScale);
    centre = withinWorld(cursor() + (centre - cursor()) * (next / metresPerUnit));
    metresPerUnit = next;
}

void MapView::markCorner() {
    marked.reset();
    if (!corner) {
        corner = cursor();
        return;
    }
    constexpr double smallestSideUnits = 4;
    if (marking().size > smallestSideUnits * metresPerUnit) marked = marking();
    corner.reset();
}

void MapView::pan(glm::dvec2 units) {
    if (units == glm::dvec2{0}) return;
    centre = withinWorld(centre + units * metresPerUnit);
    pointed.reset();
}

void MapView::onKeyPress(Action key, bool arrows, glm::dvec2 here) {
    // A tap moves a set way, however long its frame was.
    constexpr double tapUnits = 10;
    input::ActionSet keys;
    keys.add(key);
    pan(directionOf(keys, arrows) * tapUnits);
    if (key == Action::plus || key == Action::minus) zoom(key == Action::plus ? 1 : -1);
    if (key == Action::mapStyle)
        style = static_cast<map::MapStyle>((static_cast<std::size_t>(style) + 1) % map::mapStyleNames.size());
    if (key == Action::mapContours) contours = !contours;
    if (key != Action::home) return;
    centre = here;
    pointed.reset();
}

void MapView::steer(const input::Controls& controls, bool arrows, double seconds) {
    constexpr double unitsPerSecond = 380;
    constexpr double sprintUnitsPerSecond = 1100;
    constexpr double longestFrameSeconds = 0.25;
    // A key that has only just gone down is left to onKeyPress.
    const double speed = controls.held.has(Action::sprint) ? sprintUnitsPerSecond : unitsPerSecond;
    const double stride = speed * std::min(seconds, longestFrameSeconds);
    if (directionOf(controls.pressed, arrows) == glm::dvec2{0})
        pan((directionOf(controls.held, arrows) + glm::dvec2{controls.stick.x, -controls.stick.y}) * stride);
    if (controls.wheel != 0) zoom(controls.wheel);
}

}  // namespace ridgeline::ui
