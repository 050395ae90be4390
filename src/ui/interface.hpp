// The interface's top: it owns Dear ImGui, and lays out the HUD, the panel and the screens.
#pragma once

#include <memory>

#include "ui/ui_state.hpp"

struct GLFWwindow;

namespace ridgeline::ui {

/// Dear ImGui, and all that is drawn with it. It needs a current OpenGL context for as long as it lives.
class Interface {
public:
    /// `window` is null for drawing with no display.
    Interface(GLFWwindow* window, jobs::Scheduler& scheduler);
    Interface(const Interface&) = delete;
    Interface(Interface&&) = delete;
    Interface& operator=(const Interface&) = delete;
    Interface& operator=(Interface&&) = delete;
    ~Interface();

    /// Lays out a frame, and sends through `ui` what the user asks for. Menus take one key a frame, and the rest wait.
    void update(UiState& ui, const Status& status, const input::Controls& controls, glm::ivec2 pixels);

    /// Draws that frame over the bound framebuffer.
    static void draw();

    /// Waits for the pictures that the last frame lacked, and returns whether another frame would show more.
    bool awaitPictures();

    [[nodiscard]] static bool takesKeys();

    /// Ends the typing in a field, or closes a drop-down list. Returns whether there was either.
    static bool closeMenu();

    /// Whether a window of the interface is under `pointer`. It tests the position, not ImGui's hover state, because a
    /// slow frame may hold both the move onto the panel and the click.
    [[nodiscard]] static bool takesMouseAt(glm::dvec2 pointer);

private:
    struct Parts;

    /// Rebuilds the theme and the fonts when the display's density, the window's size or the player's interface scale
    /// has changed.
    void followDisplay(double scale, glm::ivec2 pixels);

    GLFWwindow* window_;

    float density_ = 0;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ridgeline::ui
