// One game: a world's document, the simulation of it, and the player at this machine. It passes each command to the
// part that it is for.
//
// The document is the world as it has been chosen and edited, and changes at once. The simulation holds the land that
// is stood on, which follows when it has been built, with the clock, the weather, and the people and animals. An
// opening is one stay in a world: sliders and edits keep it, and another seed, preset or file begins a new one. An
// operation is one undoable change to the document, and a dab is one touch of a brush.
#pragma once

#include "game/modes/journey_mode.hpp"
#include "game/modes/journey_start.hpp"
#include "game/modes/shared_journey.hpp"
#include "game/modes/signals.hpp"

namespace ridgeline::game {

/// Land that is ready to stand on.
struct LoadedLand {
    OpenWorld open;
    Terrain terrain;
    std::optional<Placement> arrival;  ///< Without one, the player stays where they are.
    bool isTeleport = false;           ///< Such an arrival must not count toward a record.
};

/// It needs no window and no OpenGL. The document may run ahead of the simulation, whose land the player stands on:
/// whoever loads land watches `world` and `takeDestination`, and calls `enterLand` when it is ready.
class GameState {
public:
    struct Setup {
        world::World world;
        std::string seedWord;
        std::string label;  ///< The seed's word or the file's name that it was opened by, if any.
        std::string save;
        Destination destination;
        Settings settings;
        double hours = morning;
        SkyChoice sky;
        bool expedition = true;  ///< As PlayerState::keepsJournal.
        std::shared_ptr<const gps::Walk> walk;
        bool isServer = false;  ///< As PlayerState::isAbsent.
    };

    /// `scheduler` must outlive it.
    GameState(jobs::Scheduler& scheduler, Setup setup);

    /// Throws InputError for a bad command, or for one that the player's mode does not allow.
    void apply(const GameCommand& command);

    /// Where the player has asked to be taken since the last call, if anywhere.
    [[nodiscard]] std::optional<Destination> takeDestination() {
        return std::exchange(local_.destination, std::nullopt);
    }

    void enterLand(const LoadedLand& land);

    /// One frame. It needs there to be land. Without an input the player waits, while the clock goes on.
    void update(const std::optional<Input>& input, double seconds);

    /// What has happened to the player since the last call.
    [[nodiscard]] std::vector<Event> takeEvents() { return std::exchange(local_.events, {}); }

    /// One frame of the brush. It needs there to be land. Throws InputError when the world can hold no more dabs.
    void sculpt(const std::optional<Aim>& aim, double seconds);

    // The calls from here to `watchOperations` are for whoever keeps this game in step with others.

    [[nodiscard]] Company& company() { return simulation_.company; }
    [[nodiscard]] std::vector<Signal> takeSignals() { return std::exchange(local_.signals, {}); }
    void hear(PlayerNumber from, const Signal& signal) { hearSignal(from, signal, local_, company()); }
    void tell(std::string news) { local_.events.emplace_back(Event::Kind::news, Place{}, std::move(news)); }

    /// On a host. It returns whether the edit could be applied. The player cannot undo it.
    bool applyFriendsEdit(const Operation& operation);
    void catchUpWith(const SharedJourney& guests) { game::catchUpWith(guests, /*overrules=*/false, local_); }

    /// On a guest. The first opens a host's world, and the second brings in the changes to it.
    void enterHostsWorld(const DocumentContents& contents, const Destination& destination);
    void showHostsWorld(const DocumentContents& contents);
    void followClock(const Environment& hosts);
    void followHost(const std::optional<SharedJourney>& journey);

    /// `watcher` is told of each operation once it has been applied, including those of undo and redo. It replaces any
    /// earlier watcher.
    void watchOperations(std::function<void(const Operation&)> watcher) { document_.onApplied = std::move(watcher); }

    [[nodiscard]] const WorldDocument& document() const { return document_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const Company& company() const { return simulation_.company; }
    [[nodiscard]] const PlayerState& local() const { return local_; }

    // Short ways to what is asked for most.

    [[nodiscard]] const world::World& world() const { return document_.world(); }
    [[nodiscard]] const Environment& environment() const { return simulation_.environment; }
    [[nodiscard]] bool hasLand() const { return simulation_.hasLand(); }
    [[nodiscard]] const Player& player() const { return local().player; }
    [[nodiscard]] const Journal& journal() const { return local().journal(); }
    [[nodiscard]] const Settings& settings() const { return local().settings; }
    [[nodiscard]] glm::dvec2 here() const { return local().here(); }
    [[nodiscard]] const Ground& ground() const { return player().groundBelow(local().ground()); }
    [[nodiscard]] Freedoms freedoms() const;

    /// Why the player may not shape the land, while they may not.
    [[nodiscard]] std::string_view shapingRefusal() const;

    /// The seed as the player typed it. It is shown for as long as it gives the world's seed.
    [[nodiscard]] const std::string& seedWord() const { return seedWord_; }
    [[nodiscard]] bool wantsToExit() const { return exit_; }

    /// Whether a background job's answer is awaited, for the player or for the people and animals. Some answers count
    /// only while `playing`.
    [[nodiscard]] bool busy(bool playing) const;

    /// The world that the player stands in, with its latest sliders and edits even if their land is not built yet.
    [[nodiscard]] const world::World& worldToSave() const;

private:
    void handle(const commands::ChangeWorld& command);
    void handle(const commands::SetSeed& command);
    void handle(const commands::Enter& command);
    void handle(const commands::SetParameter& command);
    void handle(const commands::PutFeature& command);
    void handle(const commands::RemoveFeature& command);
    void handle(const commands::Undo& command);
    void handle(const commands::Redo& command);
    void handle(const commands::RestoreJournal& command);
    void handle(const commands::BeginJourney& command);
    void handle(const commands::SetJourneyActive& command);
    void handle(const commands::Exit& /*command*/) { exit_ = true; }
    void handle(const commands::SetBrush& command);
    void handle(const commands::Travel& command);
    void handle(const commands::Return& command);
    void handle(const commands::Say& command);
    void handle(const commands::Chirp& command);
    void handle(const commands::Mark& command);
    void signal(const Signal& signal);

    /// Applies an operation of the player's own, if their mode lets them shape the land.
    void edit(const Operation& operation);
    void requireShaping() const;

    /// Call it when the player may have put another world in the document, in place of `before`.
    void followDocument(const OpenWorld& before);
    /// Real land has no beacons unless they are asked for, and a journey needs them.
    void showInventedPlaces();

    WorldDocument document_;
    Simulation simulation_;
    PlayerState local_;
    world::World worldLeftBehind_;  ///< The simulation's world as it last was in the document, once that holds another.
    std::string seedWord_;
    bool exit_ = false;
};

}  // namespace ridgeline::game
