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
    Destination destination;
    std::optional<double> hours;
    SkyChoice sky;
    glm::ivec2 window{1280, 720};
    bool windowGiven = false;
    std::optional<render::Quality> quality;
    std::optional<double> viewDistance;
    /// Tints alternate chunks of land, like a chessboard.
    bool tint = false;
    bool interface = false;
};

struct ReplayOptions {
    std::filesystem::path script;
    std::filesystem::path report;
    std::filesystem::path sound;
    double framesASecond = 60;
    bool draw = true;
    bool realtime = false;
};

struct MapOptions {
    static constexpr double usualSize = 16384;

    std::optional<double> cell;
    std::optional<double> size;  ///< Metres from the first sample to the last.
    map::MapSettings settings;
};

}  // namespace ridgeline::app
