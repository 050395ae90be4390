// ridgeline-soak [SEED [MINUTES]]: plays at random for that many simulated minutes, and stops at the first NaN, hole,
// fall through the ground or OpenGL error. A run of an hour or more also fails if memory keeps growing.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <numeric>

#include "core/hash.hpp"
#include "platform/process.hpp"
#include "support/studio.hpp"
#include "terrain/recipe/parameters.hpp"
#include "ui/interface.hpp"

using namespace ridgeline;
using input::Action;

namespace {

/// The same numbers with every standard library.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : seed_(seed) {}

    std::uint64_t bits() { return hashOf(seed_, thrown_++, 0); }
    double between(double low, double high) { return low + (high - low) * double{unitFloat(bits())}; }
    bool chance(double share) { return between(0, 1) < share; }
    std::size_t below(std::size_t count) { return bits() % count; }

private:
    std::uint64_t seed_;
    std::int64_t thrown_ = 0;
};

struct Counts {
    std::size_t frames = 0;
    std::size_t keys = 0;
    std::size_t teleports = 0;
    std::size_t drags = 0;
    std::size_t resizes = 0;
    std::size_t reseeds = 0;
    int falls = 0;
    std::map<game::MovementMode, std::size_t> framesIn;
};

void require(bool holds, const char* fault) {
    if (!holds) throw std::runtime_error{fault};
}

bool isFinite(const glm::dvec3& point) { return std::isfinite(point.x + point.y + point.z); }

class Soak {
public:
    explicit Soak(std::uint64_t seed)
        : rng_(seed), studio_("--quality=low --ui=on --seed=" + std::to_string(seed)), session_(&studio_.session) {}

    /// A few seconds of one thing.
    void spell() {
        // Land that has not been waited for must be stood in for.
        patient_ = rng_.chance(0.75);
        layOut({});
        const double roll = rng_.between(0, 1);
        if (roll < 0.06) return teleport();
        if (roll < 0.12) return drag();
        if (roll < 0.15) return reseed();
        if (roll < 0.2) return resize();
        if (roll < 0.4) return mash();
        if (roll < 0.55) return roamOnJourney();
        roam();
    }

    /// Resident memory follows the world of the moment, so growth is judged in the first one.
    [[nodiscard]] double megabytesInFirstWorld() {
        session_->send(game::commands::ChangeWorld{studio_.options.world});
        session_->send(firstGraphics_);
        pixels_ = studio_.options.view.window;
        session_->setAspectRatio(pixels_);
        // The last world is freed a few frames after it is left.
        for (int round = 0; round < 5; ++round) {
            session_->settle();
            layOut({});
        }
        static_cast<void>(studio_.picture());
        session_->waitForWorkers();
        platform::returnFreedMemory();
        return platform::residentMegabytes();
    }

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Counts& counts() const { return counts_; }

    /// As flags, to look at the place where a fault was found.
    void describe(std::ostream& out) const {
        const world::WorldSnapshot visit = session_->photoSnapshot();
        const Recipe usual = Recipe::fromSeed(0, visit.world.preset);
        out.precision(17);
        out << "--seed=" << visit.world.recipe.seed() << " --preset=" << visit.world.preset;
        for (const std::string& key : Recipe::keys()) {
            if (visit.world.recipe.get(key) != usual.get(key))
                out << " --set=" << key << '=' << visit.world.recipe.getText(key);
        }
        out << " --at=" << session_->player().position().x << ',' << session_->player().position().z << '\n';
    }

private:
    void teleport() {
        ++counts_.teleports;
        const double reach = std::array{2e3, 1e5, 1e7, worldReach}.at(rng_.below(4));
        glm::dvec2 place{rng_.between(-reach, reach), rng_.between(-reach, reach)};
        if (rng_.chance(0.1)) place.x = std::copysign(worldReach, place.x);
        session_->send(game::commands::Travel{place});
        roam();
    }

