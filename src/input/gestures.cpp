#include "input/gestures.hpp"

#include <utility>

namespace ridgeline::input {

void Gestures::setClaims(Claims claims) {
    claims_ = claims;
    if (claims.keys) controls_.held = {};
}

void Gestures::key(Action key, bool down) {
    if (!down) {
        controls_.held.remove(key);
    } else if (!claims_.keys) {
        controls_.held.add(key);
        controls_.press(key);
    }
}

void Gestures::repeat(Action key) {
    // One a frame at most, or a slow game would go on long after the key was let go.
    if (repeats(key) && !claims_.keys && controls_.keyPresses.empty()) controls_.keyPresses.push_back(key);
}

void Gestures::button(bool down) { dragging_ = down && !claims_.mouse; }

void Gestures::paintButton(bool down) {
    if (!down || !claims_.mouse || turning()) key(Action::paint, down);
}

void Gestures::pointer(glm::dvec2 place) {
    constexpr double degreesAPixel = 0.2;
    if (turning() && pointer_) {
        controls_.turn.yaw += (place.x - pointer_->x) * degreesAPixel;
        controls_.turn.pitch -= (place.y - pointer_->y) * degreesAPixel;
    }
    pointer_ = place;
}

void Gestures::wheel(double notches) {
    if (!claims_.mouse || turning()) controls_.wheel += notches;
}

void Gestures::loseFocus() {
    controls_.held = {};
    dragging_ = looking_ = false;
}

Controls Gestures::take() { return std::exchange(controls_, {.held = controls_.held}); }

}  // namespace ridgeline::input
