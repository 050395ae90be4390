// The game in its window.
#include <fmt/format.h>

#include <iostream>
#include <numeric>
#include <utility>

#include "app/commands.hpp"
#include "app/devices.hpp"
#include "app/governor.hpp"
#include "app/meter.hpp"
#include "render/renderer.hpp"
#include "ui/interface.hpp"

namespace ridgeline::app {
namespace {

class Game {
public:
    explicit Game(const Options& options)
        : options_(options),
          window_(options.view.window, Window::Visibility::shown),
          devices_(window_),
          renderer_(render::Destination::window, window_.driver()),
          interface_(options.view.interface ? window_.handle() : nullptr),
          store_(renderer_.meshStore()),
          session_(options, store_),
          governor_(window_.driver().software) {}

    void run() {
        if (session_.choices.automaticQuality) adoptRung();
        session_.awaitGround();
        meter_.noteFirstFrame();
        last_ = Clock::now();
        do {
            frame();
        } while (!window_.closing() && !session_.wantsToExit());
        if (options_.replay.report.empty()) return;
        // The report names the world last chosen, even if that was a moment ago.
        while (session_.changing()) {
            session_.waitForWorkers();
            session_.advance({}, 0);
        }
        meter_.writeReport(session_, options_.replay.report);
    }

private:
    void frame() {
        const glm::ivec2 pixels = window_.pixels();
        const bool visible = pixels.x > 0 && pixels.y > 0;
        game::Controls controls = devices_.poll(!visible);
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>{now - std::exchange(last_, now)}.count();

        if (controls.pressed.has(game::Key::f11)) window_.toggleFullScreen();
        if (controls.pressed.has(game::Key::escape) && ui::Interface::closeMenu())
            controls.pressed.remove(game::Key::escape);
        session_.setShape(pixels);
        meter_.advance(session_, store_, controls, seconds);
        if (!visible) return;
        renderer_.draw(session_.frame(), pixels);
        meter_.noteDrawn(renderer_.cost());
        if (options_.view.interface) drawInterface(pixels, seconds);
        window_.present();
        const double taken = std::chrono::duration<double>{Clock::now() - now}.count();
        smoothedSeconds_ = glm::mix(smoothedSeconds_.value_or(taken), taken, game::easing(3, taken));
        govern(pixels, seconds);
    }

    void drawInterface(glm::ivec2 pixels, double seconds) {
        ui::Status status = session_.status();
        status.cost = renderer_.cost();
        status.frameSeconds = smoothedSeconds_;
        status.keyLabels = Devices::keyLabels();
        noticeSeconds_ -= seconds;
        if (noticeSeconds_ > 0) status.notice = notice_;
        const Recipe before = session_.choices.recipe;
        interface_.draw(session_.choices, status, pixels);
        if (session_.choices.recipe != before) meter_.noteRetune(session_);
    }

    void govern(glm::ivec2 pixels, double seconds) {
        const bool automatic = session_.choices.automaticQuality;
        const bool switchedOn = !std::exchange(wasAutomatic_, automatic);
        if (!automatic) return;
        if (pixels != std::exchange(governedPixels_, pixels)) governor_.forget();
        const auto& passes = renderer_.cost().milliseconds;
        const double card = window_.driver().software ? 0 : std::accumulate(passes.begin(), passes.end(), 0.0) / 1e3;
        if (governor_.observe(seconds, card) || switchedOn) adoptRung();
    }

    void adoptRung() {
        ui::Choices& choices = session_.choices;
        const Governor::Rung rung = governor_.rung();
        // A distance given by flag holds even if it is the very one that the old quality has.
        const bool asFlagged = options_.view.viewDistance == choices.layout.viewDistance;
        choices.useQuality(rung.quality);
        if (asFlagged) choices.layout.viewDistance = *options_.view.viewDistance;
        choices.style.scale = rung.scale;
        notice_ = fmt::format("Quality {}, drawn at {:.0f}%", nameOf(rung.quality), rung.scale * 100);
        noticeSeconds_ = 4;
        std::cout << notice_ << ", on " << window_.driver().name << '\n' << std::flush;
    }

    Options options_;
    Meter meter_;
    Window window_;
    Devices devices_;
    render::Renderer renderer_;
    ui::Interface interface_;
    TimedStore store_;
    Session session_;
    Governor governor_;
    Clock::time_point last_;
    std::optional<double> smoothedSeconds_;
    std::string notice_;
    double noticeSeconds_ = 0;
    bool wasAutomatic_ = true;
    glm::ivec2 governedPixels_{0};
};

}  // namespace

void play(const Options& options) { Game{options}.run(); }

}  // namespace ridgeline::app
