#include "app/flags.hpp"
#include "files/values.hpp"
#include "game/player.hpp"

namespace ridgeline::app {
namespace {

using namespace files;

constexpr int largestWindow = 8192;

void setPicture(Options& options, Text name, Text text) {
    if (!terrain::lowered(text).ends_with(".png")) {
        throw InputError{std::string{name} + ": " + terrain::quoted(text) + " does not end in .png"};
    }
    options.out = targetFrom(text);
}

// clang-format off
constexpr std::array viewTable{
    Flag{"--at", "X,Z", views, "View", "Metres east and south, in place of the world's start",
         [](Options& o, Text name, Text text) { o.view.destination.place = placeFrom(name, text); }},
    Flag{"--altitude", "M", views, "View", "A free camera this far above the ground, up to 20000",
         [](Options& o, Text name, Text text) { o.view.destination.altitude = numberWithin(name, text, 0, game::highestFlight); }},
    Flag{"--look", "YAW,PITCH", views, "View", "Degrees: yaw 0 is north and 90 east; a negative pitch looks down",
         [](Options& o, Text name, Text text) { o.view.destination.look = lookFrom(name, text); }},
    Flag{"--time", "HH:MM", views, "View", "The time of day (08:30)",
         [](Options& o, Text name, Text text) { o.view.hours = hoursFrom(name, text); }},
    Flag{"--window", "WxH", views, "View", "Pixels, up to 8192 each way (1280x720)",
         [](Options& o, Text name, Text text) { o.view.window = sizeFrom(name, text, largestWindow); }},
    Flag{"--quality", "low|medium|high", views, "View", "Playing picks one from its frame time, and the rest use high",
         [](Options& o, Text name, Text text) { o.view.quality = choiceFrom<render::Quality>(name, text, render::qualityNames); }},
    Flag{"--view-distance", "M", views, "View", "256 to 128000 (8000, 16000 or 32000, by quality)",
         [](Options& o, Text name, Text text) { o.view.viewDistance = numberWithin(name, text, stream::shortestView, stream::longestView); }},
    Flag{"--tint", "", views, "View", "Tint alternate chunks",
         [](Options& o, Text, Text) { o.view.tint = true; }},
    Flag{"--ui", "on|off", views, "View", "Show the panel and hints (on when playing)",
         [](Options& o, Text name, Text text) { o.view.interface = choiceFrom<bool>(name, text, std::array{"off", "on"}); }},

    Flag{"--out", "F.png", only(Command::shot) | only(Command::map), "Options", "The picture to write", setPicture},
    Flag{"--report", "F.json", only(Command::replay) | only(Command::play), "Options", "Write what was measured, at the end",
         [](Options& o, Text, Text text) { o.replay.report = targetFrom(text); }},
    Flag{"--fps", "N", only(Command::replay), "Options", "Frames a second, 1 to 1000 (60)",
         [](Options& o, Text name, Text text) { o.replay.framesASecond = numberWithin(name, text, 1, 1000); }},
    Flag{"--no-draw", "", only(Command::replay), "Options", "Stream and build meshes without OpenGL",
         [](Options& o, Text, Text) { o.replay.draw = false; }},
    Flag{"--realtime", "", only(Command::replay), "Options", "Keep to the clock, and never wait for the workers",
         [](Options& o, Text, Text) { o.replay.realtime = true; }},
};
// clang-format on

}  // namespace

std::span<const Flag> viewFlags() { return viewTable; }

}  // namespace ridgeline::app
