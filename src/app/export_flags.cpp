#include "app/flags.hpp"
#include "files/values.hpp"

namespace ridgeline::app {
namespace {

using namespace files;

// clang-format off
constexpr std::array exportTable{
    Flag{"--at", "X,Z", areas, "Area", "The centre, in metres east and south (0,0)",
         [](Options& o, Text name, Text text) { o.area.centre = placeFrom(name, text); }},
    Flag{"--cell", "M", areas, "Area", "Metres between samples, 0.001 to 10000 (16)",
         [](Options& o, Text name, Text text) { o.area.cell = numberWithin(name, text, 0.001, 10000); }},
    Flag{"--pixels", "N", areas, "Area", "Samples along each side, up to 16385 (1025)",
         [](Options& o, Text name, Text text) { o.area.pixels = wholeWithin(name, text, 1, mostPixels); }},

    Flag{"--out", "F.r32", only(Command::exportLayer), "Options", "The file to write: little-endian floats, north row first",
         [](Options& o, Text, Text text) { o.out = targetFrom(text); }},
    Flag{"--layer", "height|water", only(Command::exportLayer), "Options", "Metres of height, or of water's depth (height)",
         [](Options& o, Text name, Text text) { o.exporting.layer = choiceFrom<Layer>(name, text, layerNames); }},
};
// clang-format on

}  // namespace

std::span<const Flag> exportFlags() { return exportTable; }

}  // namespace ridgeline::app