    /// Often all the way to one end.
    void drag() {
        ++counts_.drags;
        const terrain::Parameter& slider = terrain::parameters()[rng_.below(terrain::parameters().size())];
        const double from = session_->game().world().recipe.get(slider.key);
        const double to = slider.low + (slider.high - slider.low) * std::clamp(rng_.between(-0.2, 1.2), 0.0, 1.0);
        for (const double share : {0.3, 0.7, 1.0}) {
            const double value = std::clamp(from + (to - from) * share, slider.low, slider.high);
            session_->send(
                game::commands::SetParameter{std::string{slider.key}, slider.isWhole() ? std::round(value) : value});
            frame(test::holding({Action::forward}));
        }
        roam();
    }

    void reseed() {
        ++counts_.reseeds;
        const std::vector<std::string> presets = Recipe::presets();
        const std::string& preset = presets[rng_.below(presets.size())];
        session_->send(game::commands::ChangeWorld{{Recipe::fromSeed(rng_.bits(), preset), preset}});
        roam();
    }

    /// Down to one pixel. Software draws slowly, so only these frames are drawn.
    void resize() {
        ++counts_.resizes;
        const auto side = [&] { return rng_.chance(0.1) ? 1 : static_cast<int>(rng_.between(2, 640)); };
        pixels_ = {side(), side()};
        session_->setAspectRatio(pixels_);
        frame({});
        studio_.renderer.draw(session_->frame(), pixels_);
        layOut({});
        ui::Interface::draw();
        studio_.renderer.finish();
    }

    /// Any keys at all, in whatever screens they open.
    void mash() {
        for (std::size_t left = 1 + rng_.below(24); left > 0; --left) {
            ++counts_.keys;
            const input::Controls controls = test::pressing(static_cast<Action>(rng_.below(input::keyNames.size())));
            frame(controls);
            layOut(controls);
        }
        session_->ui.screen = ui::Screen::none;
    }

    /// Planning a real one would take seconds, so this journey starts wherever the player is, with any gifts.
    void roamOnJourney() {
        session_->settle();
        const game::GameState& game = session_->game();
        game::Journal journal = game.journal();
        journal.logbook.journey = game::Journey{
            .land = game::landIdOf(game.world().recipe),
            .start = game.here(),
            .mountain = {.x = game.here().x + 900 * static_cast<double>(rng_.below(4)), .z = game.here().y},
            .lit = static_cast<int>(rng_.below(game::Journey::beacons + 1))};
        for (std::size_t tool = 0; tool < game::toolNames.size(); ++tool) {
            if (rng_.below(2) == 0) journal.logbook.journey->tools.push_back(static_cast<game::Tool>(tool));
        }
        // Some are on the flight home.
        if (rng_.below(5) == 0) journal.logbook.journey->climbed = {journal.logbook.journey->mountain};
        journal.nextBeacon.reset();
        session_->send(game::commands::RestoreJournal{journal});
        for (int spells = 0; spells < 3; ++spells) roam();
        counts_.falls += game.journal().logbook.journey.value_or(game::Journey{}).falls;
        session_->send(game::commands::SetJourneyActive{false});
        session_->ui.screen = ui::Screen::none;
    }

    void roam() {
        input::Controls held;
        for (const auto& [key, share] : {std::pair{Action::forward, 0.8},
                                         {Action::strafeLeft, 0.2},
                                         {Action::back, 0.1},
                                         {Action::strafeRight, 0.2},
                                         {Action::sprint, 0.5}}) {
            if (rng_.chance(share)) held.held.add(key);
        }
        const Look turn{rng_.between(-2, 2), rng_.between(-0.5, 0.5)};
        for (const double end = seconds_ + rng_.between(1, 10); seconds_ < end;) {
            input::Controls controls = held;
            controls.turn = turn;
            if (rng_.chance(0.03)) controls.press(Action::jump);
            if (rng_.chance(0.02)) controls.press(Action::use);
            if (rng_.chance(0.005)) controls.press(Action::talk);
            if (rng_.chance(session_->player().flying() ? 0.01 : 0.001)) controls.press(Action::fly);
            if (rng_.chance(0.01)) controls.wheel = rng_.between(-8, 8);
            counts_.keys += controls.keyPresses.size();
            frame(controls);
        }
    }

