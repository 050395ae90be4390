// Loads OpenGL, and says what the driver offers.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

namespace ridgeline::render {

using GlFunction = void (*)();

struct Driver {
    std::string name;
    std::string version;
    bool software = false;  ///< It draws on the processor.
};

/// The driver cannot do what the game needs. The message says what the user can do about it.
class GraphicsError : public std::runtime_error {
public:
    explicit GraphicsError(const std::string& message, std::string details = {})
        : runtime_error(message), details_(std::make_shared<const std::string>(std::move(details))) {}

    /// What the driver said, for a log.
    [[nodiscard]] const std::string& details() const { return *details_; }

private:
    std::shared_ptr<const std::string> details_;  ///< Shared, so that a copy cannot throw.
};

/// Loads OpenGL for the current context. Throws GraphicsError, saying what to do, if it is older than 4.1.
Driver loadOpenGl(GlFunction (*lookUp)(const char* name));

/// The names, versions and extensions of the driver that was last loaded, even if it was too old or has been closed.
[[nodiscard]] const std::string& driverDescription();

/// "update the graphics driver", with how to do so on this system.
[[nodiscard]] std::string driverAdvice();

/// What to tell someone whose system gave no OpenGL 4.1 context.
[[nodiscard]] std::string tooOldAdvice();

}  // namespace ridgeline::render
