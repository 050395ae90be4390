// Each OpenGL object has one move-only owner.
#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>
#include <utility>

namespace ridgeline::render::gl {

/// `Generate` and `Delete` are glad's function pointers, which are filled in once there is a context.
template <auto& Generate, auto& Delete>
class Object {
public:
    Object() { Generate(1, &name_); }
    Object(const Object&) = delete;
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(const Object&) = delete;
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { Delete(1, &name_); }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Query = Object<glGenQueries, glDeleteQueries>;

/// Filtered linearly, with no mipmaps. It is left bound to a texture unit that no shader reads.
[[nodiscard]] Texture makeTexture(GLenum format, glm::ivec2 size, GLint wrap = GL_CLAMP_TO_EDGE);

/// Binds a texture for changing it, without disturbing those bound for drawing.
void edit(const Texture& texture, GLenum target = GL_TEXTURE_2D);

/// For the texture being edited, where the driver can.
void setAnisotropy(float samples);

/// A texture that can be drawn into.
struct RenderTarget {
    RenderTarget(GLenum format, glm::ivec2 pixels, GLint wrap = GL_CLAMP_TO_EDGE);

    void bindForDrawing() const;

    /// Makes mipmaps of what has been drawn, and filters with them.
    void generateMipmaps(bool trilinear);

    glm::ivec2 size;
    std::size_t bytes;
    bool mipmapped = false;
    Texture texture;
    Framebuffer framebuffer;
};

/// Binds a texture to a unit for drawing.
void bind(std::size_t unit, GLenum target, GLuint texture);

/// Apple's driver may crash if any buffer is changed while a buffer texture is bound, and so this comes before each
/// change, on every system. The Magnum engine documents the fault.
void unbindBufferTextures();

/// Binds the buffer to `target`, and replaces its storage with `bytes` from `data`, which may be null.
void allocate(const Buffer& buffer, GLenum target, std::size_t bytes, const void* data, GLenum usage);

/// Writes over a part of the buffer.
void overwrite(const Buffer& buffer, std::size_t start, std::span<const std::byte> bytes);

/// Binds the buffer to `target`, and replaces its storage with a copy of `values`.
template <class T>
void fill(const Buffer& buffer, GLenum target, std::span<const T> values, GLenum usage = GL_STATIC_DRAW) {
    allocate(buffer, target, values.size_bytes(), values.data(), usage);
}

/// Returns a buffer texture through which shaders read the buffer as vec4s. The buffer must have been filled.
[[nodiscard]] Texture viewOf(const Buffer& buffer);

/// OpenGL takes an offset into a buffer as a pointer.
[[nodiscard]] const void* offset(std::size_t bytes);

/// Reads floats from the bound array buffer, for each vertex or for each instance.
void attribute(GLuint location, GLint floats, std::size_t stride, std::size_t start, GLuint divisor = 0);

/// Reads bytes from the bound array buffer, which the shader sees as unsigned integers.
void byteAttribute(GLuint location, GLint bytes, std::size_t stride, std::size_t start, GLuint divisor = 0);

/// Throws GraphicsError if the bound framebuffer cannot be drawn into.
void requireCompleteFramebuffer();

/// Throws GraphicsError if OpenGL has raised an error.
void requireNoError(std::string_view during);

}  // namespace ridgeline::render::gl
