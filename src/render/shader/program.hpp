// Shader programs, their samplers, and full-screen passes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "render/gl/objects.hpp"
#include "render/shader/uniforms.hpp"

namespace ridgeline::render {

struct Sampler {
    std::string_view name;  ///< As the shaders declare it.
    const gl::Texture* texture;
};

/// The textures that a pass gives its program.
struct Samplers : std::vector<Sampler> {
    using vector::vector;

    friend Samplers operator+(Samplers a, const Samplers& b) {
        a.insert(a.end(), b.begin(), b.end());
        return a;
    }
};

/// Two files of shaders/, linked, with the frame's uniforms already connected. Each of its samplers has a texture unit
/// of its own, so no pass depends on what another has left bound. It is compiled by `advanceCompiling`, or else when it
/// is first used. Either throws GraphicsError if the driver refuses it.
class Program {
public:
    Program(std::string_view vertexFile, std::string_view fragmentFile, Quality quality);
    Program(const Program&) = delete;
    Program(Program&&) = delete;
    Program& operator=(const Program&) = delete;
    Program& operator=(Program&&) = delete;
    ~Program();

    /// Gets on with the programs that are not yet compiled, and returns whether all are. A driver that compiles in the
    /// background is not waited for. With any other, each call compiles one program.
    static bool advanceCompiling();

    /// Waits until every program is compiled.
    static void finishCompiling();

    /// A sampler that is not among `samplers` reads no texture.
    void use(const Samplers& samplers) const;

    // The program must be in use when these are called.
    void bind(std::string_view sampler, const gl::Texture& texture) const;
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::vec4& value) const;
    void set(const char* uniform, std::span<const glm::vec2> values) const;

private:
    struct Unit {
        std::string sampler;
        GLenum target;
    };

    /// These two do nothing the second time. The first hands the sources to the driver, and the second waits for it.
    void beginCompiling() const;
    void endCompiling() const;

    /// Gives each active sampler a texture unit: its index in `units_`.
    void assignUnits() const;
    [[nodiscard]] GLint locationOf(const char* uniform) const;

    GLuint name_;
    std::array<std::string, 2> files_;
    Quality quality_;
    mutable std::vector<GLuint> shaders_;  ///< One for each file, once compiling has begun.
    mutable std::vector<Unit> units_;
    mutable std::map<std::string, GLint, std::less<>> locations_;  ///< Saves asking the driver at every draw.
};

/// A fragment shader that is run over the whole of whatever is being drawn into.
class FullscreenPass {
public:
    FullscreenPass(std::string_view fragmentFile, Quality quality, std::string_view vertexFile = "lib/fullscreen.vert")
        : program_(vertexFile, fragmentFile, quality) {}

    void draw(const Samplers& samplers, DrawStats& stats) const;

    /// With one more uniform set first.
    void draw(const Samplers& samplers, const char* uniform, int value, DrawStats& stats) const;

private:
    Program program_;
    gl::VertexArray nothing_;
};

/// The frame's uniforms and their buffer. A pass that draws from another viewpoint changes them and sends them again.
struct UniformBlock {
    Uniforms values;
    gl::Buffer buffer;

    void send() const {
        gl::fill<Uniforms>(buffer, GL_UNIFORM_BUFFER, {&values, 1}, GL_STREAM_DRAW);
        glBindBufferBase(GL_UNIFORM_BUFFER, frameBlockBinding, buffer.name());
    }
};

}  // namespace ridgeline::render
