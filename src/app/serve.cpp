// A shared game with no window and no player of its own.
#include <fmt/format.h>

#include <iostream>
#include <mutex>
#include <thread>

#include "app/cli/commands.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "game/expedition/start.hpp"
#include "net/host.hpp"
#include "platform/process.hpp"
#include "save/save_store.hpp"

namespace ridgeline::app {
namespace {

/// The lines that are typed on standard input. Its thread is left to itself, since a read cannot be cut short.
class TypedLines {
public:
    TypedLines() {
        platform::ignoreBackgroundReads();
        std::cin.tie(nullptr);
        std::thread{[shared = shared_] {
            constexpr std::size_t mostWaiting = 100;
            std::array<char, 1024> line{};
            while (std::cin.getline(line.data(), line.size())) {
                const std::scoped_lock lock{shared->mutex};
                if (shared->lines.size() < mostWaiting) shared->lines.emplace_back(line.data());
            }
        }}.detach();
    }

    [[nodiscard]] std::vector<std::string> take() {
        const std::scoped_lock lock{shared_->mutex};
        return std::exchange(shared_->lines, {});
    }

private:
    struct Shared {
        std::mutex mutex;
        std::vector<std::string> lines;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

/// The label of the save that these flags lead to, so that the same command carries on with it.
std::string labelFor(const Options& options) {
    const std::string named = world::sharedWorldText({options.world}, world::Wording::brief) +
                              (options.journey ? options.journey->journey.day : "");
    return fmt::format("Server {:08x}", static_cast<std::uint32_t>(hashOf(0, named)));
}

game::GameState::Setup setupFor(const Options& options, save::SaveStore& store) {
    game::GameState::Setup setup{.world = options.world,
                                 .label = options.hasWorldFlags ? labelFor(options) : "Server",
                                 .destination = options.view.destination,
                                 .hours = options.view.hours.value_or(game::morning),
                                 .sky = options.view.sky.over({WeatherKind::changing, Season::changing}),
                                 .isServer = true};
    if (!options.hasWorldFlags) setup.world = world::newWorld(world::randomSeed());
    if (const std::optional<save::Resumed> last = store.lastLabelled(setup.label)) {
        const world::SpawnPoint& spot = last->snapshot.spot;
        setup.world = last->snapshot.world;
        setup.save = last->file;
        if (!setup.destination.place) setup.destination = {spot.place, spot.look};
        setup.hours = options.view.hours.value_or(spot.hours.value_or(game::morning));
        setup.sky = options.view.sky.over(spot.sky);
    }
    return setup;
}

class Server {
public:
    explicit Server(const Options& options)
        : scheduler_(options.threads),
          game_(scheduler_, setupFor(options, store_)),
          host_(game_, scheduler_, {options.together.listen, options.together.guestsEdit, "Server"}) {
        // The save of a journey has its plan, and otherwise that is made now.
        const game::OpenWorld first = game_.document().contents().open;
        if (options.journey && first.opening->save.empty()) game_.apply(*options.journey);
        game::Opening& opening = *game_.document().opening();
        opening.label = first.opening->label;
        if (opening.save.empty()) opening.purpose = game::Opening::Purpose::fresh;
        enterLand();
        slot_ = store_.open(game_.document().contents().open);
        store_.flush();
        if (std::optional<game::Journal> journal = store_.journalOf(slot_, game_.world().recipe))
            game_.apply(game::commands::RestoreJournal{std::move(*journal)});
        while (game_.local().comingJourney) {
            game_.update(std::nullopt, 0);
            scheduler_.waitUntilIdle();
            enterLand();
        }
    }

    void run() {
        constexpr double frameSeconds = 0.02;
        platform::installInterruptHandlers();
        std::cout << host_.invite().text() << '\n' << std::flush;
        TypedLines typed;
        const auto began = std::chrono::steady_clock::now();
        const auto clock = [&] {
            return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
        };
        for (double last = 0, savedAt = -save::secondsBetweenSaves;
             !platform::wasInterrupted() && !game_.wantsToExit();) {
            // With many guests, datagrams are left to gather for a frame. With few, each is answered as it comes.
            if (game_.company().companions.size() < 4) {
                host_.link().wait(frameSeconds);
            } else {
                std::this_thread::sleep_for(std::chrono::duration<double>{frameSeconds - (clock() - last)});
            }
            const double now = clock();
            game_.update(std::nullopt, now - std::exchange(last, now));
            for (const std::string& line : typed.take()) obey(line);
            host_.update(now);
            if (now >= savedAt + save::secondsBetweenSaves) {
                savedAt = now;
                save();
            }
            printNews();
        }
        save();
        store_.flush();
        printNews();
    }

private:
    void enterLand() {
        const std::optional<game::Destination> destination = game_.takeDestination();
        if (!destination && game_.simulation().world() == game_.world()) return;
        game::LoadedLand land{game_.document().contents().open, world::terrainOf(game_.world())};
        if (destination && destination->place) {
            land.arrival = {*destination->place, destination->look.value_or(Look{})};
        } else if (destination) {
            const game::Start start = game::findStart(land.terrain);
            land.arrival = {{start.x, start.z}, {double{start.yaw}}};
        }
        game_.enterLand(land);
    }

    void save() {
        const world::WorldSnapshot snapshot{game_.world(), game_.local().spot(game_.environment())};
        store_.queueSave(slot_, snapshot, game_.local().expedition.journalFor(snapshot.world.recipe));
    }

    void remove(std::string_view name) {
        for (const auto& [number, companion] : game_.company().companions) {
            if (companion.profile.name != name) continue;
            host_.remove(game::PlayerNumber{number});
            return;
        }
        throw InputError{"no guest is called " + inQuotes(name)};
    }

    void obey(std::string_view typed) try {
        const std::string_view line = trimmed(typed);
        if (line.empty()) return;
        const std::string_view word = line.substr(0, line.find(' '));
        const std::string_view rest = trimmed(line.substr(word.size()));
        const std::vector<std::string> commands{"remove", "renew", "edit", "stop"};
        const std::string& command = commands[indexAmong(word, commands, "command")];
        if (command == "remove") remove(rest);
        if (command == "renew") host_.renewInvite();
        if (command == "remove" || command == "renew") std::cout << host_.invite().text() << '\n';
        if (command == "edit") host_.letGuestsEdit(indexAmong(rest, {"off", "on"}, "choice") == 1);
        if (command == "stop") game_.apply(game::commands::Exit{});
    } catch (const InputError& error) {
        std::cerr << "ridgeline: " << printable(error.what()) << '\n';
    }

    void printNews() {
        for (const game::Event& event : game_.takeEvents()) {
            if (event.kind == game::Event::Kind::news) std::cout << printable(event.words) << '\n';
        }
        std::cout.flush();
        for (const std::string& notice : store_.takeNotices()) std::cerr << "ridgeline: " << printable(notice) << '\n';
    }

    save::SaveStore store_;
    jobs::Scheduler scheduler_;
    game::GameState game_;
    net::Host host_;
    save::SlotHandle slot_;
};

}  // namespace

void serve(const Options& options) { Server{options}.run(); }

}  // namespace ridgeline::app
