#include "render/passes/dissolve_pass.hpp"

#include <utility>

namespace ridgeline::render {

void DissolvePass::draw(const Frame& frame, GLuint framebuffer, glm::ivec2 pixels, DrawStats& stats) {
    const stream::Epoch epoch = frame.scene->version().epoch;
    if (std::exchange(epoch_, epoch) != epoch) fading_ = std::exchange(latest_, std::move(fading_));
    if (frame.dissolve.oldShare <= 0) fading_.reset();
    if (fading_) {
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, frame.dissolve.oldShare);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        pass_.draw({{"keptMap", &fading_->texture}}, stats);
        glDisable(GL_BLEND);
    }
    if (!frame.dissolve.isLandChanging) return latest_.reset();
    if (!latest_ || latest_->size != pixels) latest_.emplace(GL_RGBA8, pixels);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, latest_->framebuffer.name());
    glBlitFramebuffer(0, 0, pixels.x, pixels.y, 0, 0, pixels.x, pixels.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

}  // namespace ridgeline::render
