#pragma once

#include <memory>

#include "render/driver.hpp"

namespace ridgeline::app {

/// A current OpenGL 4.1 context that needs no display: through EGL, or a hidden window where there is no EGL.
class HeadlessContext {
public:
    /// Throws std::runtime_error, saying what to do, if there can be none.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext(HeadlessContext&&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    HeadlessContext& operator=(HeadlessContext&&) = delete;
    ~HeadlessContext();

    [[nodiscard]] const render::Driver& driver() const { return driver_; }

private:
    struct Source;
    std::unique_ptr<Source> source_;
    render::Driver driver_;
};

}  // namespace ridgeline::app
