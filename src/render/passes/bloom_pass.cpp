#include "render/passes/bloom_pass.hpp"

namespace ridgeline::render {

const gl::Texture* BloomPass::draw(const Frame& frame, const gl::Texture& scene, glm::ivec2 pixels, DrawStats& stats) {
    if (!settingsFor(frame.style.quality).bloom || !frame.style.shows(Effect::bloom)) return nullptr;
    glm::ivec2 size = glm::max(pixels / 2, 1);
    if (halves_.empty() || halves_.front().size != size) {
        halves_.clear();
        for (; halves_.empty() || std::min(size.x, size.y) >= 6; size /= 2) halves_.emplace_back(GL_RGBA16F, size);
    }
    const gl::Texture* source = &scene;
    const auto blurInto = [&](const gl::RenderTarget& half) {
        half.bindForDrawing();
        blur_.draw({{"sourceMap", source}}, stats);
        source = &half.texture;
    };
    for (const gl::RenderTarget& half : halves_) blurInto(half);
    // On the way back up, each level becomes 72% the blurred smaller level and 28% itself.
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 0.72f);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::size_t i = halves_.size() - 1; i-- > 0;) blurInto(halves_[i]);
    glDisable(GL_BLEND);
    return source;
}

}  // namespace ridgeline::render
