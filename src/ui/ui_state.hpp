// What the interface owns, what it is shown of the game, and what it may ask for.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "export/export_job.hpp"
#include "game/game_state.hpp"
#include "game/notices.hpp"
#include "input/pointer_controls.hpp"
#include "jobs/work_done.hpp"
#include "render/graphics_settings.hpp"
#include "save/world_list.hpp"
#include "search/seed_search.hpp"
#include "stream/viewpoint.hpp"
#include "ui/feature_tool.hpp"
#include "ui/map_view.hpp"

namespace ridgeline::ui {

/// The full-screen view or card that is open, if any. The character is paused while one is.
enum class Screen : std::uint8_t { none, map, noise, journal, settings, welcome, ending, worlds, together, chat };

inline constexpr std::array<std::string_view, 10> screenNames{"none",    "map",    "noise",  "journal",  "settings",
                                                              "welcome", "ending", "worlds", "together", "chat"};

namespace requests {

struct Open {
    std::string text;                         ///< A file's path, a world's code, or an invite.
    std::vector<std::filesystem::path> more;  ///< Further tiles of the same land.
};
struct SaveWorld {
    std::filesystem::path file;
};
struct SaveGhost {
    std::filesystem::path file;  ///< If it is empty, a new name in the folder for photos.
};

/// Opens a saved world from the list of worlds.
struct Continue {
    std::string file;
    std::string title;
};
struct ChangeSave {
    enum class Kind : std::uint8_t { rename, copy, remove };

    Kind kind;
    std::string file;
    std::string name;  ///< The new one, or the copy's.
};
struct Share {
    enum class Kind : std::uint8_t { host, leave, renewInvite, remove, allowEdits, forbidEdits };

    Kind kind;
    game::PlayerNumber player = 0;  ///< Who is to be removed.
};
struct CancelExport {};
struct StopSearch {};

}  // namespace requests

/// A command for the game, new settings for the renderer, work on a file, a search, or a change to who is playing.
using Request =
    std::variant<game::GameCommand, render::GraphicsSettings, requests::Open, requests::SaveWorld, requests::SaveGhost,
                 requests::Continue, requests::ChangeSave, exporter::LayerJob, exporter::EngineJob,
                 requests::CancelExport, search::Query, requests::StopSearch, requests::Share>;

/// The interface's own state. It affects the rest of the program only by sending requests.
struct UiState {
    std::vector<Request> requests;  ///< Sent, and not yet served.
    game::Notices notices;
    std::optional<input::Action> rebinding;  ///< The action that the next key pressed will do.

    input::PointerControls pointerControls;

    Screen screen = Screen::none;
    MapView map;
    FeatureTool features;
    std::optional<std::vector<save::ListedWorld>> worlds{std::in_place};  ///< None while the list is being read.
    bool offersDrainage = false;                                          ///< A heightmap has just been opened.
    bool showPanel = true;
    bool panelOnTop = false;        ///< It was opened after the map, and has the arrow keys.
    bool panelOpenedByKey = false;  ///< Tab opened it, and so Esc closes it.
    bool showHelp = false;

    void send(const Request& request);

    void sendIfAny(const std::optional<game::GameCommand>& command);

    /// A click or Enter on the map: it marks, places or travels.
    void chooseOnMap(const game::GameState& game);

    /// Closes the screen if it is the one that is open. The map opens on `here`.
    void toggle(Screen chosen, glm::dvec2 here);

    /// Goes to the map's cursor, or on a journey to the lit beacon under it, and closes the map.
    void travel(const game::GameState& game);

    /// Marks a corner of an area at the map's cursor. A finished area brings up the panel, to export it.
    void markCorner();

    /// Sets the waypoint at the map's cursor, or removes it if it is there already.
    void toggleWaypoint(const game::GameState& game);

    /// Does what one press of a key asks of the interface. Esc with nothing to close asks to exit.
    void onKeyPress(input::Action action, const game::GameState& game, const render::GraphicsSettings& graphics);

    [[nodiscard]] bool panelVisible() const { return showPanel && (screen == Screen::none || screen == Screen::map); }
    [[nodiscard]] bool panelHasKeys() const { return panelVisible() && (screen == Screen::none || panelOnTop); }

    /// Whether the map is open for editing, with the mountain brush in hand.
    [[nodiscard]] bool paintsOnMap(const game::GameState& game) const {
        return screen == Screen::map && features.on && !features.placing &&
               game.local().sculptor.settings.brush == Brush::mountain;
    }

    /// Whether the land need not be drawn.
    [[nodiscard]] bool hidesLand() const { return screen == Screen::map || screen == Screen::noise; }

    [[nodiscard]] input::Focus focus() const {
        if (screen == Screen::none) return input::Focus::play;
        return screen == Screen::map ? input::Focus::map : input::Focus::menu;
    }

private:
    void onMapKeyPress(input::Action action, const game::GameState& game);
    void onPlayKeyPress(input::Action action, game::BrushSettings brush);
    /// Handles Esc: closes the innermost thing that is open, and returns whether there was one.
    bool close(const game::GameState& game);
};

/// What to add to the news of a photo, a code or a file if its place was left out, and otherwise nothing.
[[nodiscard]] std::string unsharedSpotWords(const world::SpawnPoint& spot);

/// Files that are being read or written in the background.
struct FileJobStatus {
    std::string opening;                     ///< Empty if nothing is.
    jobs::WorkDone opened;                   ///< Its share stays 0 where that is not known.
    std::optional<jobs::WorkDone> exported;  ///< While an export runs.
    std::vector<std::string> advice;         ///< From the last export.
};

struct SearchStatus {
    std::optional<jobs::WorkDone> done;  ///< While it runs.
    std::string ending;
    world::World world;  ///< What each seed was tried in.
    glm::dvec2 centre{0};
    std::vector<std::shared_ptr<const search::Find>> finds;
};

struct SharingStatus {
    std::string invite;       ///< While hosting.
    bool isDialling = false;  ///< A host is being joined, or has been lost.
};

/// What the interface is shown, for one frame.
struct Status {
    const game::GameState* game = nullptr;
    const render::GraphicsSettings* graphics = nullptr;
    const stream::ChunkStreamer* streamer = nullptr;
    const Terrain* terrain = nullptr;  ///< The land that is drawn, with its earthworks even while it is a sketch.
    stream::Camera camera;
    FileJobStatus fileJobs;
    SearchStatus search;
    SharingStatus sharing;
    render::Cost cost;
    std::optional<double> frameSeconds;  ///< Measured. A single shot has none.
    bool autoRun = false;
    bool onGamepad = false;         ///< The gamepad was used more recently than the keyboard or the mouse.
    bool onScreenControls = false;  ///< The stick and buttons on the screen are all that has been used.
    input::KeyLabels keyLabels;

    [[nodiscard]] const std::string& label(input::Action action) const {
        return keyLabels.at(static_cast<std::size_t>(action));
    }
    [[nodiscard]] bool movesByStick() const { return onGamepad || onScreenControls; }
    [[nodiscard]] glm::dvec2 here() const { return game->here(); }
    [[nodiscard]] const game::Player& player() const { return game->player(); }
    [[nodiscard]] const game::Journal& journal() const { return game->journal(); }
};

}  // namespace ridgeline::ui
