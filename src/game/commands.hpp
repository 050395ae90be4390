// All that the interface, a script or a save may ask of the game. Nothing else changes a GameState from outside.
//
// A slider sets one parameter of the land. A feature is a thing placed by hand, such as a village or a road. A journey
// is the mode that leads by beacons to a mountain, and the sandbox is free play. A `label` is the seed's word or the
// file's name that a world was opened by, and `save` is the saved game that it carries on. Either may be empty.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <variant>

#include "game/document/operation.hpp"
#include "game/environment/lens.hpp"
#include "game/journal/journal.hpp"
#include "game/sculptor.hpp"
#include "game/settings.hpp"
#include "gps/walk.hpp"
#include "world/world.hpp"

namespace ridgeline::game {
namespace commands {

/// Opens another world, and leaves this one as it is. Another seed, preset or heightmap is entered at its start.
struct ChangeWorld {
    world::World world;
    bool goToStart = false;  ///< Even if it is only other sliders or edits.
    std::string label;       ///< See Opening::label and Opening::save.
    std::string save;
};
struct SetParameter {
    std::string key;
    double value;
};
struct SetSeed {
    std::uint64_t seed;
    std::string word;  ///< As it was typed, if it was.
};

/// Replaces the feature with that id. Without an id, it adds a new feature.
struct PutFeature {
    Feature feature;
    std::optional<EditId> id;
};
struct RemoveFeature {
    EditId id;
};
struct SetBrush {
    BrushSettings settings;
};

/// Marks the start or the end of a slider's drag, so that the whole drag is one undo step.
struct SetAdjusting {
    bool adjusting;
};
struct Undo {};
struct Redo {};

/// Enters a loaded world at its spawn point. If it has none, and only sliders or edits differ, the player stays put.
struct Enter {
    world::WorldSnapshot snapshot;
    std::string label;  ///< See Opening::label and Opening::save.
    std::string save;
};
struct Travel {
    glm::dvec2 place;
};

/// Takes the player back to the last beacon, or else to the start.
struct Return {};

struct SetLook {
    Look look;
};
struct SetFlightSpeed {
    double metresASecond;
};
struct SetTime {
    double hours;
};
struct ChooseSky {
    SkyChoice choice;
};

/// While it is on, time stands still and the camera is free. Then the player is back where they were.
struct SetPhotoMode {
    bool on;
};
struct SetLens {
    Lens lens;
};
struct RunClock {
    bool runs;
};
struct SetWaypoint {
    std::optional<glm::dvec2> place;
};
struct ChangeSettings {
    Settings settings;
};

/// Nothing is noted in the journal until it is restored, since the saved one is still being read.
struct AwaitJournal {};

/// Its goal must be that of the land that is shown.
struct RestoreJournal {
    Journal journal;
};

/// Begins a journey in `world`, or else in a copy of this one. The player waits while it is planned.
struct BeginJourney {
    std::optional<world::World> world;
    /// Its grade, and its day or its ghost. If it names its mountain, it is planned already and `world` has that.
    Journey journey;
};

/// Leaves a journey for the sandbox, or takes it up again at its last beacon.
struct SetJourneyActive {
    bool active;
};
/// Shows a recorded GPS walk and takes the player to its start. Null hides the walk.
struct ShowWalk {
    std::shared_ptr<const gps::Walk> walk;
};
struct KeepPhoto {
    std::string file;
};

/// These three are for other players to hear and see.
struct Say {
    std::string words;
};
struct Chirp {};
/// Puts the player's marker on the land that is aimed at. Aiming at the marker or at the sky takes it away.
struct Mark {
    Aim aim;
};
struct Exit {};

}  // namespace commands

using GameCommand =
    std::variant<commands::ChangeWorld, commands::SetParameter, commands::SetSeed, commands::PutFeature,
                 commands::RemoveFeature, commands::SetBrush, commands::SetAdjusting, commands::Undo, commands::Redo,
                 commands::Enter, commands::Travel, commands::Return, commands::SetLook, commands::SetFlightSpeed,
                 commands::SetTime, commands::ChooseSky, commands::SetPhotoMode, commands::SetLens, commands::RunClock,
                 commands::SetWaypoint, commands::ChangeSettings, commands::AwaitJournal, commands::RestoreJournal,
                 commands::BeginJourney, commands::SetJourneyActive, commands::ShowWalk, commands::KeepPhoto,
                 commands::Say, commands::Chirp, commands::Mark, commands::Exit>;

}  // namespace ridgeline::game
