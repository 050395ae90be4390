#pragma once

#include "ui/event_queue.hpp"
#include "ui/panel.hpp"

struct GLFWwindow;

namespace ridgeline::ui {

/// Dear ImGui, and all that is drawn with it. It needs a current OpenGL context for as long as it lives.
class Interface {
public:
    /// `window` is null for drawing with no display.
    explicit Interface(GLFWwindow* window);
    Interface(const Interface&) = delete;
    Interface(Interface&&) = delete;
    Interface& operator=(const Interface&) = delete;
    Interface& operator=(Interface&&) = delete;
    ~Interface();

    /// Draws over the bound framebuffer, and makes the user's changes to `choices`.
    void draw(Choices& choices, const Status& status, glm::ivec2 pixels);

    [[nodiscard]] static bool takesKeys();

    /// Returns whether a drop-down list was open.
    static bool closeMenu();

    /// By place, because a slow frame may hold both the move onto the panel and the click.
    [[nodiscard]] static bool takesMouseAt(glm::dvec2 pointer);

private:
    void followDisplay();

    GLFWwindow* window_;
    std::optional<EventQueue> events_;
    float density_ = 0;
    Panel panel_;
};

}  // namespace ridgeline::ui
