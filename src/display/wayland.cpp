#include "display/wayland.hpp"

#ifdef RIDGELINE_HAS_WAYLAND
#include <presentation-time.h>
#include <sys/mman.h>
#include <unistd.h>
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
        // Its three events are sync_output, presented and discarded.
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
    [[nodiscard]] const std::string& keymap() const override { return keymap_; }

private:
    using Feedback = struct wp_presentation_feedback;

    static FollowedSurface& of(void* self) { return *static_cast<FollowedSurface*>(self); }

    static void onGlobal(void* self, wl_registry* registry, std::uint32_t name, const char* interface,
                         std::uint32_t /*version*/) {
        if (std::string_view{interface} == wl_seat_interface.name && !of(self).seat_) of(self).bindSeat(registry, name);
        if (std::string_view{interface} != wp_presentation_interface.name) return;
        of(self).presentation_.reset(
            static_cast<wp_presentation*>(wl_registry_bind(registry, name, &wp_presentation_interface, /*version=*/1)));
    }

    void bindSeat(wl_registry* registry, std::uint32_t name) {
        static constexpr wl_seat_listener listener{.capabilities = onCapabilities};
        seat_.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, /*version=*/1)));
        wl_seat_add_listener(seat_.get(), &listener, this);
    }

    static void onCapabilities(void* self, wl_seat* seat, std::uint32_t capabilities) {
        // GLFW has a keyboard of its own for the keys themselves.
        static constexpr wl_keyboard_listener listener{.keymap = onKeymap,
                                                       .enter = [](auto...) {},
                                                       .leave = [](auto...) {},
                                                       .key = [](auto...) {},
                                                       .modifiers = [](auto...) {}};
        if ((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0 || of(self).keyboard_) return;
        of(self).keyboard_.reset(wl_seat_get_keyboard(seat));
        wl_keyboard_add_listener(of(self).keyboard_.get(), &listener, self);
    }

    static void onKeymap(void* self, wl_keyboard* /*keyboard*/, std::uint32_t /*format*/, int file,
                         std::uint32_t size) {
        void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (text == MAP_FAILED) return;
        of(self).keymap_.assign(static_cast<const char*>(text), size);
        munmap(text, size);
    }

    wl_surface* surface_;
    Owned<wl_registry> registry_;
    Owned<wp_presentation> presentation_{nullptr, wp_presentation_destroy};
    Owned<wl_callback> frame_{nullptr, wl_callback_destroy};
    Owned<Feedback> feedback_{nullptr, wp_presentation_feedback_destroy};
    Owned<wl_seat> seat_{nullptr, wl_seat_destroy};
    Owned<wl_keyboard> keyboard_{nullptr, wl_keyboard_destroy};
    const wl_output* output_ = nullptr;
    std::string keymap_;
};

}  // namespace

std::unique_ptr<WaylandSurface> WaylandSurface::follow(void* display, void* surface) {
    return std::make_unique<FollowedSurface>(static_cast<wl_display*>(display), static_cast<wl_surface*>(surface));
}
#else
std::unique_ptr<WaylandSurface> WaylandSurface::follow(void* /*display*/, void* /*surface*/) { return nullptr; }
#endif

}  // namespace ridgeline::display
