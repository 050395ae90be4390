// `ridgeline erode`: its flags, and the command that erodes a sketch and writes one layer of the result.
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/progress.hpp"
#include "platform/process.hpp"
#include "terrain/given_land.hpp"
#include "terrain/reshape/eroded_grid.hpp"

namespace ridgeline::app {
namespace {

constexpr Commands erodes = only(Command::erode);

// clang-format off
constexpr std::array erodeTable{
    Flag{"--out", "F", erodes, "Options", "A file ending in .png, .r16, .raw, .r32, .tif or .exr",
         [](Options& o, Text, Text text) { o.out = text; }},
    Flag{"--amount", "A", erodes, "Options", "From 0, which leaves the sketch as it is, to 1 (1)",
         [](Options& o, Text name, Text text) { o.erode.settings.amount = io::numberWithin(name, text, 0, 1); }},
    Flag{"--scale", "M", erodes, "Options", "Metres between the main valleys (for a square, an eighth of its width, up to 6000)",
         [](Options& o, Text name, Text text) { o.erode.settings.scale = io::numberWithin(name, text, 0.001, 1e9); }},
    Flag{"--mask", "F", erodes, "Options", "A picture of any size, stretched over the sketch. White erodes fully, and black not at all",
         [](Options& o, Text, Text text) { o.erode.mask = text; }},
    Flag{"--pixels", "N", erodes, "Options", "Samples along the longer side, up to 8193 (the sketch's own)",
         [](Options& o, Text name, Text text) { o.erode.settings.pixels = io::integerWithin(name, text, 2, widestErodedGrid); }},
};
// clang-format on

/// The mask's values from 0 to 1. It is empty if there is none.
terrain::HeightGrid maskFrom(const std::filesystem::path& file) {
    if (file.empty()) return {};
    terrain::HeightGrid mask =
        importer::loadHeightmap({.path = file, .cell = 1, .range = importer::Range{0, 1}, .isMask = true})
            ->field->grid();
    for (float& value : mask.values) value = std::clamp(value, 0.0f, 1.0f);
    return mask;
}

ErodedHeights erodedSketch(const Options& options) {
    const terrain::Heightfield& field = *options.world.heightmap->field;
    const Box extent = field.extent();
    const terrain::HeightGrid mask = maskFrom(options.erode.mask);
    ErodeSettings settings = options.erode.settings;
    settings.seed = options.world.recipe.seed();
    settings.seaLevel = options.world.recipe.get("sea_level");
    // Where none of the sketch must come through unchanged, the steps of its rounded heights are smoothed first.
    const bool keepsSamples = settings.amount < 1 || !mask.values.empty();
    const std::optional<terrain::HeightGrid> smoothed = keepsSamples ? std::nullopt : field.withSmoothedSteps();
    return terrain::reshape::erodedGrid(smoothed ? *smoothed : field.grid(),
                                        {extent.east - extent.west, extent.south - extent.north}, mask, settings);
}

}  // namespace

std::span<const Flag> erodeFlags() { return erodeTable; }

void erodeSketch(const Options& options) {
    if (!options.world.heightmap) throw InputError{"erode needs a sketch: --heightmap=FILE"};
    platform::installInterruptHandlers();
    const Vector middle = options.world.heightmap->field->extent().middle();
    exporter::LayerJob job{.out = options.out,
                           .area = {.centre = {middle.x, middle.z}},
                           .layer = options.exporting.layer.value_or(exporter::Layer::height),
                           .range = options.exporting.range,
                           .inputs = options.inputs,
                           .georeferenced = options.exporting.georeferenced};
    if (!options.erode.mask.empty()) job.inputs.push_back(options.erode.mask);
    // The JSON beside the result names the world that comes nearest to it.
    world::World world = options.world;
    world.recipe.set("reshape", options.erode.settings.amount).clearEdits().clearEarthworks();
    exporter::checkExport(world, job);

    ErodedHeights eroded = erodedSketch(options);
    job.area.cell = eroded.cell;
    job.area.pixels = eroded.columns;
    job.area.rows = eroded.rows == eroded.columns ? 0 : eroded.rows;
    using enum exporter::Layer;
    const bool needsLand = job.layer != height && job.layer != flow && job.layer != wear && job.layer != deposit;
    terrain::Land land = needsLand ? terrain::landFromEroded(world.recipe, std::move(eroded), middle)
                                   : terrain::bareLandFromEroded(world.recipe, std::move(eroded), middle);
    jobs::Scheduler scheduler{options.threads};
    printExported(exporter::runExport(world, terrain::makeTerrain(world.recipe, std::move(land)), job,
                                      {&scheduler, progressOnTerminal("erode")}));
}

}  // namespace ridgeline::app
