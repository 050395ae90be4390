// The state of one game: the chosen world and its history, the environment, the player and the expedition.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/commands.hpp"
#include "game/encounters.hpp"
#include "game/expedition/detour.hpp"
#include "game/expedition/expedition.hpp"
#include "game/expedition/journey_guide.hpp"
#include "game/movement/tracks.hpp"
#include "game/undo_history.hpp"
#include "game/walk_guide.hpp"

namespace ridgeline::game {

/// Where the player is to be put. What is left out comes from the world's start.
struct Destination {
    std::optional<glm::dvec2> place;
    std::optional<Look> look;
    std::optional<double> altitude;
    bool freeRide = false;  ///< It sets no record.
};

/// Land that is ready to stand on.
struct LoadedLand {
    OpenWorld open;
    Terrain terrain;
    std::optional<Placement> arrival;  ///< Without one, the player stays where they are.
    bool freeRide = false;
};

/// It needs no window and no OpenGL. The chosen world may run ahead of the shown one, which the player stands on:
/// whoever loads land watches `world` and `takeDestination`, and calls `enterLand` when it is ready.
class GameState {
public:
    struct Setup {
        world::World world;
        std::string seedWord;
        std::string label;  ///< These two are as Opening's.
        std::string save;
        Destination destination;
        Settings settings;
        double hours = morning;
        SkyChoice sky;
        bool expedition = true;  ///< A plain shot is of the land, and waits for none.
        std::shared_ptr<const gps::Walk> walk;
    };

    /// `scheduler` must outlive it.
    GameState(jobs::Scheduler& scheduler, Setup setup);

    void apply(const GameCommand& command);

    /// Where the player has asked to be taken since the last call, if anywhere.
    [[nodiscard]] std::optional<Destination> takeDestination() { return std::exchange(destination_, std::nullopt); }
    [[nodiscard]] bool hasDestination() const { return destination_.has_value(); }

    void enterLand(const LoadedLand& land);

    /// One frame, once there is land. With no input the player waits, while the clock goes on.
    std::vector<Event> update(const std::optional<Input>& input, double seconds);

    /// One frame of the brush, once there is land. Throws InputError when the world can hold no more dabs.
    void sculpt(const std::optional<Aim>& aim, double seconds);

    [[nodiscard]] const Sculptor& sculptor() const { return sculptor_; }
    [[nodiscard]] const world::World& world() const { return world_; }

    [[nodiscard]] const std::shared_ptr<Opening>& opening() const { return opening_; }

    /// That of the land that is stood on. It is null until there is land.
    [[nodiscard]] const std::shared_ptr<Opening>& shownOpening() const { return shownOpening_; }

