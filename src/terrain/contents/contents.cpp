// The public functions that list what is on a land.
//
// Each takes an Extent, which `checkedBox` turns into a Box, or rejects with InputError. A prop is a plant or a stone
// (scatter/scatter.hpp), and a wonder is a rare landmark (wonders/wonder.hpp).
#include "ridgeline/contents.hpp"

#include <cmath>
#include <numbers>

#include "core/checks.hpp"
#include "terrain/contents/bridges.hpp"
#include "terrain/contents/lake_outlines.hpp"
#include "terrain/contents/river_lines.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline {
namespace {

/// Visits the parts of a box that lie in each square of a lattice.
template <class Visit>
void forEachPart(const Box& box, double side, const Visit& visit) {
    forEachCell(box, side, [&](Cell cell) { visit(box.within(squareOf(cell, side))); });
}

/// Metres across a square that is small enough for the caches to hold all that it needs.
constexpr double cacheableSquareSize = 2 * terrain::DistrictHeights::districtSize;

/// A structure on `plot`. Its yaw is the bearing of the plot's axis, in degrees clockwise from north (-z).
PlacedStructure placedOn(std::string_view kind, const Plot& plot, float y, Region region) {
    const double yaw = std::fmod(std::atan2(plot.axis.x, -plot.axis.z) * 180 / std::numbers::pi + 360, 360);
    return {.kind = kind,
            .x = plot.middle.x,
            .z = plot.middle.z,
            .y = y,
            .yaw = static_cast<float>(yaw),
            .length = 2 * plot.halfLength,
            .width = 2 * plot.halfWidth,
            .region = region};
}

}  // namespace

std::vector<Plant> plantsIn(const Terrain& terrain, const Extent& extent, PlantSelection selection) {
    using terrain::ScatterLayer;
    constexpr double plot = 64;  // Metres whose points are sampled together.
    const Box box = checkedBox(extent, widestPlantExtent);
    std::vector layers{ScatterLayer::canopy, ScatterLayer::undergrowth, ScatterLayer::thicket, ScatterLayer::crags};
    if (selection == PlantSelection::all) layers.insert(layers.end(), {ScatterLayer::heath, ScatterLayer::litter});
    std::vector<Plant> plants;
    std::vector<terrain::Prop> props;
    // A hedge's props may stand a little outside the cell that they belong to.
    forEachCell(box.grown(terrain::cellSizeOf(ScatterLayer::thicket)), plot, [&](Cell cell) {
        props.clear();
        for (const ScatterLayer layer : layers) {
            const auto across = static_cast<int>(plot / terrain::cellSizeOf(layer));
            terrain::scatter(terrain, layer, {cell.i * across, cell.j * across}, across, props);
        }
        for (const terrain::Prop& prop : props) {
            if (!box.holds({prop.x, prop.z})) continue;
            const terrain::SpeciesSize& size = terrain::sizeOf(prop.species);
            plants.push_back({.species = size.name,
                              .variant = prop.variant,
                              .x = prop.x,
                              .z = prop.z,
                              .y = prop.y,
                              .yaw = 360 * prop.turn,
                              .scale = prop.size,
                              .height = size.height * prop.size,
                              .solidRadius = size.solidRadius * prop.size,
                              .tint = prop.tint});
        }
    });
    return plants;
}

std::vector<PlacedStructure> placedStructuresIn(const Terrain& terrain, const Extent& extent) {
    std::vector<PlacedStructure> all;
    forEachPart(checkedBox(extent, widestExtent), cacheableSquareSize, [&](const Box& part) {
        for (const terrain::Structure& it : terrain::structuresIn(terrain, part)) {
            if (!part.holds(it.plot.middle)) continue;
            all.push_back(placedOn(terrain::structureNames.at(static_cast<std::size_t>(it.kind)), it.plot,
                                   it.groundHeight, it.region));
            all.back().walls = it.bodyHeight;
            all.back().roof = it.roofHeight;
        }
        for (const auto& route : terrain::routesIn(terrain, part)) {
            for (const auto& [plot, deck] : terrain::bridgeSpansAlong(route->way.points, route->way.halfWidth)) {
                if (part.holds(plot.middle)) all.push_back(placedOn(/*kind=*/"bridge", plot, deck, route->region));
            }
        }
    });
    return all;
}

std::vector<PlacedWonder> placedWondersIn(const Terrain& terrain, const Extent& extent) {
    std::vector<PlacedWonder> all;
    forEachPart(checkedBox(extent, widestExtent), cacheableSquareSize, [&](const Box& part) {
        for (const terrain::Wonder& it : terrain::wondersIn(terrain, part))
            all.push_back({terrain::traitsOf(it.kind).key, it.name, it.place.x, it.place.z, it.height});
    });
    return all;
}

std::vector<RiverCourse> riversIn(const Terrain& terrain, const Extent& extent) {
    const Box box = checkedBox(extent, widestExtent);
    std::vector<terrain::RiverPiece> pieces;
    forEachPart(box, terrain::riverPatch, [&](const Box& part) {
        std::ranges::copy(terrain::riverPiecesIn(terrain, part, box), std::back_inserter(pieces));
    });
    return terrain::joinedRivers(pieces, terrain);
}

std::vector<LakeOutline> lakesIn(const Terrain& terrain, const GridWindow& window) {
    constexpr int bandRows = 128;
    requireWindow(window, /*components=*/1, window.count());
    terrain::LakeTracer tracer{window, static_cast<float>(terrain::landOf(terrain).seaLevel)};
    for (int top = 0; top < window.rows; top += bandRows)
        tracer.add(
            terrain::watersOf(terrain, window.part(0, top, window.columns, std::min(bandRows, window.rows - top))));
    return tracer.trace();
}

}  // namespace ridgeline
