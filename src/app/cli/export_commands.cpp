// The commands that hand the land to other programs.
#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "core/checks.hpp"
#include "export/place_list.hpp"
#include "jobs/work_done.hpp"
#include "platform/process.hpp"
#include "raster/raster_window.hpp"
#include "terrain/heightmap/heightfield.hpp"

namespace ridgeline::app {
namespace {

exporter::LayerJob layerJobOf(const Options& options) {
    const ExportOptions& asked = options.exporting;
    if (asked.size && asked.cell) throw InputError{"--cell and --size both say how wide the area is; give one of them"};
    if (asked.tolerance || asked.texture)
        throw InputError{"--tolerance and --texture are for a whole scene; give --for=ENGINE, and a folder as --out"};
    raster::Area area = options.area;
    const double usualSize = area.cell * (raster::Area{}.pixels - 1);
    area.cell = asked.cell.value_or(asked.size.value_or(usualSize) / std::max(1, area.pixels - 1));
    requireWithin("the cell that --size and --pixels give", area.cell, 0.001, 100000);
    if (asked.tile && !asked.tiles) throw InputError{"--tile needs --tiles=NxM, to say how the area is cut"};
    return {options.out,
            area,
            asked.layer.value_or(exporter::Layer::height),
            asked.range,
            asked.tiles.value_or(glm::ivec2{1}),
            asked.tile,
            options.inputs,
            asked.georeferenced};
}

/// Tells the user if the default area covers only part of the heightmap, and which flags would cover it all.
void noteWhatIsLeftOut(const Options& options, const raster::Area& area) {
    const ExportOptions& asked = options.exporting;
    if (!options.world.heightmap || options.areaCentreGiven || asked.size || asked.cell) return;
    const terrain::Heightfield& field = *options.world.heightmap->field;
    const Box box = field.extent();
    const double whole = 2 * std::max({-box.west, -box.north, box.east, box.south});
    const double taken = area.cell * (std::min(area.size().x, area.size().y) - 1);
    if (whole <= taken) return;
    const long pixels =
        std::min<long>(std::lround(whole / std::min(field.cell().east, field.cell().south)) + 1, raster::maxPixels);
    std::cerr << fmt::format(
        "ridgeline: note: this is only the middle {:.1f} km of the heightmap's {:.1f} km; --size={:.0f} --pixels={} "
        "takes it all\n",
        taken / 1000, whole / 1000, std::ceil(whole), pixels);
}

/// Warns if a wide export will be slow, as every road in it must be routed. It extrapolates from a trial.
void noteLongWait(const Options& options, const exporter::LayerJob& job, int threads) {
    constexpr double wideArea = 2e10;     // Square metres.
    constexpr double trialSide = 16'000;  // Metres.
    constexpr double longWait = 20;       // Seconds.
    constexpr double minCellMetres = 32;
    constexpr int minTrialSamples = 8;  // Along a side.
    const raster::Area& area = job.area;
    const glm::dvec2 samples = glm::dvec2{area.size()} / glm::dvec2{job.tile && job.range ? job.tiles : glm::ivec2{1}};
    if (area.approximate || area.cell < minCellMetres || samples.x * samples.y * area.cell * area.cell < wideArea)
        return;
    area.check();
    const int side = std::max(static_cast<int>(trialSide / area.cell), minTrialSamples);
    // {area, first sample, size}: a patch that begins a third of the way in.
    raster::RasterWindow trial{area, area.size() / 3, glm::min(area.size() - area.size() / 3, side)};
    std::vector<float> heights(trial.count());
    const auto start = std::chrono::steady_clock::now();
    sampleLayer(world::terrainOf(options.world), GroundLayer::height, trial.grid(), heights);
    const double seconds = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count() * samples.x *
                           samples.y / static_cast<double>(trial.count()) / threads;
    if (seconds < longWait) return;
    std::cerr << fmt::format(
        "ridgeline: note: this may take about {}; --approximate leaves out what cells of {:.4g} m cannot show, and "
        "takes seconds\n",
        jobs::durationText(seconds), area.cell);
}

exporter::EngineJob engineJobOf(const Options& options) {
    const ExportOptions& asked = options.exporting;
    if (asked.georeferenced) throw InputError{"--georeference is for a .tif or a .png, and not for --for"};
    if (asked.layer || asked.range || asked.tile || options.area.approximate)
        throw InputError{"--for writes every layer whole, and takes no --layer, --range, --tile or --approximate"};
    if (options.area.rows > 0)
        throw InputError{"--for takes one number of --pixels, as engines want squares; for an oblong, use --tiles=NxM"};
    if (!asked.size) throw InputError{"--for needs --size=M, the metres along each side, such as --size=4000"};
    if (asked.cell && asked.pixels)
        throw InputError{"--for takes --cell or --pixels, and --size then decides the other"};
    return {options.out,     *asked.engine, options.area.centre, *asked.size,
            asked.pixels,    asked.cell,    options.inputs,      asked.tiles.value_or(glm::ivec2{1}),
            asked.tolerance, asked.texture};
}

}  // namespace

void printExported(const exporter::Exported& done) {
    for (const std::string& line : done.warnings) std::cerr << "ridgeline: warning: " << printable(line) << '\n';
    for (const std::string& line : done.advice) std::cout << printable(line) << '\n';
}

void exportLayer(const Options& options) {
    platform::installInterruptHandlers();
    jobs::Scheduler scheduler{options.threads};
    if (!options.exporting.engine) noteLongWait(options, layerJobOf(options), scheduler.threads());
    const jobs::JobContext context{&scheduler, progressOnTerminal("export")};
    const exporter::Exported done = options.exporting.engine
                                        ? exporter::runExport(options.world, engineJobOf(options), context)
                                        : exporter::runExport(options.world, layerJobOf(options), context);
    if (!options.exporting.engine) noteWhatIsLeftOut(options, layerJobOf(options).area);
    printExported(done);
}

void printPlaces(const Options& options) {
    jobs::Scheduler scheduler{options.threads};
    const glm::dvec2 centre = options.area.centre;
    const exporter::Listing listing = options.places.wonders ? exporter::Listing::wonders : exporter::Listing::places;
    const std::vector<exporter::Listed> places =
        exporter::findListed(world::terrainOf(options.world), listing, centre, options.places.radius,
                             {&scheduler, progressOnTerminal("places")});
    std::cout << (options.places.json ? exporter::placesJson(places) : exporter::placesTable(places, centre));
}

}  // namespace ridgeline::app
