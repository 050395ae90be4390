#include "export/scene/ground_patch.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "terrain/contents/river_lines.hpp"

namespace ridgeline::exporter {
namespace {

using terrain::Channel;

/// The share of the tolerance used at samples. The rest is a margin for the ground between them.
constexpr float sampledShare = 0.9f;
constexpr float shoreTolerance = 0.12f;  ///< Metres by which the ground may cross the level of water beside or over it.
constexpr float buildingTolerance = 0.15f;  ///< Metres.
constexpr float brookDepth = 0.15f;         ///< Metres.
constexpr double longestRiverPiece = 200;   ///< Metres of one straight piece of a river.
constexpr double longestStructure = 200;    ///< Metres.

/// The samples of a window, with one more all round.
class GroundSamples {
public:
    GroundSamples(const Terrain& terrain, const raster::RasterWindow& window, const jobs::CancelToken& cancelled) {
        // A spacing of 0 asks for full detail.
        raster::sampleWindow(terrain, {window.area, window.first - 1, window.size + 2}, 0,
                             {Channel::height, Channel::water, Channel::flowX, Channel::flowZ}, samples_, cancelled);
    }

    [[nodiscard]] float ground(glm::ivec2 at) const { return valueAt(Channel::height, at); }
    [[nodiscard]] float waterLevel(glm::ivec2 at) const { return valueAt(Channel::water, at); }
    [[nodiscard]] bool isWet(glm::ivec2 at) const { return waterLevel(at) > ground(at); }
    [[nodiscard]] bool isRunning(glm::ivec2 at) const {
        return valueAt(Channel::flowX, at) != 0 || valueAt(Channel::flowZ, at) != 0;
    }
    [[nodiscard]] bool isBesideWater(glm::ivec2 at) const {
        return isWet({at.x - 1, at.y}) || isWet({at.x + 1, at.y}) || isWet({at.x, at.y - 1}) || isWet({at.x, at.y + 1});
    }

private:
    [[nodiscard]] float valueAt(Channel channel, glm::ivec2 at) const {
        return samples_.at(channel, at.x + 1, at.y + 1);
    }

