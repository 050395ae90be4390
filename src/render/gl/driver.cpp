#include "render/gl/driver.hpp"

#include <fmt/format.h>

#include <utility>

#include "render/gl/debug_output.hpp"
#include "render/gl/objects.hpp"

namespace ridgeline::render {

namespace {

std::string driverString(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

std::string& lastDescription() {
    static std::string description = "No OpenGL driver was loaded.\n";
    return description;
}

void describeDriver() {
    std::string& text = lastDescription();
    text = fmt::format("Vendor: {}\nRenderer: {}\nOpenGL: {}\nGLSL: {}\nExtensions:\n", driverString(GL_VENDOR),
                       driverString(GL_RENDERER), driverString(GL_VERSION), driverString(GL_SHADING_LANGUAGE_VERSION));
    GLint count = 0;
    if (GLAD_GL_VERSION_3_0 != 0) glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint index = 0; std::cmp_less(index, count); ++index)
        text += fmt::format("    {}\n", reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index)));
}

}  // namespace

const std::string& driverDescription() { return lastDescription(); }

std::string driverAdvice() {
#if defined(_WIN32)
    return "update the graphics driver, from the site of AMD, Intel or NVIDIA";
#elif defined(__APPLE__)
    return "update macOS, which holds the graphics driver";
#else
    return "update the graphics driver, or draw in software with LIBGL_ALWAYS_SOFTWARE=1";
#endif
}

std::string tooOldAdvice() { return "OpenGL 4.1 is needed; " + driverAdvice(); }

Driver loadOpenGl(GlFunction (*lookUp)(const char* name)) {
    if (gladLoadGL(lookUp) == 0) throw GraphicsError{tooOldAdvice()};
    describeDriver();
    Driver driver{driverString(GL_RENDERER), driverString(GL_VERSION)};
    if (GLAD_GL_VERSION_4_1 == 0)
        throw GraphicsError{
            fmt::format("{}. This computer's is {}, with OpenGL {}", tooOldAdvice(), driver.name, driver.version)};
    if (wantsGlDebugging()) startGlDebugging();
    // The driver may then compile shaders on as many threads as it likes.
    if (GLAD_GL_KHR_parallel_shader_compile != 0) glMaxShaderCompilerThreadsKHR(~GLuint{0});
    for (const char* sign : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"}) {
        driver.software = driver.software || driver.name.find(sign) != std::string::npos;
    }
    return driver;
}

}  // namespace ridgeline::render
