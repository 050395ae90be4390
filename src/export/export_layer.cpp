// One layer of an area, whole or in tiles.
#include <fmt/format.h>

#include "core/text.hpp"
#include "export/export_checks.hpp"
#include "export/export_grids.hpp"
#include "export/export_meshes.hpp"
#include "export/sidecar_writer.hpp"
#include "world/world.hpp"

namespace ridgeline::exporter {
namespace {

namespace fs = std::filesystem;

std::string_view nameOf(Layer layer) { return layerNames.at(static_cast<std::size_t>(layer)); }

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

/// Neighbours share the samples along their edge.
raster::RasterWindow windowOf(const LayerJob& job, glm::ivec2 tile) {
    const glm::ivec2 first = tile * (job.area.pixels - 1) / job.tiles;
    return {job.area, first, (tile + 1) * (job.area.pixels - 1) / job.tiles - first + 1};
}

/// As Unreal names them: land_x0_y1.png.
fs::path pathOf(const LayerJob& job, glm::ivec2 tile) {
    if (job.tiles == glm::ivec2{1}) return job.out;
    fs::path name = job.out.stem();
    name += fmt::format("_x{}_y{}", tile.x, tile.y);
    name += job.out.extension();
    return job.out.parent_path() / name;
}

void checkJob(const LayerJob& job, Format format) {
    job.area.check();
    const int cells = job.area.pixels - 1;
    if (std::max(job.tiles.x, job.tiles.y) > std::max(1, cells))
        throw InputError{fmt::format("--tiles: {} pixels make at most {} tiles a side", cells + 1, std::max(1, cells))};
    if (job.tile && (job.tile->x >= job.tiles.x || job.tile->y >= job.tiles.y)) {
        throw InputError{fmt::format("--tile: {},{} is not one of --tiles={}x{}, which run from 0,0 to {},{}",
                                     job.tile->x, job.tile->y, job.tiles.x, job.tiles.y, job.tiles.x - 1,
                                     job.tiles.y - 1)};
    }
    const int most = isMesh(format) ? maxMeshPixels : raster::maxPixels;
    if (cells > (most - 1) * std::min(job.tiles.x, job.tiles.y)) {
        throw InputError{fmt::format("--pixels: one {} holds up to {} a side; for {}, use {}--tiles",
                                     isMesh(format) ? "mesh" : "file", most, cells + 1,
                                     job.tiles == glm::ivec2{1} ? "" : "more ")};
    }
    if (job.georeferenced && format != Format::tiff && format != Format::png)
        throw InputError{"--georeference is for a .tif or a .png"};
    if (isMesh(format) && cells == 0) throw InputError{"--pixels: a mesh needs at least 2"};
    if (job.range && !isMeasure(job.layer))
        throw InputError{fmt::format("--range is for height, water and slope, and not {}", nameOf(job.layer))};
}

std::vector<glm::ivec2> tilesOf(const LayerJob& job) {
    if (job.tile) return {*job.tile};
    std::vector<glm::ivec2> all;
    for (int j = 0; j < job.tiles.y; ++j) {
        for (int i = 0; i < job.tiles.x; ++i) all.emplace_back(i, j);
    }
    return all;
}

/// GDAL, and so a GIS, believes this file before the picture's own tags.
fs::path georeferencePath(fs::path file) { return file += ".aux.xml"; }

std::string georeferenceText(const importer::Globe& globe, const raster::RasterWindow& window) {
    const raster::Area& area = window.area;
    const importer::MapFrame frame = globe.frameOf(
        area.centre + glm::dvec2{area.offsetOf(window.first.x), area.offsetOf(window.first.y)}, area.cell);
    const glm::dvec2 corner = frame.at({-0.5, -0.5});
    return fmt::format(
        "<PAMDataset>\n  <SRS><![CDATA[{}]]></SRS>\n  <GeoTransform>{}, {}, {}, {}, {}, "
        "{}</GeoTransform>\n</PAMDataset>\n",
        frame.system, corner.x, frame.across.x, frame.down.x, corner.y, frame.across.y, frame.down.y);
}

std::vector<fs::path> targetsOf(const LayerJob& job, std::span<const glm::ivec2> tiles) {
    std::vector<fs::path> targets;
    for (const glm::ivec2 tile : tiles) {
        targets.insert(targets.end(), {pathOf(job, tile), importer::sidecarPath(pathOf(job, tile))});
        if (job.georeferenced) targets.push_back(georeferencePath(pathOf(job, tile)));
    }
    return targets;
}

/// Those of an earlier export under the same name, with more tiles.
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

void explain(const LayerJob& job, importer::Range range, importer::Range found, bool scaled, Exported& result) {
    const std::size_t count = result.files.size() / (job.georeferenced ? 3 : 2);
    std::string line = "wrote " + result.files.front().string();
    line += count > 1 ? fmt::format(" and {} more, each with its JSON", count - 1) : " and its JSON";
    const std::string_view unit = job.layer == Layer::slope ? "degrees" : "m";
    if (isMeasure(job.layer)) line += fmt::format(": {:.9g} to {:.9g} {}", range.low, range.high, unit);
    result.advice.push_back(line);
    // A range that was typed from a printed one is a hair off.
    const double slack = (range.high - range.low) / 131070;
    if (job.range && (found.low < range.low - slack || found.high > range.high + slack)) {
        result.warnings.push_back(fmt::format("values run from {:.9g} to {:.9g} {}, and those outside --range were {}",
                                              found.low, found.high, unit,
                                              scaled ? "clamped" : "kept, as this format is not scaled"));
    }
    const glm::ivec2 over = (job.area.pixels - 1) % job.tiles;
    if (over != glm::ivec2{0}) {
        result.warnings.push_back(
            fmt::format("{} cells do not divide evenly, so tiles differ in size by a sample", job.area.pixels - 1));
    }
}

}  // namespace

Exported runExport(const world::World& world, const LayerJob& job, const jobs::JobContext& context) {
    const Format format = formatOf(job);
    checkJob(job, format);
    const importer::Globe* globe = world::globeOf(world);
    if (job.georeferenced && globe == nullptr)
        throw InputError{"--georeference needs land that has a place on the globe, such as an SRTM tile or a GeoTIFF"};
    const std::vector<glm::ivec2> tiles = tilesOf(job);
    requireExportable(world, targetsOf(job, tiles), job.inputs);
    const Terrain terrain = world::terrainOf(world);
    const bool scaled = isMeasure(job.layer) && !isMesh(format) && pixelFor(format, job.layer) == io::Pixel::word;
    std::optional<importer::Range> range = job.range;
    if (!range && job.layer == Layer::slope) range = {0, 90};

    // The exact range takes every sample. They wait on the disk, so that none is taken twice.
    std::optional<io::Spool> spool;
    double surveyed = 0;
    if (!range && isMeasure(job.layer) && (scaled || job.tile)) {
        if (!job.tile && job.area.pixels <= raster::maxPixels) spool.emplace(job.out);
        surveyed = spool ? 0.8 : 1 - 1.0 / (1 + (job.tile ? job.tiles.x * job.tiles.y : 1));
        range = scanLayer(terrain, job.area, job.layer, spool ? &*spool : nullptr, context.part(0, surveyed)).range();
    }

    io::OutputSet files;
    ValueSpan found;
    const double share = (1 - surveyed) / static_cast<double>(tiles.size());
    for (double done = surveyed; const glm::ivec2 tile : tiles) {
        const GridPlan plan{.window = windowOf(job, tile),
                            .layer = job.layer,
                            .format = format,
                            .range = range.value_or(importer::Range{}),
                            .spool = spool ? &*spool : nullptr};
        found.add(writeTile(terrain, plan, files.add(pathOf(job, tile)), context.part(done, done + share)));
        done += share;
    }
    for (const glm::ivec2 tile : tiles) {
        const GridPlan plan{windowOf(job, tile), job.layer, format, range.value_or(found.range())};
        files.add(importer::sidecarPath(pathOf(job, tile)),
                  sidecarText(world, plan, {.tiles = job.tiles, .tile = tile}));
        if (job.georeferenced) files.add(georeferencePath(pathOf(job, tile)), georeferenceText(*globe, plan.window));
    }
    context.report(1);
    Exported result{.files = files.commit()};
    explain(job, range.value_or(found.range()), found.range(), scaled, result);
    std::vector<fs::path> leftovers = tilesOutsideGrid(job);
    // One from an earlier export would put this in that one's place.
    if (!job.georeferenced) leftovers.push_back(georeferencePath(pathOf(job, tiles.front())));
    warnOfLeftovers(leftovers, result);
    return result;
}

}  // namespace ridgeline::exporter
