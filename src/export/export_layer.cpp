// One layer of an area, whole or in tiles.
#include <fmt/format.h>

#include "core/text.hpp"
#include "export/export_checks.hpp"
#include "export/export_grids.hpp"
#include "export/export_meshes.hpp"
#include "export/sidecar_writer.hpp"
#include "export/tiles.hpp"
#include "world/world.hpp"

namespace ridgeline::exporter {
namespace {

namespace fs = std::filesystem;

Format formatOf(const LayerJob& job) {
    std::string ending = lowered(job.out.extension().string());
    if (ending == ".tiff") ending = ".tif";
    std::vector<std::string> accepted;
    for (std::size_t k = 0; k < formatEndings.size(); ++k) {
        if (!holds(static_cast<Format>(k), job.layer)) continue;
        if (formatEndings[k] == ending) return static_cast<Format>(k);
        accepted.emplace_back(formatEndings[k]);
    }
    throw InputError{fmt::format("--out: {} does not end in a format that holds the {} layer: {}",
                                 inQuotes(job.out.filename().string()), nameOf(job.layer), listed(accepted))};
}

/// The samples of one tile. Neighbouring tiles share those along their common edge.
raster::RasterWindow windowOf(const LayerJob& job, glm::ivec2 tile) {
    const glm::ivec2 cells = job.area.size() - 1;
    const glm::ivec2 first = tile * cells / job.tiles;
    return {.area = job.area, .first = first, .size = (tile + 1) * cells / job.tiles - first + 1};
}

fs::path pathOf(const LayerJob& job, glm::ivec2 tile) {
    if (job.tiles == glm::ivec2{1}) return job.out;
    fs::path name = job.out.stem();
    name += tileSuffix(job.tiles, tile);
    name += job.out.extension();
    return job.out.parent_path() / name;
}

void checkSide(int pixels, int tiles, Format format) {
    const int cells = pixels - 1;
    if (tiles > std::max(1, cells))
        throw InputError{fmt::format("--tiles: {} pixels make at most {} tiles a side", pixels, std::max(1, cells))};
    const int most = isMesh(format) ? maxMeshPixels : raster::maxPixels;
    if (cells > (most - 1) * tiles) {
        throw InputError{fmt::format("--pixels: one {} holds up to {} a side; for {}, use {}--tiles",
                                     isMesh(format) ? "mesh" : "file", most, pixels, tiles == 1 ? "" : "more ")};
    }
    if (isMesh(format) && cells == 0) throw InputError{"--pixels: a mesh needs at least 2"};
}

/// The natural range of a layer whose values are bounded, and nothing for the others.
std::optional<importer::Range> naturalRangeOf(Layer layer) {
    if (!isContinuousLayer(layer) || unitOf(layer) == "m") return std::nullopt;
    if (layer == Layer::slope) return importer::Range{0, 90};
    return importer::Range{layer == Layer::curvature ? -1.0 : 0.0, 1};
}

void checkJob(const LayerJob& job, Format format) {
    job.area.check();
    for (const int axis : {0, 1}) checkSide(job.area.size()[axis], job.tiles[axis], format);
    if (job.tile && (job.tile->x >= job.tiles.x || job.tile->y >= job.tiles.y)) {
        throw InputError{fmt::format("--tile: {},{} is not one of --tiles={}x{}, which run from 0,0 to {},{}",
                                     job.tile->x, job.tile->y, job.tiles.x, job.tiles.y, job.tiles.x - 1,
                                     job.tiles.y - 1)};
    }
    if (job.georeferenced && format != Format::tiff && format != Format::png)
        throw InputError{"--georeference is for a .tif or a .png"};
    if (job.range && !isContinuousLayer(job.layer))
        throw InputError{
            fmt::format("--range is for height, water, slope and the masks, and not {}", nameOf(job.layer))};
}

std::vector<glm::ivec2> tilesOf(const LayerJob& job) { return job.tile ? std::vector{*job.tile} : allTiles(job.tiles); }

/// The path of GDAL's auxiliary file, which GDAL, and so a GIS, trusts over the picture's own tags.
fs::path georeferencePath(fs::path file) { return file += ".aux.xml"; }

std::string georeferenceText(const importer::Globe& globe, const raster::RasterWindow& window) {
    const importer::MapFrame frame = globe.frameOf(window.placeOf({0, 0}), window.area.cell);
    // GDAL places the first pixel's corner, which is half a sample from its middle.
    const glm::dvec2 corner = frame.sampleToMap({-0.5, -0.5});
    return fmt::format(
        "<PAMDataset>\n  <SRS><![CDATA[{}]]></SRS>\n  <GeoTransform>{}, {}, {}, {}, {}, "
        "{}</GeoTransform>\n</PAMDataset>\n",
        frame.coordinateSystem, corner.x, frame.columnStep.x, frame.rowStep.x, corner.y, frame.columnStep.y,
        frame.rowStep.y);
}

std::vector<fs::path> targetsOf(const LayerJob& job, std::span<const glm::ivec2> tiles) {
    std::vector<fs::path> targets;
    for (const glm::ivec2 tile : tiles) {
        targets.insert(targets.end(), {pathOf(job, tile), importer::sidecarPath(pathOf(job, tile))});
        if (job.georeferenced) targets.push_back(georeferencePath(pathOf(job, tile)));
    }
    return targets;
}

/// The files that an earlier export of the same name would have left, if it had more tiles.
std::vector<fs::path> tilesOutsideGrid(const LayerJob& job) {
    if (job.tiles == glm::ivec2{1}) return {};
    std::vector<glm::ivec2> outside;
    for (int j = 0; j < maxTiles; ++j) {
        for (int i = j < job.tiles.y ? job.tiles.x : 0; i < maxTiles; ++i) outside.emplace_back(i, j);
    }
    return targetsOf(job, outside);
}

ValueSpan writeTile(const Terrain& terrain, const GridPlan& plan, io::OutputFile& file,
                    const jobs::JobContext& context) {
    if (!isMesh(plan.format)) return writeGrid(terrain, plan, file, context);
    MeshWriter mesh{file, plan.format, plan.layer};
    const glm::dvec3 origin{plan.window.area.centre.x, 0, plan.window.area.centre.y};
    return (plan.layer == Layer::water ? writeWaterMesh : writeGroundMesh)(terrain, plan.window, origin, mesh, context);
}

/// Adds the summary line and any warnings to `result`. `range` is what the files store, and `found` what was sampled.
void addSummaryAndWarnings(const LayerJob& job, importer::Range range, importer::Range found, bool scaled,
                           Exported& result) {
    // Each tile has its own file and a JSON, and an .aux.xml if it is georeferenced.
    const std::size_t count = result.files.size() / (job.georeferenced ? 3 : 2);
    std::string line = "wrote " + result.files.front().string();
    line += count > 1 ? fmt::format(" and {} more, each with its JSON", count - 1) : " and its JSON";
    const std::string unit = unitOf(job.layer).empty() ? "" : fmt::format(" {}", unitOf(job.layer));
    if (isContinuousLayer(job.layer)) line += fmt::format(": {:.9g} to {:.9g}{}", range.low, range.high, unit);
    result.advice.push_back(line);
    // Allow half a 16-bit step, since a range copied from printed output has been rounded.
    constexpr int halfStepsInRange = 2 * 65535;
    const double slack = (range.high - range.low) / halfStepsInRange;
    if (job.range && (found.low < range.low - slack || found.high > range.high + slack)) {
        result.warnings.push_back(fmt::format("values run from {:.9g} to {:.9g}{}, and those outside --range were {}",
                                              found.low, found.high, unit,
                                              scaled ? "clamped" : "kept, as this format is not scaled"));
    }
    const glm::ivec2 cells = job.area.size() - 1;
    if (const glm::ivec2 spareCells = cells % job.tiles; spareCells != glm::ivec2{0}) {
        result.warnings.push_back(fmt::format("{} cells do not divide evenly, so tiles differ in size by a sample",
                                              spareCells.x != 0 ? cells.x : cells.y));
    }
    if ((job.layer == Layer::wear || job.layer == Layer::deposit) && found.high == 0) {
        result.warnings.push_back(fmt::format(
            "{} is 0 everywhere here; it comes from erosion, as with --set=weathering=1", nameOf(job.layer)));
    }
}

}  // namespace

void checkExport(const world::World& world, const LayerJob& job) {
    checkJob(job, formatOf(job));
    if (job.georeferenced && world::globeOf(world) == nullptr)
        throw InputError{"--georeference needs land that has a place on the globe, such as an SRTM tile or a GeoTIFF"};
    requireExportable(world, targetsOf(job, tilesOf(job)), job.inputs);
}

Exported runExport(const world::World& world, const LayerJob& job, const jobs::JobContext& context) {
    return runExport(world, world::terrainOf(world), job, context);
}

Exported runExport(const world::World& world, const Terrain& terrain, const LayerJob& job,
                   const jobs::JobContext& context) {
    checkExport(world, job);
    const Format format = formatOf(job);
    const importer::Globe* globe = world::globeOf(world);
    const std::vector<glm::ivec2> tiles = tilesOf(job);
    const bool scaled =
        isContinuousLayer(job.layer) && !isMesh(format) && pixelFor(format, job.layer) == io::Pixel::uint16;
    std::optional<importer::Range> range = job.range ? job.range : naturalRangeOf(job.layer);

    // Finding the exact range needs every sample. Where possible they are spooled to disk, so as not to be computed
    // twice.
    std::optional<io::Spool> spool;
    double scanShare = 0;  // The share of the progress that finding the range takes.
    if (!range && isContinuousLayer(job.layer) && (scaled || job.tile)) {
        if (!job.tile && std::max(job.area.pixels, job.area.rows) <= raster::maxPixels) spool.emplace(job.out);
        scanShare = spool ? 0.8 : 1 - 1.0 / (1 + (job.tile ? job.tiles.x * job.tiles.y : 1));
        range = scanLayer(terrain, job.area, job.layer, spool ? &*spool : nullptr, context.part(0, scanShare)).range();
    }

    io::OutputSet files;
    ValueSpan found;
    const double share = (1 - scanShare) / static_cast<double>(tiles.size());
    for (double done = scanShare; const glm::ivec2 tile : tiles) {
        const GridPlan plan{.window = windowOf(job, tile),
                            .layer = job.layer,
                            .format = format,
                            .range = range.value_or(importer::Range{}),
                            .spool = spool ? &*spool : nullptr};
        found.add(writeTile(terrain, plan, files.add(pathOf(job, tile)), context.part(done, done + share)));
        done += share;
    }
    for (const glm::ivec2 tile : tiles) {
        const GridPlan plan{.window = windowOf(job, tile),
                            .layer = job.layer,
                            .format = format,
                            .range = range.value_or(found.range())};
        files.add(importer::sidecarPath(pathOf(job, tile)),
                  sidecarText(world, plan, {.tiles = job.tiles, .tile = tile}));
        if (job.georeferenced) files.add(georeferencePath(pathOf(job, tile)), georeferenceText(*globe, plan.window));
    }
    context.report(1);
    Exported result{.files = files.commit()};
    addSummaryAndWarnings(job, range.value_or(found.range()), found.range(), scaled, result);
    std::vector<fs::path> leftovers = tilesOutsideGrid(job);
    // A georeference file left by an earlier export would put this picture in the wrong place.
    if (!job.georeferenced) leftovers.push_back(georeferencePath(pathOf(job, tiles.front())));
    warnOfLeftovers(leftovers, result);
    return result;
}

}  // namespace ridgeline::exporter
