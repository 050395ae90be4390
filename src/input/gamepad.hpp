// Turns a gamepad's sticks and buttons into controls.
#pragma once

#include <optional>

#include "input/actions.hpp"

namespace ridgeline::input {

/// Turns the state of a gamepad into the controls that keys and mouse give.
class Gamepad {
public:
    /// In GLFW's order, and named as on an Xbox pad.
    enum class Button : std::uint8_t {
        a,
        b,
        x,
        y,
        leftBumper,
        rightBumper,
        back,
        start,
        guide,
        leftThumb,
        rightThumb,
        up,
        right,
        down,
        left
    };
    using Buttons = std::bitset<15>;

    struct State {
        glm::dvec2 leftStick{0};  ///< To the right and toward the player, from -1 to 1.
        glm::dvec2 rightStick{0};
        double leftTrigger = -1;  ///< From -1, released, to 1. One that is absent reads 0.
        double rightTrigger = -1;
        Buttons buttons;
    };

    /// Adds to `controls`, and returns whether the pad is being touched.
    bool read(const State& state, Focus focus, bool helpShown, double seconds, Controls& controls);

    /// Its buttons' names, for the keys that it has with that focus.
    [[nodiscard]] static KeyLabels labels(Focus focus);

private:
    Buttons lastButtons_;
    bool leftPulled_ = false;
    bool rightPulled_ = false;
    double untilRepeat_ = 0;
};

}  // namespace ridgeline::input
