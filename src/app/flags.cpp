#include "app/flags.hpp"

#include "files/output_file.hpp"
#include "files/values.hpp"
#include "files/world_file.hpp"
#include "game/player.hpp"
#include "terrain/text.hpp"

namespace ridgeline::app {
namespace {

using namespace files;
using Text = std::string_view;

constexpr Commands all = ~0U;
constexpr Commands views = only(Command::play) | only(Command::shot) | only(Command::replay);
constexpr Commands areas = only(Command::map) | only(Command::exportLayer);
constexpr Commands replay = only(Command::replay);
constexpr int largestWindow = 8192;

template <class Choice, class Names>
Choice choiceFrom(Text name, Text text, const Names& names) {
    return static_cast<Choice>(terrain::indexAmong(text, {names.begin(), names.end()}, name));
}

std::filesystem::path targetFrom(Text text) {
    requireWritablePlace(text);
    return text;
}

void setPreset(Options& options, Text /*name*/, Text text) {
    options.preset = Recipe::presets()[terrain::indexAmong(text, Recipe::presets(), "preset")];
    options.recipe = Recipe::fromSeed(options.recipe.seed(), options.preset);
}

void setSeed(Options& options, Text /*name*/, Text text) {
    options.seedWasRolled = asksForRandomSeed(text);
    options.recipe.setSeed(options.seedWasRolled ? randomSeed() : Recipe::seedFromText(text));
}

void setPicture(Options& options, Text name, Text text) {
    if (!terrain::lowered(text).ends_with(".png")) {
        throw InputError{std::string{name} + ": " + terrain::quoted(text) + " does not end in .png"};
    }
    options.out = targetFrom(text);
}

// clang-format off
constexpr std::array table{
    Flag{"--seed", "N|WORD|random", all, "World", "Any 64-bit integer; other text is hashed. Playing rolls one, and the rest use 0", setSeed},
    Flag{"--preset", "NAME", all, "World", "A set of parameters", setPreset},
    Flag{"--set", "KEY=VALUE", all, "World", "One parameter; repeats, and is applied last. `ridgeline params` lists the keys",
         [](Options& o, Text name, Text text) { applySetting(name, text, o.recipe); }},

    Flag{"--at", "X,Z", views, "View", "Metres east and south, in place of the world's start",
         [](Options& o, Text name, Text text) { o.destination.place = placeFrom(name, text); }},
    Flag{"--altitude", "M", views, "View", "A free camera this far above the ground, up to 20000",
         [](Options& o, Text name, Text text) { o.destination.altitude = numberWithin(name, text, 0, game::highestFlight); }},
    Flag{"--look", "YAW,PITCH", views, "View", "Degrees: yaw 0 is north and 90 east; a negative pitch looks down",
         [](Options& o, Text name, Text text) { o.destination.look = lookFrom(name, text); }},
    Flag{"--time", "HH:MM", views, "View", "The time of day (08:30)",
         [](Options& o, Text name, Text text) { o.hours = hoursFrom(name, text); }},
    Flag{"--window", "WxH", views, "View", "Pixels, up to 8192 each way (1280x720)",
         [](Options& o, Text name, Text text) { o.window = sizeFrom(name, text, largestWindow); }},
    Flag{"--quality", "low|medium|high", views, "View", "Playing picks one from its frame time, and the rest use high",
         [](Options& o, Text name, Text text) { o.quality = choiceFrom<render::Quality>(name, text, render::qualityNames); }},
    Flag{"--view-distance", "M", views, "View", "256 to 128000 (8000, 16000 or 32000, by quality)",
         [](Options& o, Text name, Text text) { o.viewDistance = numberWithin(name, text, stream::shortestView, stream::longestView); }},
    Flag{"--tint", "", views, "View", "Tint alternate chunks",
         [](Options& o, Text, Text) { o.tint = true; }},
    Flag{"--ui", "on|off", views, "View", "Show the panel and hints (on when playing)",
         [](Options& o, Text name, Text text) { o.interface = choiceFrom<bool>(name, text, std::array{"off", "on"}); }},

    Flag{"--at", "X,Z", areas, "Area", "The centre, in metres east and south (0,0)",
         [](Options& o, Text name, Text text) { o.area.centre = placeFrom(name, text); }},
    Flag{"--cell", "M", areas, "Area", "Metres between samples, 0.001 to 10000 (16)",
         [](Options& o, Text name, Text text) { o.area.cell = numberWithin(name, text, 0.001, 10000); }},
    Flag{"--pixels", "N", areas, "Area", "Samples along each side, up to 16385 (1025)",
         [](Options& o, Text name, Text text) { o.area.pixels = wholeWithin(name, text, 1, mostPixels); }},

    Flag{"--out", "F.png", only(Command::shot) | only(Command::map), "Options", "The picture to write", setPicture},
    Flag{"--out", "F.r32", only(Command::exportLayer), "Options", "The file to write: little-endian floats, north row first",
         [](Options& o, Text, Text text) { o.out = targetFrom(text); }},
    Flag{"--layer", "height|water", only(Command::exportLayer), "Options", "Metres of height, or of water's depth (height)",
         [](Options& o, Text name, Text text) { o.layer = choiceFrom<Layer>(name, text, layerNames); }},
    Flag{"--ground", "", only(Command::height), "Options", "Heights on the finest mesh's triangles, where the character stands",
         [](Options& o, Text, Text) { o.ground = true; }},
    Flag{"--report", "F.json", replay | only(Command::play), "Options", "Write what was measured, at the end",
         [](Options& o, Text, Text text) { o.report = targetFrom(text); }},
    Flag{"--fps", "N", replay, "Options", "Frames a second, 1 to 1000 (60)",
         [](Options& o, Text name, Text text) { o.framesASecond = numberWithin(name, text, 1, 1000); }},
    Flag{"--no-draw", "", replay, "Options", "Stream and build meshes without OpenGL",
         [](Options& o, Text, Text) { o.draw = false; }},
    Flag{"--realtime", "", replay, "Options", "Keep to the clock, and never wait for the workers",
         [](Options& o, Text, Text) { o.realtime = true; }},
    Flag{"--threads", "N", all, "Options", "Worker threads, 1 to 256",
         [](Options& o, Text name, Text text) { o.threads = wholeWithin(name, text, 1, 256); }},
};
// clang-format on

}  // namespace

std::span<const Flag> flags() { return table; }

}  // namespace ridgeline::app
