// The command line, read and checked.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/export.hpp"
#include "game/bearing.hpp"
#include "render/frame.hpp"

namespace ridgeline::app {

enum class Command : std::uint8_t { play, shot, replay, height, params, map, exportLayer };

/// Where the player is to be put. What is left out comes from the world's start.
struct Destination {
    std::optional<glm::dvec2> place;
    std::optional<game::Look> look;
    std::optional<double> altitude;
};

struct Options {
    Command command = Command::play;
    std::string reply;  ///< The answer to --help or --version. If there is one, nothing else is done.
    int threads = 1;

    Recipe recipe;
    std::string preset = "default";
    bool seedWasRolled = false;

    Destination destination;
    std::optional<double> hours;
    glm::ivec2 window{1280, 720};
    std::optional<render::Quality> quality;
    std::optional<double> viewDistance;
    bool tint = false;
    bool interface = false;

    files::Area area;
    files::Layer layer = files::Layer::height;
    std::filesystem::path out;
    bool ground = false;

    std::filesystem::path script;
    std::filesystem::path report;
    double framesASecond = 60;
    bool draw = true;
    bool realtime = false;
};

/// `arguments` leaves out the program's name. Throws InputError.
[[nodiscard]] Options readOptions(std::vector<std::string> arguments);

}  // namespace ridgeline::app
