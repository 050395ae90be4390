#include "render/passes/noise_texture_pass.hpp"

namespace ridgeline::render {
namespace {

gl::RenderTarget bakeTile(std::string_view shader, GLenum format, Quality quality, float anisotropy) {
    gl::RenderTarget tile{format, {512, 512}, GL_REPEAT};
    DrawStats once;
    tile.bindForDrawing();
    FullscreenPass{shader, quality}.draw({}, once);
    tile.generateMipmaps(settingsFor(quality).trilinear);
    if (anisotropy > 0) gl::setAnisotropy(anisotropy);
    return tile;
}

}  // namespace

NoiseTexturePass::NoiseTexturePass(Quality quality, float anisotropy)
    : grain_(bakeTile("lib/noise_texture.frag", settingsFor(quality).uses16BitNoise ? GL_RGBA16 : GL_RGBA8, quality,
                      anisotropy)),
      crags_(bakeTile("lib/crag_texture.frag", GL_RGBA8, quality, anisotropy)) {
    if (settingsFor(quality).perPixelGround)
        stones_ = bakeTile("lib/stone_texture.frag", GL_RGBA8, quality, anisotropy);
}

}  // namespace ridgeline::render
