#include "app/headless.hpp"

#ifdef RIDGELINE_HAS_EGL

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace ridgeline::app {
namespace {

/// Each graphics card, as the system lists them, and then Mesa's own choice.
std::vector<EGLDisplay> displays() {
    std::vector<EGLDisplay> found;
    const auto listDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (listDevices != nullptr) listDevices(devices.size(), devices.data(), &count);
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        found.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    found.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return found;
}

}  // namespace

struct HeadlessContext::Source {
    EGLDisplay display = nullptr;

    bool open(EGLDisplay candidate) {
        if (candidate == nullptr || eglInitialize(candidate, nullptr, nullptr) == EGL_FALSE) return false;
        eglBindAPI(EGL_OPENGL_API);
        constexpr std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                               4,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               1,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE,
                                               EGL_TRUE,
                                               EGL_NONE};
        EGLContext context = eglCreateContext(candidate, nullptr, nullptr, wanted.data());
        if (context == nullptr || eglMakeCurrent(candidate, nullptr, nullptr, context) == EGL_FALSE) {
            eglTerminate(candidate);
            return false;
        }
        display = candidate;
        return true;
    }
};

HeadlessContext::HeadlessContext() : source_(std::make_unique<Source>()) {
    for (EGLDisplay display : displays()) {
        if (!source_->open(display)) continue;
        driver_ = render::loadOpenGl(eglGetProcAddress);
        return;
    }
    throw std::runtime_error{"EGL gave no context (on Debian, install libegl-mesa0 and libgl1-mesa-dri): " +
                             render::tooOldAdvice()};
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(source_->display, nullptr, nullptr, nullptr);
    eglTerminate(source_->display);
}

}  // namespace ridgeline::app

#else

#include "app/window.hpp"

namespace ridgeline::app {

struct HeadlessContext::Source {
    Window window{{64, 64}, Window::Visibility::hidden};
};

HeadlessContext::HeadlessContext() : source_(std::make_unique<Source>()), driver_(source_->window.driver()) {}

HeadlessContext::~HeadlessContext() = default;

}  // namespace ridgeline::app

#endif
