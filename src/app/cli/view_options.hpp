// What the flags of play, shot, replay and map ask for.
#pragma once

#include <filesystem>
#include <optional>

#include "game/game_state.hpp"
#include "map/map_picture.hpp"
#include "render/frame.hpp"

namespace ridgeline::app {

using game::Destination;

struct ViewOptions {
    Destination destination;       ///< Where the camera starts: --at, --altitude and --look.
    std::optional<double> hours;   ///< The time of day, in hours after midnight.
    SkyChoice sky;                 ///< --weather, --season and --day.
    glm::ivec2 window{1280, 720};  ///< Pixels.
    bool windowGiven = false;
    std::optional<render::Quality> quality;  ///< If empty, play chooses.
    std::optional<double> viewDistance;      ///< Metres. If empty, the quality decides.
    /// Tints alternate chunks of land, like a chessboard.
    bool tint = false;
    bool interface = false;  ///< --ui: whether the panel, maps and hints are shown.
};

struct ReplayOptions {
    std::filesystem::path script;
    std::filesystem::path report;  ///< The JSON file of measurements to write, if any.
    std::filesystem::path sound;   ///< The WAV file to record, if any.
    double framesASecond = 60;
    bool draw = true;       ///< If false, meshes are streamed and built without OpenGL.
    bool realtime = false;  ///< Keep to the clock, and never wait for the workers.
    bool follow = false;    ///< Run each step as it arrives, and print the report after it.
};

struct MapOptions {
    static constexpr double usualSize = 16384;  ///< Metres across.

    std::optional<double> cell;  ///< Metres between samples.
    std::optional<double> size;  ///< Metres from the first sample to the last.
    map::MapSettings settings;
};

}  // namespace ridgeline::app
