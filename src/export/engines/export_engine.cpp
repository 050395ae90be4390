// A folder with all that an engine needs of an area, aligned.
#include <fmt/format.h>

#include <cstring>
#include <deque>
#include <forward_list>

#include "export/export_checks.hpp"
#include "export/export_meshes.hpp"
#include "export/output_folder.hpp"
#include "export/scene/export_scene.hpp"
#include "export/texels.hpp"
#include "export/tiles.hpp"
#include "terrain/contents/lake_outlines.hpp"
#include "world/world.hpp"

namespace ridgeline::exporter {
namespace {

namespace fs = std::filesystem;

constexpr double widestScatter = 16384;  ///< Metres. A square this wide holds about a million trees.
constexpr std::array featureNames{"lakes", "rivers", "roads"};
constexpr std::array tableNames{"structures.csv", "trees.csv", "rocks.csv"};

/// Converts a band of surfaces to picture rows: a plane of weights for each material, and then one of sRGB colour.
std::vector<raster::Bytes> picturesOf(const std::vector<Surface>& surfaces) {
    std::vector<raster::Bytes> planes(groundMaterialCount, raster::Bytes(surfaces.size()));
    planes.emplace_back(3 * surfaces.size());
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        const PerMaterial<std::uint8_t> weights = weightsOf(surfaces[index].materials);
        for (std::size_t k = 0; k < weights.size(); ++k) planes[k][index] = weights[k];
        const glm::u8vec3 colour = srgbOf(vectorOf(surfaces[index].colour));
        std::memcpy(&planes.back()[3 * index], &colour, 3);
    }
    return planes;
}

std::vector<std::string> pictureNames(const std::string& suffix) {
    std::vector<std::string> names;
    for (const std::string_view name : materialNames()) names.push_back(fmt::format("weight_{}{}.png", name, suffix));
    names.push_back("colour" + suffix + ".png");
    return names;
}

class EngineExport {
public:
    EngineExport(const world::World& world, const EngineJob& job)
        : world_(world),
          job_(job),
          terrain_(world::terrainOf(world)),
          layout_(job, terrain::landOf(terrain_).seaLevel),
          window_{layout_.area} {
        folders_.emplace_front(job.out);
        requireExportable(world, targetsFor(job.engine, job.tiles), job.inputs);
        for (const std::string_view folder : sceneFolders) folders_.emplace_front(job.out / folder);
        if (job.engine == Engine::godot) folders_.emplace_front(job.out / "scene" / "godot");
    }

    Exported run(const jobs::JobContext& context) {
        // context.part(a, b) gives a step that share of the whole progress.
        const importer::Range range = writeLand(context.part(0, 0.25));
        const AddFile addFile = [&](const fs::path& path, std::string_view bytes) {
            requireExportable(world_, std::array{job_.out / path}, job_.inputs);
            files_.add(job_.out / path, bytes);
        };
        const WrittenScene scene = writeScene(terrain_, job_, layout_, range, addFile, context.part(0.25, 0.9));
        Exported result{.advice = layout_.steps(range), .warnings = scene.warnings};
        writeWater(scene.waterGlb);
        writeLists(scene.offset, result, context.part(0.9, 1));

        std::string steps;
        for (const std::string& line : result.advice) steps += line + "\n";
        files_.add(job_.out / "README.txt", steps);
        // Godot would take a table for translated text.
        for (const std::string name : tableNames) {
            if (job_.engine == Engine::godot) addFile(name + ".import", "[remap]\n\nimporter=\"keep\"\n");
        }
        context.report(1);
        result.files = files_.commit();
        result.advice.insert(
            result.advice.begin(),
            {fmt::format("wrote {} files in {}: {} samples a side, {:.6g} m apart, {:.2f} to {:.2f} m high",
                         result.files.size(), job_.out.string(), layout_.tilePixels, layout_.area.cell, range.low,
                         range.high),
             scene.summary});
        warnOfLeftovers(possibleLeftovers(), result);
        return result;
    }

private:
    [[nodiscard]] fs::path waterPath(Format format) const {
        return job_.out / fmt::format("water{}", formatEndings.at(static_cast<std::size_t>(format)));
    }

    /// The paths that an export for this engine and tiling writes, except those in the scene's folder.
    [[nodiscard]] std::vector<fs::path> targetsFor(Engine engine, glm::ivec2 tiles) const {
        // Only the names of files are wanted, so the sea level may be 0.
        const EngineLayout layout{{.engine = engine, .tiles = tiles}, /*seaLevel=*/0};
        std::vector<fs::path> targets;
        for (const glm::ivec2 tile : allTiles(tiles)) {
            const fs::path heights = job_.out / layout.heightsName(tile);
            targets.insert(targets.end(), {heights, importer::sidecarPath(heights)});
            if (engine == Engine::godot) targets.push_back(job_.out / ("terrain" + tileSuffix(tiles, tile) + ".glb"));
            for (const std::string& name : pictureNames(tileSuffix(tiles, tile))) targets.push_back(job_.out / name);
        }
        targets.push_back(waterPath(layout.meshes));
        for (const std::string name : featureNames)
            targets.insert(targets.end(), {job_.out / (name + ".geojson"), job_.out / (name + ".wgs84.geojson")});
        for (const std::string name : tableNames) {
            targets.push_back(job_.out / name);
            if (engine == Engine::godot) targets.push_back(job_.out / (name + ".import"));
        }
        targets.push_back(job_.out / "README.txt");
        for (const std::string_view script : scriptsOf(engine)) {
            if (!script.empty()) targets.push_back(job_.out / script);
        }
        return targets;
    }

