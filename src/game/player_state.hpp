// All that belongs to one player: a character and its camera, a brush, a journal and an undo history.
//
// A spot is a position, a look, a time and a sky. A walk is a GPS track. A wonder is a rare landmark, such as an arch
// or a ruin.
#pragma once

#include "game/document/undo_history.hpp"
#include "game/encounters.hpp"
#include "game/expedition/detour.hpp"
#include "game/expedition/expedition.hpp"
#include "game/journey/journey_guide.hpp"
#include "game/movement/tracks.hpp"
#include "game/simulation.hpp"
#include "game/walk_guide.hpp"

namespace ridgeline::game {

/// Degrees. A player arrives looking nearly level, so that mountains fit in the picture.
inline constexpr double openingPitch = -4;

/// Where a player is to be put. What is left out comes from the world's start.
struct Destination {
    std::optional<glm::dvec2> place;
    std::optional<Look> look;
    std::optional<double> altitude;
    bool isTeleport = false;  ///< Such a move must not count toward a record.
};

/// It knows no rules: a GameMode decides what the player may do, and what comes of it.
class PlayerState {
public:
    /// `scheduler` must outlive it.
    explicit PlayerState(jobs::Scheduler& scheduler);

    /// Puts the player on the simulation's land. Without an arrival they stay in place, as far above the ground as
    /// before.
    void enterLand(const Simulation& simulation, const std::optional<Placement>& arrival, bool isTeleport);

    /// Gives the player's ground and camera this frame's wind, snow and settings.
    void followEnvironment(const Environment& environment);

    /// Moves the camera in the photo mode, or along a recorded walk. Returns false if the input is the character's
    /// instead.
    bool flyCamera(const Input& input, double seconds);

    void handle(const commands::SetAdjusting& command) { adjusting = command.adjusting; }
    void handle(const commands::SetLook& command) { player.setLook(command.look); }
    void handle(const commands::SetFlightSpeed& command) { player.setFlightSpeed(command.metresASecond); }
    void handle(const commands::SetPhotoMode& command);
    void handle(const commands::SetLens& command) { lens = command.lens; }
    void handle(const commands::SetWaypoint& command) { expedition.journal.waypoint = command.place; }
    void handle(const commands::ChangeSettings& command) { settings = command.settings; }
    void handle(const commands::AwaitJournal& /*command*/) { awaitsJournal = true; }
    void handle(const commands::ShowWalk& command);
    void handle(const commands::KeepPhoto& command);

    [[nodiscard]] const Journal& journal() const { return expedition.journal; }
    [[nodiscard]] glm::dvec2 here() const { return flat(player.position()); }
    [[nodiscard]] bool inPhotoMode() const { return photoSubject_.has_value(); }

    /// The same as `player`, except in the photo mode, where `player` is only the camera.
    [[nodiscard]] const Player& subject() const { return photoSubject_ ? *photoSubject_ : player; }

    /// Where the player was last put.
    [[nodiscard]] glm::dvec2 arrivedAt() const { return arrivedAt_; }

    /// Whether a job's answer is awaited. Some answers are only taken up while the player is `playing`.
    [[nodiscard]] bool busy(bool playing) const;

    // The rest need the player to have entered land. Each player has a Ground, since it caches what is near them.

    [[nodiscard]] Ground& ground() { return ground_.value(); }
    [[nodiscard]] const Ground& ground() const { return ground_.value(); }

    /// Metres above the ground or the water.
    [[nodiscard]] double altitudeOf(const glm::dvec3& point) const;

    /// Where the player is, as a save keeps it.
    [[nodiscard]] world::SpawnPoint spot(const Environment& environment) const {
        return spotOf(subject(), environment);
    }

    /// The same for sharing in a code or a world file. For privacy, the position is left out within 200 m of a GPS
    /// track's start.
    [[nodiscard]] world::SpawnPoint sharedSpot(const Environment& environment) const {
        return withoutTrackStart(spot(environment));
    }

    /// Likewise for a photo, which opens as a free camera if it was taken in mid-air.
    [[nodiscard]] world::SpawnPoint photoSpot(const Environment& environment) const;

    Player player;
    Settings settings;
    Lens lens;
    Tracks tracks;
    Sculptor sculptor;
    std::optional<EditId> stroke;  ///< The one that the brush is making.
    UndoHistory history;
    bool adjusting = false;  ///< A slider is on the move, so the history's present step goes on.

    Expedition expedition;
    Detour detour;
    Encounters encounters;
    JourneyGuide guide;
    WalkGuide walkGuide;
    bool keepsJournal = true;    ///< False skips the journal and encounters, as for a plain screenshot.
    bool awaitsJournal = false;  ///< The saved one is still being read.
    /// The journey that they have asked for, while it is being planned and its land is being built.
    std::optional<Journey> comingJourney;
    bool isAbsent = false;             ///< No one plays at this machine, as on a server.
    std::optional<glm::dvec3> marker;  ///< A point on the land that they show to others.
    std::vector<Signal> signals;       ///< What they have said to others, and has not been sent yet.
    bool knowsItIsLate = true;         ///< Whether they have been told that this day's thermals are dying.
    bool sleeps = false;
    bool awaitsRescue = false;  ///< They have had a mishap, and are about to be put back at their camp.
    double secondsPlayed = 0;   ///< Since the start, or since a journey began. Time in menus does not count.

    std::optional<Destination> destination;  ///< Where the player has asked to be taken.
    std::vector<Event> events;               ///< What has happened to the player, and has not been told yet.

private:
    [[nodiscard]] bool followWalk(const Input& input, double seconds);
    [[nodiscard]] world::SpawnPoint spotOf(const Player& body, const Environment& environment) const;
    [[nodiscard]] world::SpawnPoint withoutTrackStart(world::SpawnPoint spot) const;

    std::optional<Ground> ground_;
    std::optional<Player> photoSubject_;  ///< The character, while the photo mode has made `player` a free camera.
    glm::dvec2 arrivedAt_{0};
};

}  // namespace ridgeline::game
