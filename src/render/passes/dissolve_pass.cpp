#include "render/passes/dissolve_pass.hpp"

#include <utility>

namespace ridgeline::render {

void DissolvePass::draw(const Frame& frame, GLuint framebuffer, glm::ivec2 pixels, DrawStats& stats) {
    const stream::Epoch epoch = frame.scene->version().epoch;
    if (std::exchange(epoch_, epoch) != epoch) fading_ = std::exchange(latest_, std::move(fading_));
    if (frame.dissolve.oldShare <= 0) fading_.reset();
    if (fading_) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        pass_.draw({{"keptMap", &fading_->texture}}, "opacity", static_cast<int>(255 * frame.dissolve.oldShare), stats);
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
