#include "app/devices.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>

#include "ui/interface.hpp"

namespace ridgeline::app {
namespace {

/// In the order of game::Key.
constexpr std::array<int, game::keyNames.size()> keyCodes{
    GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S,   GLFW_KEY_D,  GLFW_KEY_LEFT_SHIFT, GLFW_KEY_SPACE,
    GLFW_KEY_F, GLFW_KEY_G, GLFW_KEY_TAB, GLFW_KEY_F1, GLFW_KEY_F11,        GLFW_KEY_ESCAPE};

Gestures& gesturesOf(GLFWwindow* window) { return *static_cast<Gestures*>(glfwGetWindowUserPointer(window)); }

void onKey(GLFWwindow* window, int code, int /*scancode*/, int action, int modifiers) {
    const auto* found = std::ranges::find(keyCodes, code == GLFW_KEY_RIGHT_SHIFT ? GLFW_KEY_LEFT_SHIFT : code);
    // Alt+Tab and the like are meant for the desktop.
    const bool shortcut =
        action == GLFW_PRESS && (static_cast<unsigned>(modifiers) & unsigned{GLFW_MOD_ALT | GLFW_MOD_SUPER}) != 0;
    if (found == keyCodes.end() || action == GLFW_REPEAT || shortcut) return;
    gesturesOf(window).key(static_cast<game::Key>(found - keyCodes.begin()), action == GLFW_PRESS);
}

}  // namespace

Devices::Devices(const Window& window) : window_(window.handle()) {
    glfwSetWindowUserPointer(window_, &gestures_);
    glfwSetKeyCallback(window_, onKey);
    glfwSetMouseButtonCallback(
        window_, [](GLFWwindow* from, int, int action, int) { gesturesOf(from).button(action == GLFW_PRESS); });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double, double notches) { gesturesOf(from).wheel(notches); });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* from, int focused) {
        if (focused == GLFW_FALSE) gesturesOf(from).loseFocus();
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
        if (!gesturesOf(from).dragging()) {
            gesturesOf(from).setClaims({ui::Interface::takesKeys(), ui::Interface::takesMouseAt({x, y})});
        }
        gesturesOf(from).pointer({x, y});
    });
}

game::Controls Devices::poll(bool idle) {
    glm::dvec2 pointer{0};
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    // The waiting events start from where the last one left the pointer, which it may have moved far from by now.
    gestures_.setClaims(
        {ui::Interface::takesKeys(), ui::Interface::takesMouseAt(gestures_.lastPointer().value_or(pointer))});
    if (idle) glfwWaitEventsTimeout(0.1);
    glfwPollEvents();
    // The cursor is captured and never warped, which Wayland forbids.
    if (gestures_.dragging() != captured_) {
        captured_ = gestures_.dragging();
        glfwSetInputMode(window_, GLFW_CURSOR, captured_ ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        gestures_.forgetPointer();
        glfwGetCursorPos(window_, &pointer.x, &pointer.y);
        gestures_.pointer(pointer);
    }
    return gestures_.take();
}

std::array<std::string, game::keyNames.size()> Devices::keyLabels() {
    std::array<std::string, game::keyNames.size()> labels;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const char* printed = glfwGetKeyName(keyCodes[i], 0);
        labels[i] = printed != nullptr ? std::string_view{printed} : game::keyNames[i];
        if (labels[i].size() == 1)
            labels[i][0] = static_cast<char>(std::toupper(static_cast<unsigned char>(labels[i][0])));
    }
    return labels;
}

}  // namespace ridgeline::app
