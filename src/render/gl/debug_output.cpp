#include "render/gl/debug_output.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "render/gl/objects.hpp"

namespace ridgeline::render {
namespace {

/// The first fault not yet reported. Debug output is synchronous, so only the context's thread uses this.
std::string& firstFault() {
    static std::string fault;
    return fault;
}

void noteFault(std::string_view text) {
    if (firstFault().empty()) firstFault() = text;
}

void GLAD_API_PTR onDebugMessage(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                                 const GLchar* text, const void* /*user*/) {
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR ||
        type == GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR)
        noteFault(text);
}

GLint integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// The name of the texture at an attachment of the draw framebuffer, or 0 if no texture is attached.
GLint textureAttachedAt(GLenum attachment) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                          &value);
    if (value != GL_TEXTURE) return 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                          &value);
    return value;
}

/// Records a fault if the current program samples a 2D texture that is attached to the draw framebuffer, or has a
/// shadow sampler with no texture. Both are undefined, and not every driver says so.
void checkSamplers(bool isDraw) {
    const auto program = static_cast<GLuint>(integerOf(GL_CURRENT_PROGRAM));
    if (program == 0) return;
    std::array<GLint, 3> targets{};
    if (isDraw && integerOf(GL_DRAW_FRAMEBUFFER_BINDING) != 0)
        targets = {textureAttachedAt(GL_COLOR_ATTACHMENT0), textureAttachedAt(GL_COLOR_ATTACHMENT1),
                   textureAttachedAt(GL_DEPTH_ATTACHMENT)};
    const auto activeUnit = static_cast<GLenum>(integerOf(GL_ACTIVE_TEXTURE));
    GLint uniforms = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLint index = 0; index < uniforms; ++index) {
        std::array<char, 64> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program, static_cast<GLuint>(index), name.size(), nullptr, &size, &type, name.data());
        if (type != GL_SAMPLER_2D && type != GL_SAMPLER_2D_SHADOW) continue;
        GLint unit = 0;
        glGetUniformiv(program, glGetUniformLocation(program, name.data()), &unit);
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        const GLint sampled = integerOf(GL_TEXTURE_BINDING_2D);
        if (type == GL_SAMPLER_2D_SHADOW && sampled == 0)
            noteFault(std::string{"the shadow sampler "} + name.data() + " has no texture");
        for (const GLint target : targets) {
            if (target != 0 && target == sampled)
                noteFault(std::string{"a feedback loop: "} + name.data() + " is drawn into while it is sampled");
        }
    }
    glActiveTexture(activeUnit);
}

/// Replaces glad's function pointer `Draw` with a wrapper that first checks the samplers.
template <auto& Draw, bool IsDraw = true, class... Arguments>
void checkBefore(void(GLAD_API_PTR* loaded)(Arguments...)) {
    static auto* original = loaded;
    original = loaded;
    Draw = [](Arguments... arguments) {
        checkSamplers(IsDraw);
        original(arguments...);
    };
}

}  // namespace

bool wantsGlDebugging() {
#ifdef NDEBUG
    const char* value = std::getenv("RIDGELINE_GL_DEBUG");  // NOLINT(concurrency-mt-unsafe): the game sets no variable
    return value != nullptr && std::string_view{value} == "1";
#else
    return true;
#endif
}

void startGlDebugging() {
    if (GLAD_GL_KHR_debug != 0 && glDebugMessageCallback != nullptr) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(onDebugMessage, nullptr);
    }
    // NVIDIA's driver checks shadow samplers at a clear too.
    checkBefore<glClear, /*IsDraw=*/false>(glClear);
    checkBefore<glDrawArrays>(glDrawArrays);
    checkBefore<glDrawArraysInstanced>(glDrawArraysInstanced);
    checkBefore<glDrawElements>(glDrawElements);
    checkBefore<glDrawElementsInstanced>(glDrawElementsInstanced);
    checkBefore<glDrawElementsInstancedBaseVertex>(glDrawElementsInstancedBaseVertex);
    checkBefore<glMultiDrawElements>(glMultiDrawElements);
}

void requireNoGlFault() {
    if (!firstFault().empty()) throw std::runtime_error{"OpenGL was misused: " + std::exchange(firstFault(), {})};
}

}  // namespace ridgeline::render
