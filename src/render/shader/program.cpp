#include "render/shader/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/assert.hpp"
#include "render/gl/driver.hpp"
#include "render/shader/shader_source.hpp"

namespace ridgeline::render {
namespace {

[[noreturn]] void throwWithLog(std::string_view file, GLuint object, PFNGLGETSHADERINFOLOGPROC readLog) {
    std::vector<char> log(65536);
    readLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw GraphicsError{
        fmt::format("the graphics driver refused the shader {}; try --quality=low, or {}", file, driverAdvice()),
        log.data()};
}

/// The programs that are not yet ready for use. Like OpenGL's own state, there is one list for the thread that draws.
std::vector<const Program*>& unfinishedPrograms() {
    static std::vector<const Program*> programs;
    return programs;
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
    : name_(glCreateProgram()), files_{std::string{vertexFile}, std::string{fragmentFile}}, quality_(quality) {
    RIDGELINE_ASSERT(vertexFile.ends_with(".vert") && fragmentFile.ends_with(".frag"));
    unfinishedPrograms().push_back(this);
}

Program::~Program() {
    std::erase(unfinishedPrograms(), this);
    glDeleteProgram(name_);
}

bool Program::advanceCompiling() {
    if (GLAD_GL_KHR_parallel_shader_compile == 0) {
        if (!unfinishedPrograms().empty()) unfinishedPrograms().front()->endCompiling();
        return unfinishedPrograms().empty();
    }
    // Even such a driver parses the sources at once, so it is given only one more program each time.
    for (const Program* program : std::vector{unfinishedPrograms()}) {
        if (program->shaders_.empty()) {
            program->beginCompiling();
            break;
        }
        GLint isDone = 0;
        glGetProgramiv(program->name_, GL_COMPLETION_STATUS_KHR, &isDone);
        if (isDone != 0) program->endCompiling();
    }
    return unfinishedPrograms().empty();
}

void Program::finishCompiling() {
    for (const Program* program : unfinishedPrograms()) program->beginCompiling();
    while (!unfinishedPrograms().empty()) unfinishedPrograms().front()->endCompiling();
}

void Program::beginCompiling() const {
    if (!shaders_.empty()) return;
    for (const std::string& file : files_) {
        const std::string source = shaderSource(file, quality_);
        const char* text = source.c_str();
        const GLuint shader =
            shaders_.emplace_back(glCreateShader(file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER));
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(name_, shader);
        glDeleteShader(shader);  // It lasts as long as the program.
    }
    glLinkProgram(name_);
}

void Program::endCompiling() const {
    if (std::erase(unfinishedPrograms(), this) == 0) return;
    beginCompiling();
    GLint succeeded = 0;
    for (std::size_t stage = 0; stage < files_.size(); ++stage) {
        glGetShaderiv(shaders_[stage], GL_COMPILE_STATUS, &succeeded);
        if (succeeded == 0) throwWithLog(files_.at(stage), shaders_[stage], glGetShaderInfoLog);
    }
    glGetProgramiv(name_, GL_LINK_STATUS, &succeeded);
    if (succeeded == 0) throwWithLog(files_.back(), name_, glGetProgramInfoLog);

    assignUnits();
    for (const auto& [blockName, binding] : {std::pair{"Frame", frameBlockBinding}, {"Models", modelsBlockBinding}}) {
        const GLuint block = glGetUniformBlockIndex(name_, blockName);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(name_, block, binding);
    }
}

void Program::assignUnits() const {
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
        // An array is listed once, as "name[0]".
        const std::string_view listed = name.data();
        for (GLint element = 0; element < size; ++element) {
            const std::string sampler =
                size == 1 ? std::string{listed} : fmt::format("{}[{}]", listed.substr(0, listed.find('[')), element);
            set(sampler.c_str(), static_cast<int>(units_.size()));
            units_.push_back({sampler, target});
        }
    }
    // Its samplers have no textures yet, which a driver may object to even when it only clears a target.
    glUseProgram(0);
}

void Program::use(const Samplers& samplers) const {
    endCompiling();
    glUseProgram(name_);
    for (std::size_t unit = 0; unit < units_.size(); ++unit) {
        const auto given = std::ranges::find(samplers, std::string_view{units_[unit].sampler}, &Sampler::name);
        gl::bind(unit, units_[unit].target,
                 given != samplers.end() && given->texture != nullptr ? given->texture->name() : 0);
    }
}

void Program::bind(std::string_view sampler, const gl::Texture& texture) const {
    // The driver drops a sampler that a shader never reads.
    const auto unit = std::ranges::find(units_, sampler, &Unit::sampler);
    if (unit == units_.end()) return;
    gl::bind(static_cast<std::size_t>(unit - units_.begin()), unit->target, texture.name());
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