    void layOut(const input::Controls& controls) {
        interface_.update(session_->ui, session_->status(), controls, pixels_);
        session_->ui.send(game::commands::SetAdjusting{false});
        // It writes no files.
        std::erase_if(session_->ui.requests, [](const ui::Request& request) {
            return std::holds_alternative<ui::requests::SaveWorld>(request) ||
                   std::holds_alternative<exporter::LayerJob>(request) ||
                   std::holds_alternative<exporter::EngineJob>(request);
        });
    }

    void frame(const input::Controls& controls) {
        const double seconds = rng_.chance(0.001) ? 2 : rng_.between(1.0 / 240, 1.0 / 15);
        if (patient_) session_->waitForWorkers();
        session_->advance(controls, seconds);
        seconds_ += seconds;
        ++counts_.frames;

        const game::Player& player = session_->player();
        const render::Frame shown = session_->frame();
        ++counts_.framesIn[player.character().mode];
        require(!shown.avatar || isFinite(shown.avatar->rig.scarf.back() + shown.avatar->rig.ankles[0]),
                "the pose is not finite");
        require(isFinite(player.position()) && isFinite(player.velocity()), "the player is not finite");
        require(isFinite(shown.camera.eye) && isFinite(shown.camera.forward), "the camera is not finite");
        require(!stream::hasHole(*shown.selection, *shown.scene), "there is a hole in the land");
        const auto isAboveGround = [&](const glm::dvec3& point) {
            return point.y >= session_->game().ground().at(flat(point)).height - 1e-3;
        };
        require(isAboveGround(player.position()), "the player is under the ground");
        require(isAboveGround(player.eye()), "the camera is under the ground");
    }

    Rng rng_;
    test::Studio studio_;
    app::Session* session_;
    render::GraphicsSettings firstGraphics_ = studio_.session.graphics();
    ui::Interface interface_{nullptr, studio_.session.scheduler()};
    glm::ivec2 pixels_{320, 180};
    bool patient_ = true;
    double seconds_ = 0;
    Counts counts_;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::uint64_t seed = argc > 1 ? Recipe::seedFromText(argv[1]) : 1;
    const double minutes = argc > 2 ? std::stod(argv[2]) : 120;
    Soak soak{seed};
    std::array<double, 8> megabytes{};
    for (std::size_t part = 0; part < megabytes.size(); ++part) {
        std::vector<double> resident;
        try {
            do {
                soak.spell();
                resident.push_back(platform::residentMegabytes());
            } while (soak.seconds() < minutes * 60 * static_cast<double>(part + 1) / megabytes.size());
        } catch (const std::exception& fault) {
            std::cerr << "after " << soak.seconds() << " s, " << fault.what() << ": ";
            soak.describe(std::cerr);
            return 1;
        }
        megabytes.at(part) = soak.megabytesInFirstWorld();
        std::cout << std::lround(soak.seconds() / 60) << " minutes: mean "
                  << std::lround(std::reduce(resident.begin(), resident.end()) / static_cast<double>(resident.size()))
                  << " MB, most " << std::lround(std::ranges::max(resident)) << " MB; back in the first world "
                  << std::lround(megabytes.at(part)) << " MB\n"
                  << std::flush;
    }
    Counts counts = soak.counts();
    std::cout << counts.frames << " frames, " << counts.keys << " keys, " << counts.teleports << " teleports, "
              << counts.drags << " drags, " << counts.resizes << " resizes, " << counts.reseeds << " reseeds, "
              << counts.falls << " falls; frames climbing " << counts.framesIn[game::MovementMode::climbing]
              << ", on the board " << counts.framesIn[game::MovementMode::glissading] << ", in the boat "
              << counts.framesIn[game::MovementMode::boating] << '\n';
    // The last quarter against the second, since the first fills the caches.
    if (minutes < 60 || megabytes[6] + megabytes[7] < 1.05 * (megabytes[2] + megabytes[3])) return 0;
    std::cerr << "memory is still growing\n";
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nusage: ridgeline-soak [SEED [MINUTES]]\n";
    return 2;
}
