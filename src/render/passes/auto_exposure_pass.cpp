#include "render/passes/auto_exposure_pass.hpp"

namespace ridgeline::render {

const gl::Texture* AutoExposurePass::draw(const Frame& frame, const gl::Texture& scene, DrawStats& stats) {
    if (!frame.style.shows(Effect::adaptation)) return nullptr;
    constexpr double rate = 1.6;  // Per second: the rate at which the exposure approaches its target.
    // The world's seconds since the last frame. A still frame takes the new exposure at once.
    const double interval = frame.environment.seconds - lastSeconds_.value_or(frame.environment.seconds);
    lastSeconds_ = frame.environment.seconds;
    if (!isStillFrame(interval)) {
        // Blending with the previous value smooths it exponentially, whatever the frame rate.
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, static_cast<float>(1 - std::exp(-rate * interval)));
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    gain_.bindForDrawing();
    meter_.draw({{"sceneMap", &scene}}, stats);
    glDisable(GL_BLEND);
    return &gain_.texture;
}

}  // namespace ridgeline::render
