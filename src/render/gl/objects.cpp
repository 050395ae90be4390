#include "render/gl/objects.hpp"

#include <bitset>
#include <string>

#include "core/assert.hpp"
#include "render/gl/driver.hpp"

namespace ridgeline::render::gl {
namespace {

bool isDepth(GLenum format) { return format == GL_DEPTH_COMPONENT24 || format == GL_DEPTH_COMPONENT32F; }

std::size_t texelBytes(GLenum format) {
    if (format == GL_RGBA32F) return 16;
    return format == GL_RGBA16F || format == GL_RGBA16 ? 8 : 4;
}

/// The units that have a buffer texture. Like OpenGL's own state, there is one for the thread that draws.
std::bitset<32>& bufferTextureUnits() {
    static std::bitset<32> units;
    return units;
}

}  // namespace

void bind(std::size_t unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
    if (target == GL_TEXTURE_BUFFER) bufferTextureUnits().set(unit, texture != 0);
}

void unbindBufferTextures() {
    for (std::size_t unit = 0; bufferTextureUnits().any(); ++unit) {
        if (bufferTextureUnits().test(unit)) bind(unit, GL_TEXTURE_BUFFER, 0);
    }
}

void allocate(const Buffer& buffer, GLenum target, std::size_t bytes, const void* data, GLenum usage) {
    unbindBufferTextures();
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes), data, usage);
}

void overwrite(const Buffer& buffer, std::size_t start, std::span<const std::byte> bytes) {
    unbindBufferTextures();
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(start), std::ssize(bytes), bytes.data());
}

void edit(const Texture& texture, GLenum target) {
    constexpr std::size_t spareUnit = 31;
    bind(spareUnit, target, texture.name());
}

Texture makeTexture(GLenum format, glm::ivec2 size, GLint wrap) {
    RIDGELINE_ASSERT(size.x > 0 && size.y > 0);
    Texture texture;
    edit(texture);
    const GLenum layout = isDepth(format) ? GL_DEPTH_COMPONENT : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, layout, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void setAnisotropy(float samples) {
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, samples);
}

RenderTarget::RenderTarget(GLenum format, glm::ivec2 pixels, GLint wrap)
    : size(pixels),
      bytes(static_cast<std::size_t>(pixels.x * pixels.y) * texelBytes(format)),
      texture(makeTexture(format, pixels, wrap)) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    const bool depth = isDepth(format);
    glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           texture.name(), 0);
    if (depth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    requireCompleteFramebuffer();
}

void RenderTarget::bindForDrawing() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glViewport(0, 0, size.x, size.y);
}

void RenderTarget::generateMipmaps(bool trilinear) {
    edit(texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    // Mipmaps add a third to the size.
    if (!std::exchange(mipmapped, true)) bytes += bytes / 3;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

Texture viewOf(const Buffer& buffer) {
    Texture texture;
    edit(texture, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer.name());
    return texture;
}

const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL's own convention
}

void attribute(GLuint location, GLint floats, std::size_t stride, std::size_t start, GLuint divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), offset(start));
    glVertexAttribDivisor(location, divisor);
}

void byteAttribute(GLuint location, GLint bytes, std::size_t stride, std::size_t start, GLuint divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribIPointer(location, bytes, GL_UNSIGNED_BYTE, static_cast<GLsizei>(stride), offset(start));
    glVertexAttribDivisor(location, divisor);
}

void requireCompleteFramebuffer() {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    throw GraphicsError{
        "the graphics driver cannot draw a picture of this size; try a smaller --window or --quality=low"};
}

void requireNoError(std::string_view during) {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    const std::string cause =
        error == GL_OUT_OF_MEMORY ? "ran out of memory; try --quality=low" : "raised error " + std::to_string(error);
    throw GraphicsError{"while " + std::string{during} + ", OpenGL " + cause};
}

}  // namespace ridgeline::render::gl
