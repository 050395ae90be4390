// The game with no window: scripts, and single shots.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>
#include <utility>

#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "app/headless.hpp"
#include "app/profiler.hpp"
#include "app/sound.hpp"
#include "input/replay_script.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"
#include "platform/process.hpp"
#include "render/renderer.hpp"
#include "ui/interface.hpp"
#include "world/photo.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {
namespace {

namespace steps = input::steps;

struct Graphics {
    HeadlessContext context;
    render::Renderer renderer{render::Destination::memory, context.driver()};
};

/// A step's part in a script's progress: its seconds, or one if it has none.
double weightOf(const input::Step& step) {
    const auto* hold = std::get_if<steps::Hold>(&step);
    return hold != nullptr ? hold->seconds : 1;
}

constexpr const char* interruptionNote = "only the shots so far were written";

class Replay {
public:
    explicit Replay(const Options& options)
        : options_(options),
          graphics_(options.replay.draw ? std::make_unique<Graphics>() : nullptr),
          store_(graphics_ ? graphics_->renderer.meshStore() : noMeshStore_),
          session_(options, store_) {
        session_.ui.showPanel = options.view.interface;
        if (graphics_) interface_.emplace(/*window=*/nullptr, session_.scheduler());
        if (!options.replay.sound.empty()) sound_.emplace(options.replay.sound);
        if (graphics_) profiler_.noteDriver(graphics_->context.driver().name);
        session_.awaitGround();
        profiler_.noteFirstFrame();
        lastFrameAt_ = Clock::now();
        awaitJourney();
    }

    void run(const std::vector<input::Step>& script) {
        progress_ = progressOnTerminal("replay", interruptionNote);
        for (const input::Step& step : script) totalWeight_ += weightOf(step);
        for (std::size_t i = 0; i < script.size() && !session_.game().wantsToExit(); ++i) {
            perform(script[i]);
            weightDone_ += weightOf(script[i]);
            reportProgress();
        }
        finish();
    }

    void perform(const input::Step& step) {
        std::visit([this](const auto& each) { this->perform(each); }, step);
    }

    /// Prints the report so far on one line, with what the game is saying, and `error` if there is one.
    void printReport(const std::string& error) {
        nlohmann::ordered_json report = profiler_.report(session_);
        report["messages"] = takeMessages();
        if (!error.empty()) report["error"] = error;
        // A bad line is quoted in its error, and may not be UTF-8.
        std::cout << report.dump(-1, ' ', /*ensure_ascii=*/false, nlohmann::json::error_handler_t::replace) << '\n'
                  << std::flush;
    }

    [[nodiscard]] bool wantsToExit() const { return session_.game().wantsToExit(); }

    /// Lets what the steps began come to an end, and writes the sound and the report.
    void finish() {
        do {
            frame({});
        } while (session_.changing() || session_.status().fileJobs.exported || (parameterWasSet_ && !session_.sharp()));
        profiler_.endFrame();
        if (graphics_) draw();
        if (progress_) progress_(1);
        if (sound_) sound_->finish(progressOnTerminal("sound", interruptionNote));
        if (!options_.replay.report.empty()) profiler_.writeReport(session_, options_.replay.report);
    }

    void settle() { session_.settle(); }

    void perform(const steps::Shot& step) {
        session_.advance(/*controls=*/{}, /*seconds=*/0);
        draw(&render::Renderer::drawStill);
        if (options_.view.interface) {
            // The first frames of a window only measure it, and a map is waited for.
            // awaitPictures returns whether another frame would show more.
            constexpr int layoutFrames = 3;
            for (int frames = 0; frames < layoutFrames || interface_->awaitPictures(); ++frames) updateInterface({});
            ui::Interface::draw();
        }
        world::writePhoto(step.file, options_.view.window, graphics_->renderer.readPixels(), session_.photoSnapshot());
        lastFrameAt_ = Clock::now();
    }

private:
    /// All that is written over the land at present, and whatever would have been printed since the last call.
    std::vector<std::string> takeMessages() {
        game::Notices& notices = session_.ui.notices;
        std::vector<std::string> messages;
        for (const game::Notice& notice : notices.takeUnprinted()) messages.push_back(notice.text);
        for (const game::Notice& notice : notices.shown()) {
            if (std::ranges::count(messages, notice.text) == 0) messages.push_back(notice.text);
        }
        if (const game::Banner* banner = notices.banner()) messages.push_back(banner->title + ": " + banner->subtitle);
        if (const auto& speech = notices.speech()) messages.push_back(speech->speaker + ": " + speech->words);
        return messages;
    }

