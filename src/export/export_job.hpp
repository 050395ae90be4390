// What to export.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/sidecar.hpp"
#include "io/output_paths.hpp"
#include "raster/area.hpp"
#include "world/world.hpp"

namespace ridgeline::exporter {

using importer::isContinuousLayer;
using importer::Layer;
using importer::layerNames;

enum class Format : std::uint8_t { png, r16, raw, r32, tiff, exr, glb, obj };
inline constexpr std::array<std::string_view, 8> formatEndings{".png", ".r16", ".raw", ".r32",
                                                               ".tif", ".exr", ".glb", ".obj"};

enum class Engine : std::uint8_t { unity, unreal, godot, blender };
inline constexpr std::array<std::string_view, 4> engineNames{"unity", "unreal", "godot", "blender"};

[[nodiscard]] constexpr bool isMesh(Format format) { return format == Format::glb || format == Format::obj; }

/// Whether a format can hold a layer.
[[nodiscard]] constexpr bool holds(Format format, Layer layer) {
    if (isMesh(format)) return layer == Layer::height || layer == Layer::water;
    return format == Format::png || format == Format::tiff || (layer != Layer::normal && layer != Layer::colour);
}

/// The unit of a layer's values, or "" if they have none.
[[nodiscard]] constexpr std::string_view unitOf(Layer layer) {
    if (layer == Layer::height || layer == Layer::water) return "m";
    return layer == Layer::slope ? "degrees" : "";
}

inline constexpr int maxMeshPixels = 8193;  ///< A larger mesh would pass glTF's 4 GB.

inline constexpr int maxTiles = 64;  ///< Along a side.
inline constexpr int maxTiledPixels = (raster::maxPixels - 1) * maxTiles + 1;

/// One layer of an area, in the format that the ending of `out` names.
struct LayerJob {
    std::filesystem::path out;
    raster::Area area;
    Layer layer = Layer::height;
    std::optional<importer::Range> range;  ///< Of 16-bit files. Left out, it is that of the whole area.
    glm::ivec2 tiles{1, 1};                ///< Columns and rows that the area is cut into.
    std::optional<glm::ivec2> tile;        ///< Only this column and row, counted from 0 in the north-west.
    io::Inputs inputs;                     ///< Files that must not be written, besides the world's heightmap.
    bool georeferenced = false;            ///< Whether each file has one beside it that places it on the globe.
};

inline constexpr double smallestEngineSize = 32;      ///< Metres.
inline constexpr double largestEngineSize = 100'000;  ///< Metres.

inline constexpr int maxEngineTiles = 16;          ///< Along a side.
inline constexpr double finestTolerance = 0.01;    ///< Metres.
inline constexpr double coarsestTolerance = 1000;  ///< Metres.
inline constexpr int smallestTexture = 16;
inline constexpr int largestTexture = 8192;

/// All that an engine needs of an area, in the folder `out`.
struct EngineJob {
    std::filesystem::path out;
    Engine engine = Engine::unity;
    glm::dvec2 centre{0};
    double size = 4000;          ///< Metres along the longer side.
    std::optional<int> pixels;   ///< One of the engine's sizes, for each tile. Left out, it is chosen to suit `cell`.
    std::optional<double> cell;  ///< Metres between samples, roughly. Left out, a metre, or more in a large area.
    io::Inputs inputs;           ///< As in LayerJob.
    glm::ivec2 tiles{1, 1};      ///< Columns and rows of square tiles.
    std::optional<double> tolerance;  ///< Metres that a simplified mesh may differ from the ground.
    std::optional<int> texture;       ///< Texels along each side of a tile.
};

struct Exported {
    std::vector<std::filesystem::path> files;
    std::vector<std::string> advice;    ///< Lines: what was written, and the numbers to type into an engine.
    std::vector<std::string> warnings;  ///< A line each.
};

// These run on any thread, and call `context.progress` on it at least ten times a second. If that throws, or anything
// fails, no file is left and no earlier one is harmed. A job that cannot be done throws InputError at once.

Exported runExport(const world::World& world, const LayerJob& job, const jobs::JobContext& context);
Exported runExport(const world::World& world, const EngineJob& job, const jobs::JobContext& context);

/// Writes a layer of `terrain`, in place of the world's own. The JSON beside the file still describes `world`.
Exported runExport(const world::World& world, const Terrain& terrain, const LayerJob& job,
                   const jobs::JobContext& context);

/// Throws the InputError that running the job would, without doing any of it.
void checkExport(const world::World& world, const LayerJob& job);

}  // namespace ridgeline::exporter
