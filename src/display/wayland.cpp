#include "display/wayland.hpp"

#ifdef RIDGELINE_HAS_WAYLAND
#include <presentation-time.h>
#include <wayland-client.h>

#include <cstdint>
#include <string_view>
#endif

namespace ridgeline::display {

#ifdef RIDGELINE_HAS_WAYLAND
namespace {

template <class Proxy>
using Owned = std::unique_ptr<Proxy, void (*)(Proxy*)>;

class FollowedSurface final : public WaylandSurface {
public:
    FollowedSurface(wl_display* display, wl_surface* surface)
        : surface_(surface), registry_(wl_display_get_registry(display), wl_registry_destroy) {
        static constexpr wl_registry_listener listener{onGlobal, [](void*, wl_registry*, std::uint32_t) {}};
        wl_registry_add_listener(registry_.get(), &listener, this);
    }

    void beginFrame() override {
        static constexpr wl_callback_listener frameListener{
            [](void* self, wl_callback*, std::uint32_t) { of(self).frame_.reset(); }};
        frame_.reset(wl_surface_frame(surface_));
        wl_callback_add_listener(frame_.get(), &frameListener, this);
        if (!presentation_ || feedback_) return;

        using std::uint32_t;
        static constexpr wp_presentation_feedback_listener feedbackListener{
            [](void* self, Feedback*, wl_output* output) { of(self).output_ = output; },
            [](void* self, Feedback*, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t) {
                of(self).feedback_.reset();
            },
            [](void* self, Feedback*) { of(self).feedback_.reset(); }};
        feedback_.reset(wp_presentation_feedback(presentation_.get(), surface_));
        wp_presentation_feedback_add_listener(feedback_.get(), &feedbackListener, this);
    }

    [[nodiscard]] bool wantsFrame() const override { return !frame_; }
    [[nodiscard]] const void* output() const override { return output_; }

private:
    using Feedback = struct wp_presentation_feedback;

    static FollowedSurface& of(void* self) { return *static_cast<FollowedSurface*>(self); }

    static void onGlobal(void* self, wl_registry* registry, std::uint32_t name, const char* interface,
                         std::uint32_t /*version*/) {
        if (std::string_view{interface} != wp_presentation_interface.name) return;
        of(self).presentation_.reset(
            static_cast<wp_presentation*>(wl_registry_bind(registry, name, &wp_presentation_interface, 1)));
    }

    wl_surface* surface_;
    Owned<wl_registry> registry_;
    Owned<wp_presentation> presentation_{nullptr, wp_presentation_destroy};
    Owned<wl_callback> frame_{nullptr, wl_callback_destroy};
    Owned<Feedback> feedback_{nullptr, wp_presentation_feedback_destroy};
    const wl_output* output_ = nullptr;
};

}  // namespace

std::unique_ptr<WaylandSurface> WaylandSurface::follow(void* display, void* surface) {
    return std::make_unique<FollowedSurface>(static_cast<wl_display*>(display), static_cast<wl_surface*>(surface));
}
#else
std::unique_ptr<WaylandSurface> WaylandSurface::follow(void* /*display*/, void* /*surface*/) { return nullptr; }
#endif

}  // namespace ridgeline::display
