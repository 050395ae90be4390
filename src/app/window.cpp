#include "app/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <span>
#include <stdexcept>
#include <utility>

#include "platform/process.hpp"
#include "render/gl/debug_output.hpp"

namespace ridgeline::app {
namespace {

bool monitorContains(GLFWmonitor* monitor, glm::ivec2 point) {
    glm::ivec2 corner{0};
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    const glm::ivec2 within = point - corner;
    return mode != nullptr && within.x >= 0 && within.y >= 0 && within.x < mode->width && within.y < mode->height;
}

/// One of GLFW's glfwGetWayland functions. They are looked up by name, since a GLFW for X11 alone has none, and either
/// may be installed. Null unless the display is Wayland's.
template <class... Handles>
void* waylandObject(const char* name, Handles*... handles) {
    void* function = platform::loadedFunction(name);
    return function != nullptr ? reinterpret_cast<void* (*)(Handles*...)>(function)(handles...) : nullptr;
}

/// Throws GraphicsError for a driver that gave no OpenGL 4.1. It opens whatever the driver does have, to name that.
[[noreturn]] void refuseDriver() {
    const std::shared_ptr<void> terminator{nullptr, [](void*) { glfwTerminate(); }};
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string details = cause != nullptr ? cause : "";
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    if (GLFWwindow* plain = glfwCreateWindow(1, 1, "Ridgeline", nullptr, nullptr)) {
        glfwMakeContextCurrent(plain);
        render::loadOpenGl(glfwGetProcAddress);
    }
    throw render::GraphicsError{render::tooOldAdvice(), details};
}

}  // namespace

void Window::Closer::operator()(GLFWwindow* /*window*/) const { glfwTerminate(); }

Window::Window(glm::ivec2 size, Visibility visibility) {
#ifdef GLFW_PLATFORM  // From 3.4, one GLFW may serve both.
    if (!platform::mayHaveWayland() && glfwPlatformSupported(GLFW_PLATFORM_WAYLAND) == GLFW_TRUE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE) {
        throw std::runtime_error{
            "there is no display to open a window on; run this in a desktop session, or draw without one: ridgeline "
            "shot --out=view.png"};
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, render::wantsGlDebugging() ? GLFW_TRUE : GLFW_FALSE);
    // GLFW_WAYLAND_APP_ID, by its number: the library may be newer than its header, and one before 3.4 ignores it.
    constexpr int waylandAppId = 0x00026001;
    glfwWindowHintString(waylandAppId, "ridgeline");  // As its desktop entry is named.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::shown ? GLFW_TRUE : GLFW_FALSE);
    handle_.reset(glfwCreateWindow(size.x, size.y, "Ridgeline", nullptr, nullptr));
    if (!handle_) refuseDriver();
    glfwMakeContextCurrent(handle());
    if (void* display = waylandObject("glfwGetWaylandDisplay"))
        wayland_ = display::WaylandSurface::follow(display, waylandObject("glfwGetWaylandWindow", handle()));
    applySwapInterval();
    driver_ = render::loadOpenGl(glfwGetProcAddress);
}

/// On Wayland a swap that waits for the display never returns while the window is hidden, so `drawable` paces it.
void Window::applySwapInterval() const { glfwSwapInterval(waitsForDisplay_ && !wayland_ ? 1 : 0); }

void Window::setVerticalSync(bool on) {
    if (std::exchange(waitsForDisplay_, on) != on) applySwapInterval();
}

bool Window::isAttended() const {
    return glfwGetWindowAttrib(handle(), GLFW_FOCUSED) == GLFW_TRUE ||
           glfwGetWindowAttrib(handle(), GLFW_HOVERED) == GLFW_TRUE;
}

GLFWmonitor* Window::monitor() const {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span{monitors, static_cast<std::size_t>(count)}) {
        // Wayland tells no window its place.
        if (wayland_ ? waylandObject("glfwGetWaylandMonitor", monitor) == wayland_->output()
                     : monitorContains(monitor, windowedPlace_ + windowedSize_ / 2))
            return monitor;
    }
    return glfwGetPrimaryMonitor();
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{0};
    if (glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_FALSE) glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

bool Window::drawable() const { return pixels().x > 0 && pixels().y > 0 && (!wayland_ || wayland_->wantsFrame()); }

bool Window::closing() const { return glfwWindowShouldClose(handle()) == GLFW_TRUE; }

void Window::present() {
    if (wayland_) wayland_->beginFrame();
    glfwSwapBuffers(handle());
}

void Window::fitScreen(glm::ivec2 least) {
    glfwGetWindowPos(handle(), &windowedPlace_.x, &windowedPlace_.y);
    GLFWmonitor* screen = monitor();
    if (screen == nullptr) return;
    glm::ivec2 corner{0};
    glm::ivec2 room{0};
    glm::ivec2 size{0};
    glfwGetMonitorWorkarea(screen, &corner.x, &corner.y, &room.x, &room.y);
    glfwGetWindowSize(handle(), &size.x, &size.y);
    if (wayland_) {
        // There a monitor is measured in pixels, and a window in the desktop's units.
        glm::vec2 scale{1};
        glfwGetMonitorContentScale(screen, &scale.x, &scale.y);
        room = glm::vec2{room} / scale;
    }
    if (room.x <= 0 || room.y <= 0 || (size.x <= room.x && size.y <= room.y)) return;
    constexpr double shareOfScreen = 0.92;  // The rest is for the window's frame.
    const glm::dvec2 ratios = shareOfScreen * glm::dvec2{room} / glm::dvec2{size};
    const glm::ivec2 fitted =
        glm::max(glm::ivec2{glm::dvec2{size} * std::min(ratios.x, ratios.y)}, glm::max(glm::min(least, size), 1));
    if (fitted == size) return;
    const glm::ivec2 place = corner + glm::max((room - fitted) / 2, 0);
    glfwSetWindowSize(handle(), fitted.x, fitted.y);
    glfwSetWindowPos(handle(), place.x, place.y);
}

void Window::toggleFullScreen() {
    if (glfwGetWindowMonitor(handle()) != nullptr) {
        glfwSetWindowMonitor(handle(), nullptr, windowedPlace_.x, windowedPlace_.y, windowedSize_.x, windowedSize_.y,
                             /*refreshRate=*/0);
    } else {
        glfwGetWindowPos(handle(), &windowedPlace_.x, &windowedPlace_.y);
        glfwGetWindowSize(handle(), &windowedSize_.x, &windowedSize_.y);
        GLFWmonitor* monitor = this->monitor();
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (mode != nullptr)
            glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    applySwapInterval();
}

}  // namespace ridgeline::app
