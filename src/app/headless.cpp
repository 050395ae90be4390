#include "app/headless.hpp"

#include "render/gl/debug_output.hpp"

namespace ridgeline::app {

HeadlessContext::HeadlessContext() : offscreen_(display::openOffscreenContext(render::wantsGlDebugging())) {
    if (offscreen_.lookUp != nullptr) {
        driver_ = render::loadOpenGl(offscreen_.lookUp);
    } else if (display::drawsOffscreen()) {
        throw render::GraphicsError{"EGL gave no context (on Debian, install libegl-mesa0 and libgl1-mesa-dri): " +
                                    render::tooOldAdvice()};
    } else {
        driver_ = window_.emplace(glm::ivec2{64}, Window::Visibility::hidden).driver();
    }
}

}  // namespace ridgeline::app