    terrain::Raster samples_;
};

template <class BoundsAt>
BoundedGrid gridOf(const raster::RasterWindow& window, const BoundsAt& boundsAt) {
    BoundedGrid grid{window.size, static_cast<float>(window.area.cell)};
    grid.samples.reserve(window.count());
    for (int j = 0; j < window.size.y; ++j) {
        for (int i = 0; i < window.size.x; ++i) grid.samples.push_back(boundsAt(glm::ivec2{i, j}));
    }
    return grid;
}

/// The heights that the mesh may take at a sample: within `tolerance` of the ground, but tightened near water so that
/// simplifying does not move the shore.
BoundedHeight groundBounds(const GroundSamples& samples, glm::ivec2 at, float tolerance, float seaLevel) {
    const float ground = samples.ground(at);
    const float level = samples.waterLevel(at);
    BoundedHeight bounds{ground, ground - tolerance, ground + tolerance};
    if (samples.isWet(at)) {
        // Keep the bed under the water. Running water gets the least leeway, so that a shallow stream stays visible.
        const float highestVisibleBed = level - 2 * waterTolerance;
        const bool mustShow = samples.isRunning(at) && ground < highestVisibleBed;
        bounds.high = std::min(bounds.high,
                               std::max(highestVisibleBed, ground + (mustShow ? waterTolerance / 2 : shoreTolerance)));
    } else if (level > bounds.low && (level == seaLevel || samples.isBesideWater(at))) {
        // Keep dry ground from sinking below the water beside it.
        bounds.low = std::max(bounds.low, std::min(level, ground - shoreTolerance));
    }
    return bounds;
}

/// Tightens the bounds round structures, so that no doorstep is buried and a road meets its bridge.
void tightenAboutStructures(const Terrain& terrain, const raster::RasterWindow& window, BoundedGrid& grid) {
    constexpr float marginMetres = 2;
    const Box box = window.box().grown(longestStructure / 2);
    for (const PlacedStructure& structure : placedStructuresIn(terrain, {box.west, box.north, box.east, box.south})) {
        const glm::dvec2 middle{structure.x, structure.z};
        const double reach = double{std::hypot(structure.length, structure.width) / 2 + marginMetres};
        const glm::dvec2 corner = window.placeOf({0, 0});
        const glm::ivec2 first = glm::max(glm::ivec2{(middle - reach - corner) / window.area.cell} - 1, 0);
        const glm::ivec2 last = glm::min(glm::ivec2{(middle + reach - corner) / window.area.cell} + 1, window.size - 1);
        for (int j = first.y; j <= last.y; ++j) {
            for (int i = first.x; i <= last.x; ++i) {
                if (glm::distance(window.placeOf({i, j}), middle) > reach) continue;
                BoundedHeight& bounds = grid.samples[grid.indexOf({i, j})];
                bounds.low = std::max(bounds.low, bounds.height - buildingTolerance);
                bounds.high = std::min(bounds.high, bounds.height + buildingTolerance);
            }
        }
    }
}

/// Visits points along each river's centre line, at most half a cell apart, in samples from the window's corner.
template <class Visit>
void forEachRiverPoint(const Terrain& terrain, const raster::RasterWindow& window, const Visit& visit) {
    const Box box = window.box().grown(longestRiverPiece + window.area.cell);
    // Measure from the whole area's corner, so that neighbouring windows round alike.
    const glm::dvec2 corner = raster::RasterWindow{window.area}.placeOf({0, 0});
    for (const auto& [from, to, discharge] : terrain::riverPiecesIn(terrain, box, box)) {
        const glm::dvec2 start = (glm::dvec2{from.x, from.z} - corner) / window.area.cell;
        const glm::dvec2 end = (glm::dvec2{to.x, to.z} - corner) / window.area.cell;
        const int steps = 1 + static_cast<int>(2 * glm::distance(start, end));
        for (int k = 0; k <= steps; ++k) {
            const double share = static_cast<double>(k) / steps;
            visit(glm::mix(start, end, share) - glm::dvec2{window.first});
        }
    }
}

/// A narrow brook may pass between samples and be hidden. This lowers the corners of the cell at `place`, within the
/// tolerance, and marks them as wet.
void uncoverBrook(const GroundSamples& samples, glm::dvec2 place, float tolerance, BoundedGrid& grid,
                  std::vector<bool>& wet) {
    const glm::ivec2 cell{glm::floor(place)};
    if (cell.x < -1 || cell.y < -1 || cell.x >= grid.size.x || cell.y >= grid.size.y) return;
    const std::array corners{cell, cell + glm::ivec2{1, 0}, cell + glm::ivec2{0, 1}, cell + 1};
    if (std::ranges::all_of(corners, [&](glm::ivec2 at) { return samples.isWet(at); })) return;
    const auto heightAboveWater = [&](std::size_t k) {
        return samples.ground(corners[k]) - samples.waterLevel(corners[k]);
    };
    const glm::vec2 share = place - glm::dvec2{cell};
    const std::array above{heightAboveWater(0), heightAboveWater(1), heightAboveWater(2), heightAboveWater(3)};
    // The simplified mesh may split the cell along either diagonal.
    const float metresBuried =
        std::max(terrain::heightInCell(above[0], above[1], above[2], above[3], share.x, share.y),
                 terrain::heightInCell(above[1], above[0], above[3], above[2], 1 - share.x, share.y));
    for (const glm::ivec2 at : corners) {
        if (glm::clamp(at, {0, 0}, grid.size - 1) != at) continue;
        BoundedHeight& bounds = grid.samples[grid.indexOf(at)];
        bounds.height =
            std::min(bounds.height, samples.ground(at) - std::clamp(metresBuried + brookDepth, 0.0f, tolerance));
        bounds.low = std::min(bounds.low, bounds.height);
        bounds.high = std::min(bounds.high, bounds.height + waterTolerance);
        wet[grid.indexOf(at)] = true;
    }
}

/// Simplifies the water's surface. Over dry land it need only stay hidden under the ground.
GridMesh waterOf(const GroundSamples& samples, const raster::RasterWindow& window, const BoundedGrid& ground,
                 const std::vector<bool>& wet) {
    if (std::ranges::find(wet, true) == wet.end()) return {};
    const BoundedGrid grid = gridOf(window, [&](glm::ivec2 at) -> BoundedHeight {
        const float level = samples.waterLevel(at);
        if (wet[ground.indexOf(at)]) return {level, level - waterTolerance, level + waterTolerance};
        return {level, std::numeric_limits<float>::lowest(), std::max(level + waterTolerance, ground.at(at).low)};
    });
    // A huge tolerance makes meshoptimizer keep almost nothing, so that the bounds alone choose the vertices.
    GridMesh mesh = std::move(simplified(grid, std::array{std::numeric_limits<float>::max() / 4}).front());
    keepTrianglesOver(mesh, grid, wet);
    return mesh;
}

}  // namespace

GroundPatch groundPatchOf(const Terrain& terrain, const raster::RasterWindow& window, float tolerance,
                          const jobs::CancelToken& cancelled) {
    const GroundSamples samples{terrain, window, cancelled};
    const auto seaLevel = static_cast<float>(terrain::landOf(terrain).seaLevel);
    std::array tolerances = levelTolerances;
    for (float& each : tolerances) each *= tolerance * sampledShare;
    std::vector<bool> wet;
    BoundedGrid grid = gridOf(window, [&](glm::ivec2 at) {
        wet.push_back(samples.isWet(at));
        return groundBounds(samples, at, tolerances.front(), seaLevel);
    });
    tightenAboutStructures(terrain, window, grid);
    forEachRiverPoint(terrain, window,
                      [&](glm::dvec2 place) { uncoverBrook(samples, place, tolerances.front(), grid, wet); });
    return {simplified(grid, tolerances), waterOf(samples, window, grid, wet)};
}

}  // namespace ridgeline::exporter