    void reportProgress(double secondsOfStep = 0) const {
        if (progress_) progress_((weightDone_ + secondsOfStep) / totalWeight_);
    }

    void updateInterface(const input::Controls& controls) {
        ui::Status status = session_.status();
        status.cost = graphics_->renderer.cost();
        profiler_.layOut([&] { interface_->update(session_.ui, status, controls, options_.view.window); });
        session_.serveRequests();
    }

    /// Saves the first free photo-N.png in the working directory, never in the player's photo folder.
    void takePhoto() {
        std::filesystem::path file;
        for (int number = 1; file.empty() || std::filesystem::exists(file); ++number)
            file = fmt::format("photo-{}.png", number);
        graphics_->renderer.drawStill(session_.photoFrame(), options_.view.window);
        session_.savePhoto(file, options_.view.window, graphics_->renderer.readPixels());
        session_.waitForWorkers();
    }

    /// Runs frames until pending requests are served, files are opened, and any new land is shown.
    void finishRequests() {
        frame({});
        do {
            frame({});
        } while (session_.changing() || !session_.status().fileJobs.opening.empty());
    }

    void perform(const steps::Open& step) {
        session_.send(ui::requests::Open{step.text});
        finishRequests();
        awaitJourney();
    }

    void perform(const steps::Journey& /*step*/) {
        session_.send(game::commands::BeginJourney{});
        awaitJourney();
    }

    /// If a journey has been asked for, runs frames until it has begun and has its first goal.
    void awaitJourney() {
        const game::PlayerState& player = session_.game().local();
        if (!player.comingJourney) return;
        while (player.comingJourney) finishRequests();
        do {
            frame({});
        } while (player.guide.busy());
    }

    void perform(const steps::Ghost& step) {
        if (!session_.game().journal().logbook.onJourney()) throw InputError{"ghost: no journey is under way"};
        session_.send(ui::requests::SaveGhost{step.file});
        session_.finishFiles();
    }

    void perform(const steps::Return& /*step*/) {
        // Goes back to the last beacon, or else to the start.
        session_.send(game::commands::Return{});
        session_.ui.screen = ui::Screen::none;
        finishRequests();
    }

    void perform(const steps::Hold& step) {
        input::Controls controls{.held = step.keys};
        for (std::size_t i = 0; i < input::keyNames.size(); ++i) {
            if (step.keys.has(static_cast<input::Action>(i))) controls.press(static_cast<input::Action>(i));
        }
        // Half a frame's grace, so that rounding adds no frame.
        const double end = elapsedSeconds_ + step.seconds - 0.5 / options_.replay.framesASecond;
        const double began = elapsedSeconds_;
        do {
            frame(controls, elapsedSeconds_ - began);
            controls = {.held = step.keys};
        } while (elapsedSeconds_ < end && !session_.game().wantsToExit());
    }

    void perform(const steps::Say& step) { session_.send(game::commands::Say{step.words}); }
    void perform(const steps::Look& step) { session_.send(game::commands::SetLook{step.look}); }
    void perform(const steps::Speed& step) { session_.send(game::commands::SetFlightSpeed{step.metresASecond}); }
    void perform(const steps::Time& step) { session_.send(game::commands::SetTime{step.hours}); }

    void perform(const steps::Teleport& step) {
        session_.send(game::commands::Travel{step.place});
        while (session_.changing()) frame({});
    }