    /// What an earlier export may have left.
    [[nodiscard]] std::vector<fs::path> possibleLeftovers() const {
        std::vector<fs::path> paths;
        for (std::size_t engine = 0; engine < engineNames.size(); ++engine) {
            for (const int tiles : {1, maxEngineTiles})
                std::ranges::copy(targetsFor(static_cast<Engine>(engine), glm::ivec2{tiles}),
                                  std::back_inserter(paths));
        }
        std::error_code ignored;
        for (const fs::path& path : fs::recursive_directory_iterator{job_.out / sceneFolders.front(), ignored}) {
            if (path.extension() == ".glb" || path.extension() == ".bin") paths.push_back(path);
        }
        return paths;
    }

    /// Writes a tile's weights and colour, and shows each band of its samples to `visit`.
    void writePictures(glm::ivec2 tile,
                       const std::function<void(std::span<const float>, std::span<const Water>)>& visit,
                       const jobs::JobContext& context) {
        const raster::RasterWindow window = layout_.windowOf(tile);
        std::deque<GridWriter> pictures;
        for (const std::string& name : pictureNames(tileSuffix(job_.tiles, tile)))
            pictures.emplace_back(files_.add(job_.out / name), Format::png, window,
                                  pictures.size() < groundMaterialCount ? io::Pixel::byte : io::Pixel::rgb);
        const auto make = [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
            std::vector<Surface> surfaces(band.count());
            sampleSurfaces(raster::interruptible(terrain_, cancelled), band.grid(), surfaces);
            std::vector<io::PackedRows> packed;
            for (raster::Bytes& plane : picturesOf(surfaces))
                packed.push_back(pictures[packed.size()].pack(std::move(plane)));
            std::vector<float> heights(band.count());
            std::vector<Water> waters(band.count());
            std::ranges::transform(surfaces, heights.begin(), &Surface::height);
            std::ranges::transform(surfaces, waters.begin(), &Surface::water);
            return [&, heights = std::move(heights), waters = std::move(waters), packed = std::move(packed)] {
                for (std::size_t k = 0; k < packed.size(); ++k) pictures[k].write(packed[k]);
                if (visit) visit(heights, waters);
            };
        };
        raster::inBands(window, context, sizeof(Surface), make);
        for (GridWriter& picture : pictures) picture.finish();
    }

    /// Writes the pictures, the lakes and, unless the terrain is simplified, the water's mesh. Returns the span of the
    /// heights, which it also appends to `spool` if they will be written as a heightmap.
    ValueSpan writeSurface(io::Spool& spool, const jobs::JobContext& context) {
        std::optional<MeshWriter> waterFile;
        std::optional<WaterMesher> mesher;
        if (!simplifiesTerrain(job_))
            mesher.emplace(window_, layout_.origin,
                           waterFile.emplace(files_.add(waterPath(layout_.meshes)), layout_.meshes, Layer::water));
        terrain::LakeTracer lakes{window_.grid(), static_cast<float>(layout_.origin.y)};
        ValueSpan span;
        const auto consumeBand = [&](std::span<const float> heights, std::span<const Water> waters) {
            for (const float height : heights) span.add(height);
            if (!isMesh(layout_.heights)) spool.append(std::as_bytes(heights));
            if (mesher) mesher->add(waters);
            lakes.add(waters);
        };
        if (job_.tiles == glm::ivec2{1}) {
            writePictures({0, 0}, consumeBand, context);
        } else {
            raster::inBands(
                window_, context.part(0, 0.3), sizeof(float) + sizeof(Water),
                [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                    const Terrain land = raster::interruptible(terrain_, cancelled);
                    std::vector<float> heights(band.count());
                    sampleLayer(land, GroundLayer::height, band.grid(), heights);
                    return [&, heights = std::move(heights), waters = terrain::watersOf(land, band.grid())] {
                        consumeBand(heights, waters);
                    };
                });
            forEachTile(job_.tiles, context.part(0.3, 1), [&](glm::ivec2 tile, const jobs::JobContext& part) {
                writePictures(tile, /*visit=*/{}, part);
            });
        }
        if (mesher) mesher->finish();
        writeFeatures("lakes", lakeFeatures(lakes.trace(), layout_.origin.y));
        return span;
    }

