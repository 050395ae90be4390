#include "render/shader/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/assert.hpp"
#include "render/shader/shader_source.hpp"

namespace ridgeline::render {
namespace {

[[noreturn]] void throwWithLog(std::string_view file, GLuint object, PFNGLGETSHADERINFOLOGPROC readLog) {
    std::array<char, 1024> log{};
    readLog(object, log.size(), nullptr, log.data());
    std::ranges::replace(log, '\n', ' ');
    throw std::runtime_error{fmt::format("the graphics driver refused the shader {}: {}", file, log.data())};
}

void attach(GLuint program, GLenum stage, std::string_view file, Quality quality) {
    const std::string source = shaderSource(file, quality);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program.
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) throwWithLog(file, shader, glGetShaderInfoLog);
}

/// The texture target for a type of sampler, or GL_NONE for any other type of uniform.
GLenum targetOfSampler(GLenum type) {
    switch (type) {
    case GL_SAMPLER_2D:
    case GL_SAMPLER_2D_SHADOW: return GL_TEXTURE_2D;
    case GL_SAMPLER_3D: return GL_TEXTURE_3D;
    case GL_SAMPLER_BUFFER: return GL_TEXTURE_BUFFER;
    default: return GL_NONE;
    }
}

}  // namespace

Program::Program(std::string_view vertexFile, std::string_view fragmentFile, Quality quality)
    : name_(glCreateProgram()) {
    RIDGELINE_ASSERT(vertexFile.ends_with(".vert") && fragmentFile.ends_with(".frag"));
    attach(name_, GL_VERTEX_SHADER, vertexFile, quality);
    attach(name_, GL_FRAGMENT_SHADER, fragmentFile, quality);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == 0) throwWithLog(fragmentFile, name_, glGetProgramInfoLog);

    assignUnits();
    for (const auto& [blockName, binding] : {std::pair{"Frame", frameBlockBinding}, {"Models", modelsBlockBinding}}) {
        const GLuint block = glGetUniformBlockIndex(name_, blockName);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(name_, block, binding);
    }
}

void Program::assignUnits() {
    glUseProgram(name_);
    GLint uniforms = 0;
    glGetProgramiv(name_, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLint index = 0; index < uniforms; ++index) {
        std::array<char, 64> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(name_, static_cast<GLuint>(index), name.size(), nullptr, &size, &type, name.data());
        const GLenum target = targetOfSampler(type);
        if (target == GL_NONE) continue;
        set(name.data(), static_cast<int>(units_.size()));
        units_.push_back({name.data(), target});
    }
    // Its samplers have no textures yet, which a driver may object to even when it only clears a target.
    glUseProgram(0);
}

void Program::use(const Samplers& samplers) const {
    glUseProgram(name_);
    for (std::size_t unit = 0; unit < units_.size(); ++unit) {
        const auto given = std::ranges::find(samplers, std::string_view{units_[unit].sampler}, &Sampler::name);
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        glBindTexture(units_[unit].target,
                      given != samplers.end() && given->texture != nullptr ? given->texture->name() : 0);
    }
}

void Program::bind(std::string_view sampler, const gl::Texture& texture) const {
    // The driver drops a sampler that a shader never reads.
    const auto unit = std::ranges::find(units_, sampler, &Unit::sampler);
    if (unit == units_.end()) return;
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit - units_.begin()));
    glBindTexture(unit->target, texture.name());
}

GLint Program::locationOf(const char* uniform) const {
    auto found = locations_.find(std::string_view{uniform});
    if (found == locations_.end()) found = locations_.emplace(uniform, glGetUniformLocation(name_, uniform)).first;
    return found->second;
}

void Program::set(const char* uniform, int value) const { glUniform1i(locationOf(uniform), value); }

void Program::set(const char* uniform, float value) const { glUniform1f(locationOf(uniform), value); }

void Program::set(const char* uniform, const glm::vec2& value) const { glUniform2fv(locationOf(uniform), 1, &value.x); }

void Program::set(const char* uniform, const glm::vec3& value) const { glUniform3fv(locationOf(uniform), 1, &value.x); }

void Program::set(const char* uniform, const glm::vec4& value) const { glUniform4fv(locationOf(uniform), 1, &value.x); }

void Program::set(const char* uniform, std::span<const glm::vec2> values) const {
    RIDGELINE_ASSERT(!values.empty());
    glUniform2fv(locationOf(uniform), static_cast<GLsizei>(values.size()), &values[0].x);
}

void FullscreenPass::draw(const Samplers& samplers, DrawStats& stats) const { draw(samplers, nullptr, 0, stats); }

void FullscreenPass::draw(const Samplers& samplers, const char* uniform, int value, DrawStats& stats) const {
    program_.use(samplers);
    if (uniform != nullptr) program_.set(uniform, value);
    glBindVertexArray(nothing_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    stats.add(1);
}

}  // namespace ridgeline::render
