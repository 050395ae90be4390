// The flags of the `export` command.
#include "app/cli/flags.hpp"
#include "io/value_parsing.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::app {
namespace {

using namespace exporter;
using namespace importer;
using namespace io;
using namespace raster;

constexpr Commands exports = only(Command::exportLayer);
constexpr Commands places = only(Command::places);

void setTile(Options& options, Text name, Text text) {
    const auto [column, row] = splitInTwo(name, text, ",", "I,J, such as 0,1");
    options.exporting.tile = {integerWithin(name, column, 0, maxTiles - 1), integerWithin(name, row, 0, maxTiles - 1)};
}

void setPixels(Options& options, Text name, Text text) {
    const glm::ivec2 size = text.find_first_of("xX") == Text::npos
                                ? glm::ivec2{integerWithin(name, text, 1, maxTiledPixels)}
                                : sizeFrom(name, text, maxTiledPixels);
    options.exporting.pixels = options.area.pixels = size.x;
    // 0 rows means a square.
    options.area.rows = size.x == size.y ? 0 : size.y;
}

// clang-format off
constexpr std::array exportTable{
    Flag{"--at", "X,Z", areaCommands | places | only(Command::find), "Area", "The centre, in metres east and south (0,0)",
         [](Options& o, Text name, Text text) { o.area.centre = placeFrom(name, text); o.areaCentreGiven = true; }},
    Flag{"--cell", "M", exports, "Area", "Metres between samples, 0.001 to 10000. Without it, more pixels cover the same land",
         [](Options& o, Text name, Text text) { o.exporting.cell = o.area.cell = numberWithin(name, text, 0.001, 10000); }},
    Flag{"--pixels", "N", only(Command::map), "Area", "Samples along each side, up to 16385 (1025)",
         [](Options& o, Text name, Text text) { o.area.pixels = integerWithin(name, text, 1, maxPixels); }},
    Flag{"--pixels", "N", exports, "Area", "Samples along each side, or WxH: up to 16385 a file, or 8193 a mesh (1025)", setPixels},
    Flag{"--size", "M", exports, "Area", "Metres across, in place of --cell: 1 to 1000000 (16384). With --for, 32 to 100000",
         [](Options& o, Text name, Text text) { o.exporting.size = numberWithin(name, text, 1, 1e6); }},

    Flag{"--out", "F", exports, "Options", "A file ending in .png, .r16, .raw, .r32, .tif, .exr, .glb or .obj; with --for, a folder",
         [](Options& o, Text, Text text) { o.out = text; }},
    Flag{"--layer", "NAME", exports | only(Command::erode), "Options", "height, water, region, slope, normal, colour, flow, wear, deposit, curvature, occlusion or wetness (height)",
         [](Options& o, Text name, Text text) { o.exporting.layer = lowered(text) == "color" ? Layer::colour : choiceFrom<Layer>(name, text, layerNames); }},
    Flag{"--range", "MIN,MAX", exports | only(Command::erode), "Options", "What 0 and 65535 stand for in a 16-bit file (the area's least and greatest)",
         [](Options& o, Text name, Text text) { o.exporting.range = rangeFrom(name, text); }},
    Flag{"--tiles", "NxM", exports, "Options", "Cut the area into N columns and M rows of files, up to 64 each way; with --for, 16",
         [](Options& o, Text name, Text text) { o.exporting.tiles = sizeFrom(name, text, maxTiles); }},
    Flag{"--tile", "I,J", exports, "Options", "Only this column and row, from 0,0 in the north-west. Far faster with --range", setTile},
    Flag{"--georeference", "", exports | only(Command::erode), "Options", "Write F.aux.xml beside a .tif or .png, so that a GIS lays it where the heightmap lies",
         [](Options& o, Text, Text) { o.exporting.georeferenced = true; }},
    Flag{"--approximate", "", exports, "Options", "Leave out what the cell cannot show, which is far quicker over a wide area",
         [](Options& o, Text, Text) { o.area.approximate = true; }},
    Flag{"--for", "ENGINE", exports, "Options", "unity, unreal, godot or blender: all that it needs, in one folder",
         [](Options& o, Text name, Text text) { o.exporting.engine = choiceFrom<Engine>(name, text, engineNames); }},
    Flag{"--tolerance", "M", exports, "Options", "With --for: the most that a simplified mesh may differ from the ground, 0.01 to 1000",
         [](Options& o, Text name, Text text) { o.exporting.tolerance = numberWithin(name, text, finestTolerance, coarsestTolerance); }},
    Flag{"--texture", "N", exports, "Options", "With --for: texels along each side of the ground's textures, 16 to 8192",
         [](Options& o, Text name, Text text) { o.exporting.texture = integerWithin(name, text, smallestTexture, largestTexture); }},

    Flag{"--radius", "M", places, "Area", "Metres about the centre, up to 50000 (5000)",
         [](Options& o, Text name, Text text) { o.places.radius = numberWithin(name, text, 0, widestSearch); }},
    Flag{"--json", "", places, "Options", "Print a JSON list in place of a table",
         [](Options& o, Text, Text) { o.places.json = true; }},
    Flag{"--wonders", "", places, "Options", "List the wonders in place of the places",
         [](Options& o, Text, Text) { o.places.wonders = true; }},
};
// clang-format on

}  // namespace

std::span<const Flag> exportFlags() { return exportTable; }

}  // namespace ridgeline::app
