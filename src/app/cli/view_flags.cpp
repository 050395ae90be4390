// The flags for the window, the camera, shots, replays and maps.
#include "app/cli/flags.hpp"
#include "game/movement/player.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::app {
namespace {

using namespace io;
using namespace map;
using namespace raster;

constexpr int largestWindow = 8192;
constexpr Commands spots = viewCommands | only(Command::params) | only(Command::serve);

void setPicture(Options& options, Text name, Text text) {
    if (!lowered(text).ends_with(".png")) {
        throw InputError{std::string{name} + ": " + inQuotes(text) + " does not end in .png"};
    }
    options.out = targetFrom(text);
}

void setMapStyle(Options& options, Text name, Text text) {
    options.map.settings.style = choiceFrom<MapStyle>(name, lowered(text) == "gray" ? "grey" : text, mapStyleNames);
}

// clang-format off
constexpr std::array viewTable{
    Flag{"--at", "X,Z", spots, "View", "Metres east and south, in place of the world's start",
         [](Options& o, Text name, Text text) { o.view.destination.place = placeFrom(name, text); }},
    Flag{"--altitude", "M", spots & ~only(Command::serve), "View", "A free camera this far above the ground, up to 20000",
         [](Options& o, Text name, Text text) { o.view.destination.altitude = numberWithin(name, text, 0, world::maxAltitude); }},
    Flag{"--look", "YAW,PITCH", spots, "View", "Degrees: yaw 0 is north and 90 east; a negative pitch looks down",
         [](Options& o, Text name, Text text) { o.view.destination.look = lookFrom(name, text); }},
    Flag{"--time", "HH:MM", spots, "View", "The time of day (08:30)",
         [](Options& o, Text name, Text text) { o.view.hours = hoursFrom(name, text); }},
    Flag{"--weather", "NAME", spots, "View", "clear, cloudy, fog, rain, storm, snow or auto (auto when playing, otherwise clear)",
         [](Options& o, Text name, Text text) { o.view.sky.weather = choiceFrom<WeatherKind>(name, text, weatherNames); }},
    Flag{"--season", "NAME", spots, "View", "spring, summer, autumn, winter or auto (auto when playing, otherwise summer)",
         [](Options& o, Text name, Text text) { o.view.sky.season = choiceFrom<Season>(name, lowered(text) == "fall" ? "autumn" : text, seasonNames); }},
    Flag{"--day", "N", spots, "View", "Midnights that have passed, which auto weather and seasons follow (0)",
         [](Options& o, Text name, Text text) { o.view.sky.day = integerWithin(name, text, 0, lastDay); }},
    Flag{"--window", "WxH", viewCommands, "View", "Pixels, up to 8192 each way (1280x720)",
         [](Options& o, Text name, Text text) { o.view.window = sizeFrom(name, text, largestWindow); o.view.windowGiven = true; }},
    Flag{"--quality", "low|medium|high", viewCommands, "View", "Playing picks one from its frame time, and the rest use high",
         [](Options& o, Text name, Text text) { o.view.quality = choiceFrom<render::Quality>(name, text, render::qualityNames); }},
    Flag{"--view-distance", "M", viewCommands, "View", "256 to 128000 (8000, 16000 or 32000, by quality)",
         [](Options& o, Text name, Text text) { o.view.viewDistance = numberWithin(name, text, stream::minViewDistance, stream::maxViewDistance); }},
    Flag{"--tint", "", viewCommands, "View", "Tint alternate chunks",
         [](Options& o, Text, Text) { o.view.tint = true; }},
    Flag{"--ui", "on|off", viewCommands, "View", "Show the panel, maps and hints (on when playing)",
         [](Options& o, Text name, Text text) { o.view.interface = choiceFrom<bool>(name, text, std::array{"off", "on"}); }},

    Flag{"--places", "on|off", viewCommands, "View", "Invented names, beacons and wonders on land that has a place on the globe (off)",
         [](Options& o, Text name, Text text) { o.map.settings.places = choiceFrom<bool>(name, text, std::array{"off", "on"}); }},

    Flag{"--cell", "M", only(Command::map), "Area", "Metres between samples, 0.001 to 10000. Without it, more pixels show the same land",
         [](Options& o, Text name, Text text) { o.map.cell = numberWithin(name, text, 0.001, 10000); }},
    Flag{"--size", "M", only(Command::map), "Area", "Metres across, in place of --cell, 1 to 1000000 (16384, or a heightmap's own)",
         [](Options& o, Text name, Text text) { o.map.size = numberWithin(name, text, 1, 1e6); }},
    Flag{"--style", "shaded|grey|bands|regions", only(Command::map), "Map", "Lit hills; black low and white high; five colours by height; or by climate (shaded)", setMapStyle},
    Flag{"--contours", "", only(Command::map), "Map", "Draw contour lines, on any style",
         [](Options& o, Text, Text) { o.map.settings.contours = true; }},
    Flag{"--contour-interval", "M", only(Command::map), "Map", "Draw them this far apart, 0.01 to 5000 (picked to suit the cell)",
         [](Options& o, Text name, Text text) { o.map.settings.contours = true; o.map.settings.contourInterval = numberWithin(name, text, 0.01, 5000); }},
    Flag{"--places", "on|off", only(Command::map), "Map", "Roads and names, as far as the scale allows (on for shaded, but not on the globe)",
         [](Options& o, Text name, Text text) { o.map.settings.places = choiceFrom<bool>(name, text, std::array{"off", "on"}); }},

    Flag{"--out", "F.png", only(Command::shot) | only(Command::map), "Options", "The picture to write", setPicture},
    Flag{"--report", "F.json", only(Command::replay) | only(Command::play), "Options", "Write what was measured, at the end",
         [](Options& o, Text, Text text) { o.replay.report = targetFrom(text); }},
    Flag{"--benchmark", "", only(Command::play), "Options", "In place of playing, fly a fixed path and print what the graphics card takes for each pass",
         [](Options& o, Text, Text) { o.isBenchmark = true; }},
    Flag{"--sound", "F.wav", only(Command::replay), "Options", "Record what would be heard",
         [](Options& o, Text, Text text) { o.replay.sound = targetFrom(text); }},
    Flag{"--fps", "N", only(Command::replay), "Options", "Frames a second, 1 to 1000 (60)",
         [](Options& o, Text name, Text text) { o.replay.framesASecond = numberWithin(name, text, 1, 1000); }},
    Flag{"--no-draw", "", only(Command::replay), "Options", "Stream and build meshes without OpenGL",
         [](Options& o, Text, Text) { o.replay.draw = false; }},
    Flag{"--realtime", "", only(Command::replay), "Options", "Keep to the clock, and never wait for the workers",
         [](Options& o, Text, Text) { o.replay.realtime = true; }},
    Flag{"--follow", "", only(Command::replay), "Options", "Run each step as its line arrives, and then print the report as one line",
         [](Options& o, Text, Text) { o.replay.follow = true; }},
};
// clang-format on

}  // namespace

std::span<const Flag> viewFlags() { return viewTable; }

}  // namespace ridgeline::app
