#include "input/gamepad.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ridgeline::input {
namespace {

using Button = Gamepad::Button;

constexpr double deadZone = 0.2;     ///< Of a stick's travel. Too small, and a worn stick drifts.
constexpr double turnSpeed = 190;    ///< Degrees a second, at full tilt.
constexpr double zoomSpeed = 6;      ///< Notches of the wheel a second.
constexpr double firstRepeat = 0.4;  ///< Seconds.
constexpr double nextRepeat = 0.08;

struct Mapping {
    Button button;
    Action key;
    std::string_view label;
};

constexpr std::array playing{Mapping{Button::a, Action::jump, "A"},
                             Mapping{Button::b, Action::use, "B"},
                             Mapping{Button::x, Action::autoRun, "X"},
                             Mapping{Button::rightThumb, Action::photoMode, "Right stick in"},
                             Mapping{Button::y, Action::fly, "Y"},
                             Mapping{Button::leftThumb, Action::sprint, ""},
                             Mapping{Button::leftBumper, Action::sprint, "LB, RT"},
                             Mapping{Button::rightBumper, Action::photo, "RB"},
                             Mapping{Button::back, Action::map, "Back"},
                             Mapping{Button::start, Action::journal, "Start"},
                             Mapping{Button::left, Action::panel, "Left"},
                             Mapping{Button::right, Action::help, "Right"}};

constexpr std::array inMenus{Mapping{Button::a, Action::enter, "A"},
                             Mapping{Button::b, Action::escape, "B"},
                             Mapping{Button::x, Action::jump, "X"},
                             Mapping{Button::y, Action::mapStyle, "Y"},
                             Mapping{Button::rightBumper, Action::mapContours, "RB"},
                             Mapping{Button::leftBumper, Action::home, "LB"},
                             Mapping{Button::back, Action::map, "Back"},
                             Mapping{Button::start, Action::journal, "Start"},
                             Mapping{Button::up, Action::up, ""},
                             Mapping{Button::down, Action::down, ""},
                             Mapping{Button::left, Action::left, ""},
                             Mapping{Button::right, Action::right, ""}};

std::span<const Mapping> mappingsOn(Focus focus) {
    return focus == Focus::play ? std::span<const Mapping>{playing} : inMenus;
}

/// Applies a radial dead zone. The length rises from 0 at its edge to 1 at 95% of the travel, so that a slow walk is
/// still possible.
glm::dvec2 applyDeadZone(glm::dvec2 stick) {
    constexpr double fullTilt = 0.95;
    const double length = glm::length(stick);
    const double strength = std::min(1.0, (length - deadZone) / (fullTilt - deadZone));
    return length > deadZone ? stick / length * strength : glm::dvec2{0};
}

/// Maps a trigger to 0 to 1. Only the second half of its travel counts, since an absent one reads as half pulled.
double triggerPull(double trigger) { return std::clamp((trigger - 0.1) / 0.8, 0.0, 1.0); }

std::size_t bitOf(Button button) { return static_cast<std::size_t>(button); }

/// The button of the direction pad that a tilted stick stands for.
Button directionOf(glm::dvec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x > 0 ? Button::right : Button::left;
    return stick.y > 0 ? Button::down : Button::up;
}

}  // namespace

bool Gamepad::read(const State& state, Focus focus, bool helpShown, double seconds, Controls& controls) {
    constexpr double longestFrameSeconds = 0.25;
    constexpr double menuTilt = 0.5;  // In a menu, a stick that is tilted further acts as the direction pad.
    constexpr double pitchToYawSpeed = 0.7;
    const glm::dvec2 move = applyDeadZone(state.leftStick);
    const glm::dvec2 look = applyDeadZone(state.rightStick);
    // So that a stalled frame does not swing the camera round.
    seconds = std::min(seconds, longestFrameSeconds);
    Buttons now = state.buttons;
    if (focus == Focus::play || focus == Focus::map) {
        controls.stick += glm::dvec2{move.x, -move.y};
    } else if (glm::length(move) > menuTilt) {
        now.set(bitOf(directionOf(move)));
    }
    const Buttons justPressed = now & ~lastButtons_;
    lastButtons_ = now;
    const bool wasPulled = std::exchange(leftPulled_, triggerPull(state.leftTrigger) > 0);
    const bool wasRightPulled = std::exchange(rightPulled_, triggerPull(state.rightTrigger) > 0);
    untilRepeat_ = justPressed.any() ? firstRepeat : untilRepeat_ - seconds;
    const bool repeatIsDue = untilRepeat_ <= 0;
    if (repeatIsDue) untilRepeat_ = nextRepeat;

    for (const auto& [button, key, label] : mappingsOn(focus)) {
        if (!now[bitOf(button)]) continue;
        controls.held.add(key);
        if (justPressed[bitOf(button)]) controls.press(key);
        if (repeatIsDue && repeats(key)) controls.keyPresses.push_back(key);
    }
    if (focus == Focus::play) {
        // B acts as Esc only to close the help, so that it can never quit the game.
        if (helpShown && justPressed[bitOf(Button::b)]) controls.press(Action::escape);
        if (rightPulled_) controls.held.add(Action::sprint);
        if (rightPulled_ && !wasRightPulled) controls.press(Action::sprint);
        if (triggerPull(state.leftTrigger) > 0 && !wasPulled) controls.press(Action::talk);
        // Squared, for fine aim near the middle.
        const glm::dvec2 turn = look * glm::length(look) * turnSpeed * seconds;
        controls.turn.yaw += turn.x;
        controls.turn.pitch -= turn.y * pitchToYawSpeed;
        controls.wheel += ((now[bitOf(Button::up)] ? 1 : 0) - (now[bitOf(Button::down)] ? 1 : 0)) * zoomSpeed * seconds;
    } else {
        controls.wheel +=
            (triggerPull(state.rightTrigger) - triggerPull(state.leftTrigger) - look.y) * zoomSpeed * seconds;
    }
    return now.any() || move != glm::dvec2{0} || look != glm::dvec2{0};
}

KeyLabels Gamepad::labels(Focus focus) {
    KeyLabels labels;
    labels.at(static_cast<std::size_t>(Action::forward)) = "Left stick";
    if (focus == Focus::play) labels.at(static_cast<std::size_t>(Action::talk)) = "LT";
    for (const auto& [button, key, label] : mappingsOn(focus)) labels.at(static_cast<std::size_t>(key)) = label;
    return labels;
}

}  // namespace ridgeline::input
