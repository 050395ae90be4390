#include "display/offscreen.hpp"

#ifdef RIDGELINE_HAS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include <array>
#include <vector>

namespace ridgeline::display {

#ifdef RIDGELINE_HAS_EGL

namespace {

/// Each GPU, as the system lists them, and then Mesa's own choice.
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

bool makeContextOn(EGLDisplay display, bool debug) {
    eglBindAPI(EGL_OPENGL_API);
    // clang-format off
    const std::array<EGLint, 11> wanted{
        EGL_CONTEXT_OPENGL_DEBUG, debug ? EGL_TRUE : EGL_FALSE,
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 1,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE, EGL_TRUE,
        EGL_NONE};
    // clang-format on
    EGLContext context = eglCreateContext(display, nullptr, nullptr, wanted.data());
    return context != nullptr && eglMakeCurrent(display, nullptr, nullptr, context) == EGL_TRUE;
}

void closeDisplay(EGLDisplay display) {
    eglMakeCurrent(display, nullptr, nullptr, nullptr);
    eglTerminate(display);
}

}  // namespace

bool drawsOffscreen() { return true; }

OffscreenContext openOffscreenContext(bool debug) {
    for (EGLDisplay display : displays()) {
        if (display == nullptr || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
        const std::shared_ptr<void> open{display, closeDisplay};
        if (makeContextOn(display, debug)) return {eglGetProcAddress, open};
    }
    return {};
}

#else

bool drawsOffscreen() { return false; }

OffscreenContext openOffscreenContext(bool /*debug*/) { return {}; }

#endif

}  // namespace ridgeline::display