    void perform(const steps::Set& step) {
        // A journey forbids changing the land, so switch to the sandbox first.
        if (session_.game().world().recipe.get(step.setting.key) != step.setting.value)
            session_.send(game::commands::SetJourneyActive{false});
        // `shaping` is whether the mode allows the land to be changed. A guest is told why it does not.
        if (session_.game().freedoms().shaping || session_.game().company().isGuest())
            session_.send(game::commands::SetParameter{step.setting.key, step.setting.value});
        profiler_.noteRetune(session_);
        parameterWasSet_ = true;
        // In real time the script goes on at once, as a dragged slider does.
        while (!options_.replay.realtime && session_.changing()) frame({});
    }

    void perform(const steps::Settle& /*step*/) {
        do {
            frame({});
        } while (!session_.settled());
    }

    void frame(const input::Controls& controls, double secondsOfStep = 0) {
        reportProgress(secondsOfStep);
        double seconds = 1 / options_.replay.framesASecond;
        if (options_.replay.realtime) {
            profiler_.idle(
                [&] { std::this_thread::sleep_until(lastFrameAt_ + std::chrono::duration<double>{seconds}); });
            const Clock::time_point now = Clock::now();
            seconds = std::chrono::duration<double>{now - std::exchange(lastFrameAt_, now)}.count();
        } else {
            session_.waitForWorkers();
        }
        profiler_.advance(session_, store_, controls, seconds);
        elapsedSeconds_ += seconds;
        if (sound_) session_.updateSound(*sound_, seconds);
        if (graphics_ && controls.pressed.has(input::Action::photo)) takePhoto();
        if (graphics_ && options_.view.interface && (options_.replay.realtime || !controls.keyPresses.empty())) {
            // A menu must have been laid out before a key can move through it.
            if (!options_.replay.realtime) updateInterface({});
            updateInterface(controls);
            // End any slider's drag, so that each key is an undo step of its own.
            session_.send(game::commands::SetAdjusting{false});
        }
        if (!options_.replay.follow) session_.ui.notices.print();
        // In simulated time no one is watching, and software would take hours to draw every frame.
        if (graphics_ &&
            (options_.replay.realtime || (!graphics_->context.driver().software && elapsedSeconds_ >= drawnAt_ + 1)))
            draw();
    }

    void draw(void (render::Renderer::*drawMethod)(const render::Frame&, glm::ivec2) = &render::Renderer::draw) {
        profiler_.draw([&] { (graphics_->renderer.*drawMethod)(session_.frame(), options_.view.window); });
        graphics_->renderer.finish();
        profiler_.noteDrawn(graphics_->renderer.cost());
        drawnAt_ = elapsedSeconds_;
    }

