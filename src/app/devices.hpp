#pragma once

#include <array>
#include <string>

#include "app/gestures.hpp"
#include "app/window.hpp"

namespace ridgeline::app {

/// The window's keyboard and mouse. Make it before the interface, whose handlers pass events on to these.
class Devices {
public:
    explicit Devices(const Window& window);
    Devices(const Devices&) = delete;
    Devices(Devices&&) = delete;
    Devices& operator=(const Devices&) = delete;
    Devices& operator=(Devices&&) = delete;
    ~Devices() = default;

    /// Reads the waiting events. An idle window sleeps until there is one.
    [[nodiscard]] game::Controls poll(bool idle);

    /// Keys go by their place, and are shown by this keyboard's own letters.
    [[nodiscard]] static std::array<std::string, game::keyNames.size()> keyLabels();

private:
    GLFWwindow* window_;
    Gestures gestures_;
    bool captured_ = false;
};

}  // namespace ridgeline::app
