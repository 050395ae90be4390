// Gathers key and mouse events into each frame's controls.
#pragma once

#include <optional>

#include "input/actions.hpp"

namespace ridgeline::input {

/// Gathers key and mouse events into each frame's controls, leaving to the panel those that are its own.
class Gestures {
public:
    /// Which devices the interface has taken from the game.
    struct Claims {
        bool keys = false;   ///< A text field is being typed in.
        bool mouse = false;  ///< The pointer is over the panel, or dragging part of it.
    };

    void setClaims(Claims claims);

    void key(Action key, bool down);

    /// Reports an auto-repeat of a held key.
    void repeat(Action key);

    void button(bool down);

    /// A button that works the brush, and so does not turn the camera.
    void paintButton(bool down);

    void pointer(glm::dvec2 place);
    void wheel(double notches);
    void loseFocus();

    /// Whether the mouse turns the camera with no button held.
    void setLooking(bool looking) { looking_ = looking; }

    /// Whether the mouse is turning the camera.
    [[nodiscard]] bool turning() const { return dragging_ || looking_; }

    [[nodiscard]] std::optional<glm::dvec2> lastPointer() const { return pointer_; }

    /// The pointer's next place is not a movement: the system has just captured or freed it.
    void forgetPointer() { pointer_.reset(); }

    /// All that has happened since the last call.
    [[nodiscard]] Controls take();

private:
    Claims claims_;
    Controls controls_;
    std::optional<glm::dvec2> pointer_;
    bool dragging_ = false;
    bool looking_ = false;
};

}  // namespace ridgeline::input
