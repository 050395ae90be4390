#include "render/gl/ui_texture.hpp"

#include "render/gl/objects.hpp"

namespace ridgeline::render {

struct Image::State {
    gl::Texture texture;
};

Image::Image(glm::ivec2 size, std::span<const std::uint8_t> colours, Filter filter)
    : state_(std::make_shared<const State>(State{gl::makeTexture(GL_RGBA8, size)})) {
    // Rows of an odd width would otherwise be read as padded, and skew.
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, colours.data());
    if (filter == Filter::blocky) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

std::uintptr_t Image::name() const { return state_->texture.name(); }

}  // namespace ridgeline::render