    Options options_;
    Profiler profiler_;
    std::unique_ptr<Graphics> graphics_;
    stream::NoMeshStore noMeshStore_;
    TimedStore store_;
    Session session_;
    std::optional<ui::Interface> interface_;
    std::optional<Sound> sound_;
    Progress progress_;
    double totalWeight_ = 1;  ///< Of the whole script, and its last frame.
    double weightDone_ = 0;
    Clock::time_point lastFrameAt_;
    double elapsedSeconds_ = 0;
    double drawnAt_ = 0;
    // A step has set a parameter, so the run ends only once the new land is sharp.
    bool parameterWasSet_ = false;
};

/// Returns standard input for "-", and otherwise opens the script in `file`.
std::istream& openScript(const std::filesystem::path& path, std::ifstream& file) {
    if (path == "-") return std::cin;
    file.open(path, std::ios::binary);
    std::error_code ignored;
    if (!file || std::filesystem::is_directory(path, ignored)) {
        throw InputError{fmt::format("cannot read the script {}: {}", path.string(),
                                     file ? "it is a folder" : std::generic_category().message(errno))};
    }
    return file;
}

/// A script may open a shot or a ghost that it has written, but nothing may be written over a file that it opens.
void checkScriptTargets(const std::vector<input::Step>& script, const Options& options) {
    io::Inputs inputs = options.inputs;
    std::set<std::filesystem::path> shots;
    std::set<std::string> opened;
    for (const input::Step& step : script) {
        if (const auto* shot = std::get_if<steps::Shot>(&step)) shots.insert(shot->file);
        if (const auto* ghost = std::get_if<steps::Ghost>(&step)) shots.insert(ghost->file);
        const auto* open = std::get_if<steps::Open>(&step);
        if (open == nullptr || !opened.insert(open->text).second) continue;
        if (std::ranges::none_of(shots, [&](const auto& shot) { return io::isSameFile(shot, open->text); }))
            inputs.emplace_back(open->text);
    }
    // A shot stores its world in the picture, so refuse a world that no file could describe.
    if (!shots.empty() && opened.empty()) world::requireNameable(options.world);
    for (const std::filesystem::path& shot : shots) io::requireWritable(shot, inputs);
    for (const std::filesystem::path& target : {options.replay.report, options.replay.sound}) {
        if (target.empty()) continue;
        io::requireWritable(target, inputs);
        if (std::ranges::any_of(shots, [&](const auto& shot) { return io::isSameFile(shot, target); }))
            throw InputError{"cannot write " + target.string() + ": the script takes a shot of that name"};
    }
}

/// Throws InputError for a script that cannot be run with these options.
void checkScript(const std::vector<input::Step>& script, const Options& options) {
    const auto isShot = [](const input::Step& step) { return std::holds_alternative<steps::Shot>(step); };
    if (!options.replay.draw && std::ranges::any_of(script, isShot)) {
        throw InputError{options.replay.script.string() +
                         " takes a shot, which --no-draw cannot; leave one of them out"};
    }
    checkScriptTargets(script, options);
    double seconds = 0;
    for (const input::Step& step : script) {
        if (const auto* hold = std::get_if<steps::Hold>(&step)) seconds += hold->seconds;
    }
    if (!options.replay.sound.empty()) Sound::requireRecordable(seconds);
}

/// Runs each step as its line arrives. A bad one is skipped, so that a slip does not lose the game so far, and the
/// first such error is thrown at the end.
void follow(io::LineReader lines, const Options& options) {
    // All that checkScript needs of the earlier steps: their total time, and those that name a file.
    std::vector<input::Step> earlier{steps::Hold{}};
    checkScript(earlier, options);
    Replay replay{options};
    std::string firstError;
    while (const std::optional<std::string> line = replay.wantsToExit() ? std::nullopt : lines.next()) {
        std::string error;
        try {
            const input::Step step = input::stepFrom(*line);
            std::vector<input::Step> script = earlier;
            if (const auto* hold = std::get_if<steps::Hold>(&step))
                std::get<steps::Hold>(script[0]).seconds += hold->seconds;
            if (std::holds_alternative<steps::Shot>(step) || std::holds_alternative<steps::Open>(step) ||
                std::holds_alternative<steps::Ghost>(step))
                script.push_back(step);
            checkScript(script, options);
            earlier = std::move(script);
            replay.perform(step);
        } catch (const InputError& refusal) {
            error = lines.where() + ": " + refusal.what();
            if (firstError.empty()) firstError = error;
        }
        replay.printReport(error);
    }
    replay.finish();
    if (!firstError.empty()) throw InputError{firstError};
}

}  // namespace

void shot(const Options& options) {
    Replay replay{options};
    replay.settle();
    replay.perform(steps::Shot{options.out});
}

void replay(const Options& options) {
    std::ifstream file;
    std::istream& in = openScript(options.replay.script, file);
    const std::string source = options.replay.script == "-" ? "standard input" : options.replay.script.string();
    if (options.replay.follow) return follow({in, source}, options);
    const std::vector<input::Step> script = input::readScript(in, source);
    checkScript(script, options);
    platform::installInterruptHandlers();
    Replay{options}.run(script);
}

}  // namespace ridgeline::app
