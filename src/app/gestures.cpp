#include "app/gestures.hpp"

#include <utility>

namespace ridgeline::app {

void Gestures::setClaims(Claims claims) {
    claims_ = claims;
    if (claims.keys) controls_.held = {};
}

void Gestures::key(game::Key key, bool down) {
    if (!down) {
        controls_.held.remove(key);
    } else if (!claims_.keys) {
        controls_.held.add(key);
        controls_.pressed.add(key);
    }
}

void Gestures::button(bool down) { dragging_ = down && !claims_.mouse; }

void Gestures::pointer(glm::dvec2 place) {
    constexpr double degreesAPixel = 0.2;
    if (dragging_ && pointer_) {
        controls_.turn.yaw += (place.x - pointer_->x) * degreesAPixel;
        controls_.turn.pitch -= (place.y - pointer_->y) * degreesAPixel;
    }
    pointer_ = place;
}

void Gestures::wheel(double notches) {
    if (!claims_.mouse || dragging_) controls_.wheel += notches;
}

void Gestures::loseFocus() {
    controls_.held = {};
    dragging_ = false;
}

game::Controls Gestures::take() { return std::exchange(controls_, {.held = controls_.held}); }

}  // namespace ridgeline::app