    /// As it was typed. It is shown for as long as it gives the world's seed.
    [[nodiscard]] const std::string& seedWord() const { return seedWord_; }

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] bool adjusting() const { return adjusting_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Environment& environment() const { return environment_; }
    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const Tracks& tracks() const { return tracks_; }
    [[nodiscard]] bool inPhotoMode() const { return posing_.has_value(); }
    [[nodiscard]] const Lens& lens() const { return lens_; }

    /// The same as `player`, but in the photo mode, where that is the camera.
    [[nodiscard]] const Player& subject() const { return posing_ ? *posing_ : player_; }

    /// Where the player was last put.
    [[nodiscard]] glm::dvec2 arrivedAt() const { return arrivedAt_; }
    [[nodiscard]] const Expedition& expedition() const { return expedition_; }
    [[nodiscard]] const Journal& journal() const { return expedition_.journal; }
    [[nodiscard]] const Detour& detour() const { return detour_; }
    [[nodiscard]] const Encounters& encounters() const { return encounters_; }
    [[nodiscard]] const JourneyGuide& guide() const { return guide_; }
    [[nodiscard]] const WalkGuide& walkGuide() const { return walkGuide_; }
    [[nodiscard]] bool onJourney() const { return journal().logbook.onJourney(); }
    /// Since the start, or since a journey began. Time in menus does not count.
    [[nodiscard]] double secondsPlayed() const { return secondsPlayed_; }
    [[nodiscard]] bool plansJourney() const { return plansJourney_; }
    [[nodiscard]] bool canResumeJourney() const;

    /// Whether a job's answer is awaited. Some are only taken up while the player is being stepped.
    [[nodiscard]] bool busy(bool playing) const;
    [[nodiscard]] bool awaitsJournal() const { return awaitsJournal_; }
    [[nodiscard]] bool wantsToExit() const { return exit_; }
    [[nodiscard]] glm::dvec2 here() const { return flat(player_.position()); }

    /// The rest need there to be land.
    [[nodiscard]] bool hasLand() const { return ground_.has_value(); }

    /// As Player::groundBelow.
    [[nodiscard]] const Ground& ground() const;

    /// The world that is shown, and the player's place in it.
    [[nodiscard]] world::WorldSnapshot snapshot() const;

    /// The same with the latest sliders and edits of that world, though they may not be shown yet.
    [[nodiscard]] world::WorldSnapshot snapshotToSave() const;

    /// The player's spot, for a code or a world file. It has no place near where a track has put the player.
    [[nodiscard]] world::SpawnPoint sharedSpot() const { return withoutTrackStart(spotOf(subject())); }

    /// Likewise for a photo, but a character put back in the air would fall before the view was seen.
    [[nodiscard]] world::WorldSnapshot photoSnapshot() const;

private:
    void handle(const commands::ChangeWorld& command);
    void handle(const commands::SetParameter& command) { world_.recipe.set(command.key, command.value); }
    void handle(const commands::SetSeed& command);
    void handle(const commands::SetFeatures& command) { world_.recipe.setFeatures(command.features); }
    void handle(const commands::SetBrush& command) { sculptor_.settings = command.settings; }
    void handle(const commands::SetAdjusting& command) { adjusting_ = command.adjusting; }
    void handle(const commands::Undo& /*command*/) { adopt(history_.undo({world_, opening_})); }
    void handle(const commands::Redo& /*command*/) { adopt(history_.redo({world_, opening_})); }
    void handle(const commands::Enter& command);
    void handle(const commands::Travel& command);
    void handle(const commands::Return& command);
    void handle(const commands::SetLook& command) { player_.setLook(command.look); }
    void handle(const commands::SetFlightSpeed& command) { player_.setFlightSpeed(command.metresASecond); }
    void handle(const commands::SetTime& command) { environment_.hours = command.hours; }
    void handle(const commands::ChooseSky& command) { environment_.choose(command.choice); }
    void handle(const commands::SetPhotoMode& command);
    void handle(const commands::SetLens& command) { lens_ = command.lens; }
    void handle(const commands::RunClock& command) { environment_.clockRuns = command.runs; }
    void handle(const commands::SetWaypoint& command) { expedition_.journal.waypoint = command.place; }
    void handle(const commands::ChangeSettings& command) { settings_ = command.settings; }
    void handle(const commands::AwaitJournal& /*command*/) { awaitsJournal_ = true; }
    void handle(const commands::RestoreJournal& command);
    void handle(const commands::BeginJourney& command);
    void handle(const commands::SetJourneyActive& command);
    void handle(const commands::ShowWalk& command);
    void handle(const commands::KeepPhoto& command);
    void handle(const commands::Exit& /*command*/) { exit_ = true; }

    void adopt(const OpenWorld& next);
    void play(Input input, double seconds, std::vector<Event>& events);
    /// Returns whether the camera is being flown along it.
    bool followWalk(const Input& input, double seconds);
    void planJourney(std::vector<Event>& events);
    [[nodiscard]] Event journeyBriefing() const;
    void playEnding(double seconds);
    [[nodiscard]] world::SpawnPoint spotOf(const Player& player) const;
    [[nodiscard]] world::SpawnPoint withoutTrackStart(world::SpawnPoint spot) const;
    [[nodiscard]] double altitudeOf(const glm::dvec3& point) const;

    world::World world_;
    std::shared_ptr<Opening> opening_;
    std::string seedWord_;
    History history_;
    bool adjusting_ = false;
    Sculptor sculptor_;
    std::optional<Destination> destination_;
    Settings settings_;
    Environment environment_;

    world::World shown_;
    std::shared_ptr<Opening> shownOpening_;
    world::World left_;  ///< The shown world as it last was, once another has been chosen.
    std::optional<Ground> ground_;
    Player player_;
    std::optional<Player> posing_;
    Lens lens_;
    Tracks tracks_;
    glm::dvec2 arrivedAt_{0};
    bool runsExpedition_;
    bool awaitsJournal_ = false;
    Expedition expedition_;
    Detour detour_;
    Encounters encounters_;
    JourneyGuide guide_;
    WalkGuide walkGuide_;
    bool plansJourney_ = false;
    double secondsPlayed_ = 0;
    bool exit_ = false;
};

/// From the lighting of a mountain's fire until the journey's end is told.
inline constexpr double endingSeconds = 16;

/// Degrees. Nearly level, so that mountains fit in the picture.
inline constexpr double openingPitch = -4;

}  // namespace ridgeline::game
