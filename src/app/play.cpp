// The game in its window.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>

#include "app/autosave.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/notes.hpp"
#include "app/devices.hpp"
#include "app/dynamic_quality.hpp"
#include "app/frame_pacing.hpp"
#include "app/key_functions.hpp"
#include "app/profiler.hpp"
#include "app/resume.hpp"
#include "app/sound.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "render/renderer.hpp"
#include "ui/interface.hpp"

namespace ridgeline::app {
namespace {

class Game {
public:
    Game(const Options& options, const game::Settings& settings, save::SaveStore& storage)
        : options_(options),
          window_(options.view.window, Window::Visibility::shown),
          renderer_(render::Destination::window, window_.driver()),
          store_(renderer_.meshStore()),
          session_(options, store_),
          devices_(window_, session_.ui, session_.game()),
          interface_(options.view.interface ? window_.handle() : nullptr, session_.scheduler()),
          keyFunctions_(window_),
          autosave_(storage, session_, settings),
          sound_(session_.scheduler()),
          dynamicQuality_(window_.driver().software) {
        session_.rememberStartsIn(save::StartMemory{platform::startsFolder()});
        // The argument is the least size, so a size given by flag is never shrunk below.
        window_.fitScreen(options.view.windowGiven ? options.view.window : glm::ivec2{0});
        // Open the editing panel only if flags named a world, since that user probably wants to shape it.
        session_.ui.showPanel = options.view.interface && options.hasWorldFlags;
        if (options.firstGame) session_.ui.screen = ui::Screen::welcome;
    }

    void run() {
        if (session_.graphics().automaticQuality) adoptQualityStep();
        profiler_.noteDriver(window_.driver().name);
        session_.awaitGround();
        profiler_.noteFirstFrame();
        lastFrameAt_ = Clock::now();
        platform::installInterruptHandlers();
        try {
            do {
                frame();
            } while (!isEnding());
        } catch (...) {
            autosave_.finish();
            throw;
        }
        profiler_.endFrame();
        session_.finishFiles();
        autosave_.finish();
        session_.ui.notices.print();
        if (options_.replay.report.empty()) return;
        // The report names the world last chosen, even if that was a moment ago.
        while (session_.changing()) {
            session_.waitForWorkers();
            session_.advance(/*controls=*/{}, /*seconds=*/0);
        }
        profiler_.writeReport(session_, options_.replay.report);
    }

private:
    [[nodiscard]] bool isEnding() const {
        return window_.closing() || session_.game().wantsToExit() || platform::wasInterrupted();
    }

    void awaitNextFrame() {
        const game::Settings& settings = session_.game().settings();
        window_.setVerticalSync(settings.verticalSync);
        dynamicQuality_.setFrameLimit(settings.frameLimit);
        period_ = framePeriod(settings.frameLimit, window_.isAttended(), std::exchange(takenSeconds_, 0));
        devices_.awaitWindow(window_, period_ - std::chrono::duration<double>{Clock::now() - lastFrameAt_}.count());
    }

    void frame() {
        profiler_.idle([&] { awaitNextFrame(); });
        input::Controls controls = devices_.poll();
        const glm::ivec2 pixels = window_.pixels();
        const bool visible = window_.drawable();
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>{now - std::exchange(lastFrameAt_, now)}.count();

        if (controls.pressed.has(input::Action::fullScreen)) window_.toggleFullScreen();
        if (controls.pressed.has(input::Action::escape) && ui::Interface::closeMenu())
            controls.swallow(input::Action::escape);
        if (!options_.view.interface) {
            session_.ui.screen = ui::Screen::none;
            session_.ui.showPanel = false;
        }
        session_.setAspectRatio(pixels);
        profiler_.advance(session_, store_, controls, seconds);
        autosave_.update(seconds);
        session_.updateSound(sound_, seconds);
        session_.ui.notices.print();
        if (!visible) return;
        const bool photo = controls.pressed.has(input::Action::photo);
        const bool landHidden = options_.view.interface && session_.ui.hidesLand();
        if (options_.view.interface) updateInterface(controls, pixels);
        if (photo || !landHidden) {
            profiler_.draw([&] {
                photo ? renderer_.drawStill(session_.photoFrame(), pixels) : renderer_.draw(session_.frame(), pixels);
            });
            profiler_.noteDrawn(renderer_.cost());
            if (isEnding() || autosave_.wantsPicture()) autosave_.keepPicture(pixels, renderer_.readPixels());
        }
        // An empty target means a new name in the folder for photos.
        if (photo) session_.savePhoto(/*target=*/{}, pixels, renderer_.readPixels());
        if (options_.view.interface) ui::Interface::draw();
        // A software renderer draws during the swap, which is counted as idle time. Finish first, so that it is timed.
        if (window_.driver().software) renderer_.finish();
        const double mainSeconds = std::chrono::duration<double>{Clock::now() - now}.count();
        profiler_.idle([&] { window_.present(); });
        takenSeconds_ = std::chrono::duration<double>{Clock::now() - now}.count();
        const double taken = std::max(takenSeconds_, period_);
        // A running mean of the frame time, over about a third of a second.
        smoothedSeconds_ = glm::mix(smoothedSeconds_.value_or(taken), taken, dampFactor(/*rate=*/3, taken));
        // A frame without the land says nothing of what the land costs, and nor does one of a window that idles.
        if (!landHidden && window_.isAttended()) adaptQuality(pixels, mainSeconds);
    }

