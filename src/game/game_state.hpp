// One game: a world's document, the simulation of it, and its players. It passes each command to the part that it is
// for.
//
// The document is the world as it has been chosen and edited, and changes at once. The simulation holds the land that
// is stood on, which follows when it has been built, with the clock, the weather, and the people and animals. An
// opening is one stay in a world: sliders and edits keep it, and another seed, preset or file begins a new one. An
// operation is one undoable change to the document, and a dab is one touch of a brush.
#pragma once

#include <map>

#include "game/modes/journey_mode.hpp"
#include "game/modes/journey_start.hpp"

namespace ridgeline::game {

/// The player at this machine is `local`. Others are numbered as they join, and no number is used twice.
// NOLINTNEXTLINE(performance-enum-size)
enum class PlayerId : std::uint32_t { local };

/// What each player asks for in one frame. One who is left out waits, while the clock goes on.
using Inputs = std::map<PlayerId, Input>;

/// Land that is ready to stand on.
struct LoadedLand {
    OpenWorld open;
    Terrain terrain;
    std::optional<Placement> arrival;  ///< Of the local player. Without one, they stay where they are.
    bool isTeleport = false;           ///< Such an arrival must not count toward a record.
};

/// It needs no window and no OpenGL. The document may run ahead of the simulation, whose land the players stand on:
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
    };

    /// `scheduler` must outlive it.
    GameState(jobs::Scheduler& scheduler, Setup setup);

    /// Throws InputError for a bad command, or for one that the player's mode does not allow.
    void apply(const GameCommand& command, PlayerId from = PlayerId::local);

    /// Where a player has asked to be taken since the last call, if anywhere.
    [[nodiscard]] std::optional<Destination> takeDestination(PlayerId id = PlayerId::local) {
        return std::exchange(players_.at(id).destination, std::nullopt);
    }

    /// In another world, every player arrives where the local one does.
    void enterLand(const LoadedLand& land);

    // The calls from here to `sculpt` need there to be land.

    PlayerId addPlayer(const Placement& placement);
    void removePlayer(PlayerId id);

    /// Puts another player at the destination that they asked for. The local one arrives by `enterLand`.
    void arrive(PlayerId id, const Placement& placement, bool isTeleport);

    /// One frame.
    void update(const Inputs& inputs, double seconds);

    /// What has happened to a player since the last call.
    [[nodiscard]] std::vector<Event> takeEvents(PlayerId id = PlayerId::local) {
        return std::exchange(players_.at(id).events, {});
    }

    /// One frame of a player's brush. Throws InputError when the world can hold no more dabs.
    void sculpt(const std::optional<Aim>& aim, double seconds, PlayerId id = PlayerId::local);

    /// `watcher` is told of each operation once it has been applied, including those of undo and redo. It replaces any
    /// earlier watcher.
    void watchOperations(std::function<void(const Operation&)> watcher) { document_.onApplied = std::move(watcher); }

    [[nodiscard]] const WorldDocument& document() const { return document_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const std::map<PlayerId, PlayerState>& players() const { return players_; }
    [[nodiscard]] const PlayerState& local() const { return players_.at(PlayerId::local); }

    // Short ways to what is asked for most. Those about a player are about the local one.

    [[nodiscard]] const world::World& world() const { return document_.world(); }
    [[nodiscard]] const Environment& environment() const { return simulation_.environment; }
    [[nodiscard]] bool hasLand() const { return simulation_.hasLand(); }
    [[nodiscard]] const Player& player() const { return local().player; }
    [[nodiscard]] const Journal& journal() const { return local().journal(); }
    [[nodiscard]] const Settings& settings() const { return local().settings; }
    [[nodiscard]] glm::dvec2 here() const { return local().here(); }
    [[nodiscard]] const Ground& ground() const { return player().groundBelow(local().ground()); }
    [[nodiscard]] Freedoms freedoms() const { return modeOf(journal()).freedoms(); }

    /// The seed as the player typed it. It is shown for as long as it gives the world's seed.
    [[nodiscard]] const std::string& seedWord() const { return seedWord_; }
    [[nodiscard]] bool wantsToExit() const { return exit_; }

    /// Whether a background job's answer is awaited, for any player or for the people and animals. Some answers count
    /// only while `playing`.
    [[nodiscard]] bool busy(bool playing) const;

    /// The world that the players stand in, with its latest sliders and edits even if their land is not built yet.
    [[nodiscard]] const world::World& worldToSave() const;

private:
    void handle(const commands::ChangeWorld& command, PlayerState& state);
    void handle(const commands::SetSeed& command, PlayerState& state);
    void handle(const commands::Enter& command, PlayerState& state);
    void handle(const commands::SetParameter& command, PlayerState& state);
    void handle(const commands::PutFeature& command, PlayerState& state);
    void handle(const commands::RemoveFeature& command, PlayerState& state);
    void handle(const commands::Undo& command, PlayerState& state);
    void handle(const commands::Redo& command, PlayerState& state);
    void handle(const commands::RestoreJournal& command, PlayerState& state);
    void handle(const commands::BeginJourney& command, PlayerState& state);
    void handle(const commands::SetJourneyActive& command, PlayerState& state) const;
    void handle(const commands::Exit& /*command*/, PlayerState& /*state*/) { exit_ = true; }
    static void handle(const commands::SetBrush& command, PlayerState& state);
    static void handle(const commands::Travel& command, PlayerState& state);
    static void handle(const commands::Return& command, PlayerState& state);

    /// Applies an operation of the player's own, if their mode lets them shape the land.
    void edit(PlayerState& state, const Operation& operation);

    /// Call it when `author` may have put another world in the document, in place of `before`.
    void followDocument(const OpenWorld& before, PlayerState& author);
    /// Real land has no beacons unless they are asked for, and a journey needs them.
    void showInventedPlaces();
    void updateLife(double seconds);

    jobs::Scheduler* scheduler_;
    WorldDocument document_;
    Simulation simulation_;
    std::map<PlayerId, PlayerState> players_;
    std::uint32_t lastPlayer_ = 0;
    world::World worldLeftBehind_;  ///< The simulation's world as it last was in the document, once that holds another.
    std::string seedWord_;
    bool exit_ = false;
};

}  // namespace ridgeline::game
