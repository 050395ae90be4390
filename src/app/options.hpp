// The command line, read and checked.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/export_options.hpp"
#include "app/view_options.hpp"
#include "files/area.hpp"
#include "files/world.hpp"

namespace ridgeline::app {

enum class Command : std::uint8_t { play, shot, replay, height, params, map, exportLayer };

struct Options {
    Command command = Command::play;
    std::string reply;  ///< The answer to --help or --version. If there is one, nothing else is done.
    int threads = 1;

    files::World world;
    bool seedWasRolled = false;

    files::Area area;
    std::filesystem::path out;
    bool ground = false;

    ViewOptions view;
    ReplayOptions replay;
    MapOptions map;
    ExportOptions exporting;
};

/// `arguments` leaves out the program's name. Throws InputError.
[[nodiscard]] Options readOptions(std::vector<std::string> arguments);

}  // namespace ridgeline::app
