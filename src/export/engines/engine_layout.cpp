#include "export/engines/engine_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/checks.hpp"
#include "export/tiles.hpp"

namespace ridgeline::exporter {
namespace {

struct Conventions {
    std::array<int, 8> sizes;  ///< Samples along a side, ending in zeros.
    int defaultMaxSize;        ///< The largest size chosen unless the job gives a cell or a size.
    Format heights;
    std::string_view firstManualStep;  // The first step of importing by hand.
    std::string_view lastManualStep;   // The last such step.
    std::array<std::string_view, 2> scripts;
    std::string_view scriptInstructions;  // How to run the script that builds the whole scene.
};

// clang-format off
constexpr std::array<Conventions, engineNames.size()> conventions{{
    {{33, 65, 129, 257, 513, 1025, 2049, 4097}, 4097, Format::raw,
     "In Unity, add a Terrain, and import height.raw with Terrain Settings > Import Raw: 16 bits, Windows, not flipped.",
     "Put water.obj at the origin, turned 180 degrees about Y.",
     {"RidgelineScene.cs"},
     "For the whole scene, install glTFast, put this folder in Assets, and choose Tools > Build Ridgeline Scene."},
    {{127, 253, 505, 1009, 2017, 4033, 8129}, 4033, Format::png,
     "In Unreal, import height.png with Landscape mode > Import from File, and then set the Landscape actor's transform.",
     "Each weight_*.png is a paint layer. Put water.glb at the origin.",
     {"build_unreal_scene.py"},
     "For the whole scene, choose Tools > Execute Python Script, and build_unreal_scene.py."},
    // Whole regions on either side of the origin, at Terrain3D's usual region size of 256.
    {{512, 1024, 2048, 4096, 8192}, 4096, Format::r16,
     "In Godot, open Terrain3D's importer.tscn, and give it height.r16 and colour.png.",
     "Put water.glb at the origin. Without Terrain3D, put terrain.glb there too.",
     {"ridgeline_scene.gd", "ridgeline_scene_godot3.gd"},
     "For the whole scene, put this folder in the project, and give a Node3D ridgeline_scene.gd (in Godot 3, ridgeline_scene_godot3.gd)."},
    {{33, 65, 129, 257, 513, 1025, 2049, 4097}, 1025, Format::glb,
     "In Blender, import terrain.glb and water.glb with File > Import > glTF 2.0. Do not turn or move them.",
     "Their UVs fit colour.png and each weight_*.png.",
     {"build_blender_scene.py"},
     "For the whole scene, run: blender --python build_blender_scene.py"},
}};
// clang-format on

const Conventions& conventionsOf(Engine engine) { return conventions.at(static_cast<std::size_t>(engine)); }

constexpr double terrain3dSpacing = 0.25;      ///< Metres. Its Vertex Spacing keeps multiples of this exactly.
constexpr double terrain3dMaxSpacing = 100;    ///< The greatest Vertex Spacing.
constexpr double terrain3dMaxPosition = 8192;  ///< The greatest Import Position.

/// Samples along a tile of `side` metres: the job's own choice, or else the engine's smallest size whose spacing is at
/// most 10% over the wanted cell (1 m by default), up to a limit.
int pixelsFor(const EngineJob& job, double side) {
    const Conventions& engine = conventionsOf(job.engine);
    const std::vector<int> sizes{engine.sizes.begin(), std::ranges::find(engine.sizes, 0)};
    if (job.pixels) {
        if (std::ranges::find(sizes, *job.pixels) != sizes.end()) return *job.pixels;
        throw InputError{fmt::format("--pixels: {} is not a size for {}, which takes {}", *job.pixels,
                                     engineNames.at(static_cast<std::size_t>(job.engine)), fmt::join(sizes, ", "))};
    }
    const int most = job.cell ? sizes.back() : engine.defaultMaxSize;
    return *std::ranges::find_if(
        sizes, [&](int size) { return size == most || side / (size - 1) <= 1.1 * job.cell.value_or(1); });
}

}  // namespace

EngineLayout::EngineLayout(const EngineJob& job, double seaLevel)
    : engine(job.engine),
      tiles(job.tiles),
      origin(job.centre.x, seaLevel, job.centre.y),
      heights(conventionsOf(engine).heights),
      meshes(engine == Engine::unity ? Format::obj : Format::glb),
      order(engine == Engine::unity ? raster::RowOrder::southFirst : raster::RowOrder::northFirst) {
    requireWithin("--size", job.size, smallestEngineSize, largestEngineSize);
    if (std::max(tiles.x, tiles.y) > maxEngineTiles)
        throw InputError{fmt::format("--tiles: with --for there may be up to {} each way", maxEngineTiles)};
    const double side = job.size / std::max(tiles.x, tiles.y);
    requireWithin("the side of a tile that --size and --tiles give", side, smallestEngineSize, largestEngineSize);
    tilePixels = pixelsFor(job, side);
    const glm::ivec2 samples = (tiles - 1) * tileStride() + tilePixels;
    area = {.centre = job.centre, .cell = side / tileStride(), .pixels = samples.x, .rows = samples.y};
    if (engine == Engine::godot) {
        area.cell = std::ceil(area.cell / terrain3dSpacing) * terrain3dSpacing;
        // A sample must lie on the origin.
        origin += glm::dvec3{area.cell / 2, 0, area.cell / 2};
    }
    area.check();
}

raster::RasterWindow EngineLayout::windowOf(glm::ivec2 tile) const {
    return {.area = area, .first = tile * tileStride(), .size = glm::ivec2{tilePixels}};
}

int EngineLayout::meshPixels() const {
    constexpr int plainMeshPixels = 1025;
    return isMesh(heights) ? tilePixels : std::min(plainMeshPixels, tilePixels);
}

std::string EngineLayout::heightsName(glm::ivec2 tile) const {
    return fmt::format("{}{}{}", isMesh(heights) ? "terrain" : "height", tileSuffix(tiles, tile),
                       formatEndings.at(static_cast<std::size_t>(heights)));
}

std::array<std::string_view, 2> scriptsOf(Engine engine) { return conventionsOf(engine).scripts; }

glm::dvec3 EngineLayout::toEngineSpace(glm::dvec3 world) const {
    const glm::dvec3 local = world - origin;
    if (engine == Engine::unity) return {local.x, local.y, -local.z};
    if (engine == Engine::unreal) return glm::dvec3{local.x, local.z, local.y} * 100.0;
    if (engine == Engine::blender) return {local.x, -local.z, local.y};
    return local;
}

std::vector<EngineField> EngineLayout::fields(importer::Range range, glm::ivec2 tile) const {
    const double pixels = tilePixels;
    const double size = tileSide();
    const glm::dvec2 corner = (glm::dvec2{tile} - glm::dvec2{tiles} / 2.0) * size;
    // Unity and Unreal divide by 65536, so their scale is a little more than the range.
    const double span = (range.high - range.low) * 65536 / 65535;
    const double floor = range.low - origin.y;
    if (engine == Engine::unity) {
        return {{"Resolution", {pixels}},
                {"Terrain Size", {size, span, size}},
                {"Position", {corner.x, floor, 0 - corner.y - size}}};
    }
    if (engine == Engine::unreal) {
        // Unreal works in centimetres. At a Z scale of 100 its heights span 512 m, centred on the actor.
        return {{"Resolution", {pixels, pixels}},
                {"Scale", {area.cell * 100, area.cell * 100, span * 100 / 512}},
                {"Location", {corner.x * 100, corner.y * 100, (floor + span / 2) * 100}}};
    }
    if (engine == Engine::godot) {
        return {{"Vertex Spacing", {area.cell}},
                {"Import Position", {corner.x, corner.y}},
                {"Import Scale", {1}},
                {"Height Offset", {0 - origin.y}},
                {"R16 Range", {range.low, range.high}},
                {"R16 Size", {pixels, pixels}}};
    }
    return {{"View > Clip End", {3 * size * std::max(tiles.x, tiles.y)}}};
}

std::vector<std::string> EngineLayout::steps(importer::Range range) const {
    std::vector<std::string> lines{std::string{conventionsOf(engine).scriptInstructions},
                                   "Or bring in the land alone, by hand.",
                                   std::string{conventionsOf(engine).firstManualStep}};
    for (const auto& [name, values] : fields(range, {0, 0})) {
        std::string line = fmt::format("  {:17}", name);
        for (std::size_t k = 0; k < values.size(); ++k) {
            if (values.size() == 3) line += fmt::format("{} ", "XYZ"[k]);
            line += fmt::format("{:.9g}{}", values[k], k + 1 < values.size() ? ", " : "");
        }
        lines.push_back(line);
    }
    if (tiles != glm::ivec2{1})
        lines.emplace_back("Those are for the tile _x0_y0. Each tile's own numbers are in its JSON.");
    if (engine == Engine::godot &&
        (area.cell > terrain3dMaxSpacing || tileSide() * std::max(tiles.x, tiles.y) > 2 * terrain3dMaxPosition))
        lines.emplace_back(
            "Terrain3D's importer cannot take numbers so large, and would misplace the land: use the script.");
    lines.emplace_back(conventionsOf(engine).lastManualStep);
    lines.emplace_back("That offset puts the sea at height 0, and the middle of the land at the origin.");
    if (engine == Engine::blender) lines.back() = "The sea is at height 0, and the middle of the land at the origin.";
    return lines;
}

}  // namespace ridgeline::exporter