    void updateInterface(const input::Controls& controls, glm::ivec2 pixels) {
        ui::Status status = session_.status();
        status.cost = renderer_.cost();
        status.frameSeconds = smoothedSeconds_;
        devices_.describe(status);
        const Recipe before = session_.game().world().recipe;
        profiler_.layOut([&] { interface_.update(session_.ui, status, controls, pixels); });
        session_.serveRequests();
        if (session_.game().world().recipe != before) profiler_.noteRetune(session_);
    }

    void adaptQuality(glm::ivec2 pixels, double mainSeconds) {
        const bool automatic = session_.graphics().automaticQuality;
        const bool switchedOn = !std::exchange(wasAutomatic_, automatic);
        if (!automatic) return;
        if (pixels != std::exchange(pixelsAtLastAdaptation_, pixels) || switchedOn) dynamicQuality_.forget();
        const auto& passes = renderer_.cost().milliseconds;
        const double gpuSeconds =
            window_.driver().software ? 0 : std::accumulate(passes.begin(), passes.end(), 0.0) / 1e3;
        if (dynamicQuality_.observe(takenSeconds_, gpuSeconds, mainSeconds) || switchedOn) adoptQualityStep();
    }

    void adoptQualityStep() {
        render::GraphicsSettings graphics = session_.graphics();
        const DynamicQuality::QualityStep step = dynamicQuality_.step();
        // A distance given by flag holds even if it is the very one that the old quality has.
        const bool distanceFromFlag = options_.view.viewDistance == graphics.layout.viewDistance;
        graphics.useQuality(step.quality);
        if (distanceFromFlag) graphics.layout.viewDistance = *options_.view.viewDistance;
        graphics.style.scale = step.scale;
        session_.send(graphics);
        const std::string news = fmt::format("Quality {}, drawn at {:.0f}%", nameOf(step.quality), step.scale * 100);
        // Do not show the initial guess on the screen, where the first message should be the way to the beacon.
        if (smoothedSeconds_) session_.ui.notices.addOnScreen(news);
        std::cout << news << ", on " << window_.driver().name << '\n' << std::flush;
    }

    Options options_;
    Profiler profiler_;
    Window window_;
    render::Renderer renderer_;
    TimedStore store_;
    Session session_;
    Devices devices_;
    ui::Interface interface_;
    KeyFunctions keyFunctions_;
    Autosave autosave_;
    Sound sound_;
    DynamicQuality dynamicQuality_;
    Clock::time_point lastFrameAt_;
    double period_ = 0;        ///< The least seconds that this frame may take.
    double takenSeconds_ = 0;  ///< By the last frame, without the wait before it.
    std::optional<double> smoothedSeconds_;

    bool wasAutomatic_ = true;
    glm::ivec2 pixelsAtLastAdaptation_{0};
};

}  // namespace

void play(const Options& options) {
    save::SaveStore storage;
    const game::Settings settings = storage.settings();
    Options chosen = resumed(options, storage);
    if (chosen.together.name.empty()) chosen.together.name = settings.name;
    printNotes(chosen);
    // A journey is begun behind the title, so that the view there is its start.
    if (chosen.firstGame && chosen.view.interface) chosen.journey = game::commands::BeginJourney{};
    // "auto" is not among these names, and leaves the quality unset.
    const auto* remembered = std::ranges::find(render::qualityNames, settings.quality);
    if (!chosen.view.quality && remembered != render::qualityNames.end())
        chosen.view.quality = static_cast<render::Quality>(remembered - render::qualityNames.begin());
    // Weather and season that neither a flag nor the save has fixed change with time.
    chosen.view.sky = chosen.view.sky.over({WeatherKind::changing, Season::changing});
    Game{chosen, settings, storage}.run();
}

}  // namespace ridgeline::app
