#include "render/scene_target.hpp"

namespace ridgeline::render {

SceneTarget::SceneTarget(glm::ivec2 pixels)
    : colour_(GL_RGBA16F, pixels),
      depth_(GL_DEPTH_COMPONENT32F, pixels),
      colourCopy_(GL_RGBA16F, pixels),
      depthCopy_(GL_DEPTH_COMPONENT32F, pixels) {
    // Depth is not filtered, since a blend of two surfaces' depths belongs to neither.
    for (const gl::RenderTarget* depth : {&depth_, &depthCopy_}) {
        gl::edit(depth->texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.texture.name(), 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.texture.name(), 0);
    gl::requireCompleteFramebuffer();
}

void SceneTarget::bindForDrawing() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size().x, size().y);
}

SceneTextures SceneTarget::copy() const {
    const auto blit = [&](const gl::RenderTarget& into, GLbitfield buffer) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, into.framebuffer.name());
        glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, buffer, GL_NEAREST);
        return &into.texture;
    };
    return {blit(colourCopy_, GL_COLOR_BUFFER_BIT), blit(depthCopy_, GL_DEPTH_BUFFER_BIT)};
}

std::vector<float> SceneTarget::readDepth() const {
    std::vector<float> depths(static_cast<std::size_t>(size().x * size().y));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size().x, size().y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

}  // namespace ridgeline::render