    /// Writes the water that fits a simplified terrain.glb. If all is dry it writes a one-cell mesh, since importers
    /// refuse an empty one.
    void writeWater(const std::string& glb) {
        if (!simplifiesTerrain(job_)) return;
        io::OutputFile& file = files_.add(waterPath(layout_.meshes));
        if (!glb.empty()) return file.write(glb);
        const raster::RasterWindow corner{.area = window_.area, .first = {0, 0}, .size = {2, 2}};
        MeshWriter mesh{file, layout_.meshes, Layer::water};
        WaterMesher mesher{corner, layout_.origin, mesh};
        mesher.add(terrain::watersOf(terrain_, corner.grid()));
        mesher.finish();
    }

    /// Writes a tile's terrain.glb as a regular grid.
    void writeEvenMesh(glm::ivec2 tile, const jobs::JobContext& context) {
        const int cells = layout_.meshPixels() - 1;
        raster::RasterWindow window = layout_.windowOf(tile);
        if (!isMesh(layout_.heights)) {
            const glm::ivec2 all = job_.tiles * cells;
            const double cell =
                layout_.area.cell * (std::max(window_.size.x, window_.size.y) - 1) / std::max(all.x, all.y);
            window = {.area = {.centre = layout_.area.centre, .cell = cell, .pixels = all.x + 1, .rows = all.y + 1},
                      .first = tile * cells,
                      .size = glm::ivec2{cells + 1}};
        }
        MeshWriter mesh{files_.add(job_.out / ("terrain" + tileSuffix(job_.tiles, tile) + ".glb")), Format::glb,
                        Layer::height};
        writeGroundMesh(terrain_, window, layout_.origin, mesh, context);
    }

    /// Writes all the gridded data, with its JSON sidecars. Returns the range that the heights are stored in.
    importer::Range writeLand(const jobs::JobContext& context) {
        io::Spool spool{job_.out / layout_.heightsName({0, 0})};
        importer::Range range = writeSurface(spool, context.part(0, 0.8)).range();
        // No engine takes a scale of 0.
        range.high = std::max(range.high, range.low + 1);
        // Godot and Blender get a terrain.glb. It is a regular grid, unless the scene writes its own.
        const bool meshed = (job_.engine == Engine::godot || isMesh(layout_.heights)) && !sceneGivesTerrain(job_);
        forEachTile(job_.tiles, context.part(0.8, 1), [&](glm::ivec2 tile, const jobs::JobContext& part) {
            const fs::path path = job_.out / layout_.heightsName(tile);
            const GridPlan plan{.window = layout_.windowOf(tile),
                                .layer = Layer::height,
                                .format = layout_.heights,
                                .range = range,
                                .order = layout_.order,
                                .spool = &spool};
            if (!isMesh(layout_.heights)) writeGrid(terrain_, plan, files_.add(path), part.part(0, 0.3));
            if (meshed) writeEvenMesh(tile, part.part(0.3, 1));
            files_.add(importer::sidecarPath(path), sidecarText(world_, plan,
                                                                {.tiles = job_.tiles,
                                                                 .tile = tile,
                                                                 .engine = layout_.engine,
                                                                 .origin = layout_.origin,
                                                                 .fields = layout_.fields(range, tile)}));
        });
        return range;
    }

    void writeFeatures(const std::string& name, std::span<const MapFeature> features) {
        files_.add(job_.out / (name + ".geojson"), localGeoJson(features, layout_.origin));
        if (const importer::Globe* globe = world::globeOf(world_); globe != nullptr && globe->isEarth())
            files_.add(job_.out / (name + ".wgs84.geojson"), globalGeoJson(features, *globe));
    }

    void writeLists(const GroundOffset& offset, Exported& result, const jobs::JobContext& context) {
        const Box box = window_.box();
        writeFeatures("rivers", riverFeatures(riverCoursesIn(terrain_, box, context.part(0, 0.15)), layout_.origin.y));
        const BuiltLists built = builtLists(terrain_, layout_, box, context.part(0.15, 0.3));
        writeFeatures("roads", built.roads);
        files_.add(job_.out / "structures.csv", built.structures);
        if (std::max(box.east - box.west, box.south - box.north) > widestScatter)
            result.warnings.push_back(
                fmt::format("trees and rocks are listed for the middle {} m only", widestScatter));
        io::OutputFile& trees = files_.add(job_.out / "trees.csv");
        writeScatter(terrain_, layout_, box.within(Box::around(box.middle(), widestScatter / 2)), offset, trees,
                     files_.add(job_.out / "rocks.csv"), context.part(0.3, 1));
    }

    const world::World& world_;
    const EngineJob& job_;
    Terrain terrain_;
    EngineLayout layout_;
    raster::RasterWindow window_;
    /// The innermost first, which is the order in which empty ones must be removed.
    std::forward_list<OutputFolder> folders_;
    io::OutputSet files_;  ///< Declared after the folders, so that unfinished files are deleted first.
};

}  // namespace

Exported runExport(const world::World& world, const EngineJob& job, const jobs::JobContext& context) {
    return EngineExport{world, job}.run(context);
}

}  // namespace ridgeline::exporter
