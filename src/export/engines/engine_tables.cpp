#include "export/engines/engine_tables.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/bearing.hpp"
#include "terrain/contents/bridges.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::exporter {
namespace {

constexpr std::string_view placeColumns = "x,y,z,yaw,world_x,world_z";

/// `yaw` is a bearing in degrees.
std::string placeCells(const EngineLayout& layout, glm::dvec3 world, double yaw) {
    const glm::dvec3 at = layout.toEngineSpace(world);
    return fmt::format("{:.3f},{:.3f},{:.3f},{:.1f},{:.3f},{:.3f}", at.x, at.y, at.z, yaw, world.x, world.z);
}

/// The features and rows that one square gives.
struct Built {
    const EngineLayout& layout;
    std::vector<MapFeature> ways;
    std::vector<std::string> rows;

    // `plot` is the footprint, `base` the height that it stands at, and `heights` those of its walls and its roof. The
    // row starts with a comma, since its id is added later.
    void addRow(std::string_view kind, const Plot& plot, float base, glm::vec2 heights, Region region) {
        const double yaw = std::fmod(yawOf({plot.axis.x, plot.axis.z}) + 360, 360);
        rows.push_back(fmt::format(",{},{},{:.2f},{:.2f},{:.2f},{:.2f},{}\n", kind,
                                   placeCells(layout, {plot.middle.x, base, plot.middle.z}, yaw), 2 * plot.halfLength,
                                   2 * plot.halfWidth, heights.x, heights.y, nameOf(region)));
    }

    /// Adds each stretch of a way within `box`, and each bridge, that starts in `square`.
    void addWay(const terrain::RoadSpline& way, const std::string& properties, Region region, const Box& box,
                const Box& square) {
        using terrain::RoadNode;
        const auto isIn = [&](const RoadNode& point) { return box.holds(point.place); };
        for (auto last = way.points.begin(); last != way.points.end();) {
            const auto first = std::find_if(last, way.points.end(), isIn);
            last = std::find_if_not(first, way.points.end(), isIn);
            if (last - first < 2 || !square.holds(first->place)) continue;
            const std::span<const RoadNode> stretch{first, last};
            ways.push_back(roadFeature(stretch, way.halfWidth, properties));
            for (const auto& [plot, deck] : terrain::bridgeSpansAlong(stretch, way.halfWidth))
                addRow("bridge", plot, deck, {0, 0}, region);
        }
    }
};

}  // namespace

BuiltLists builtLists(const Terrain& terrain, const EngineLayout& layout, const Box& box,
                      const jobs::JobContext& context) {
    std::vector<MapFeature> ways;
    std::string table = fmt::format("id,kind,{},length,width,walls,roof,region\n", placeColumns);
    int id = 0;
    const terrain::PlaceIndex* placeIndex = terrain::landOf(terrain).places;
    raster::inSquares(box, 2 * terrain::DistrictHeights::districtSize, context,
                      [&](const Box& square) -> jobs::Delivery {
                          Built built{layout};
                          for (const auto& route : terrain::routesIn(terrain, square)) {
                              built.addWay(route->way,
                                           fmt::format(R"("kind":"road","from":{},"to":{})",
                                                       jsonString(route->from.name), jsonString(route->to.name)),
                                           route->region, box, square);
                          }
                          for (const auto& village : placeIndex->settlements().villagesIn(square)) {
                              const terrain::Settlement& settlement = village->settlement;
                              for (const terrain::RoadSpline& lane : village->lanes)
                                  built.addWay(lane, R"("kind":"lane","village":)" + jsonString(settlement.place.name),
                                               settlement.region, box, square);
                          }
                          for (const terrain::Structure& it : terrain::structuresIn(terrain, square)) {
                              if (!square.holds(it.plot.middle)) continue;
                              built.addRow(terrain::structureNames.at(static_cast<std::size_t>(it.kind)), it.plot,
                                           it.groundHeight, {it.bodyHeight, it.roofHeight}, it.region);
                          }
                          return [&, built = std::move(built)] {
                              ways.insert(ways.end(), built.ways.begin(), built.ways.end());
                              for (const std::string& row : built.rows) table += std::to_string(++id) + row;
                          };
                      });
    return {ways, table};
}

void writeScatter(const Terrain& terrain, const EngineLayout& layout, const Box& box, const GroundOffset& offset,
                  io::OutputFile& trees, io::OutputFile& rocks, const jobs::JobContext& context) {
    using terrain::ScatterLayer;
    using terrain::Species;
    for (io::OutputFile* file : {&trees, &rocks})
        file->write(fmt::format("id,species,{},scale,variant\n", placeColumns));
    // Plots are small enough for their points to be sampled together, and a job is a row of them.
    constexpr double plot = 128;
    const auto plotOf = [](double metres) { return static_cast<std::int64_t>(std::floor(metres / plot)); };
    // Here and in `lines`, 0 is for trees and 1 for rocks.
    std::array<std::int64_t, 2> ids{};
    const auto rows = static_cast<int>(plotOf(box.south) - plotOf(box.north) + 1);
    jobs::inOrder(rows, context, [&](int row, const jobs::CancelToken& cancelled) -> jobs::Delivery {
        std::vector<terrain::Prop> props;
        for (std::int64_t column = plotOf(box.west); column <= plotOf(box.east) && !cancelled; ++column) {
            for (const ScatterLayer layer : {ScatterLayer::canopy, ScatterLayer::undergrowth}) {
                const auto across = static_cast<int>(plot / terrain::cellSizeOf(layer));
                terrain::scatter(terrain, layer, {column * across, (plotOf(box.north) + row) * across}, across, props);
            }
        }
        std::array<std::vector<std::string>, 2> lines;
        for (const terrain::Prop& prop : props) {
            const terrain::SpeciesSize& build = terrain::sizeOf(prop.species);
            // Only solid things are listed: trees and boulders.
            if (build.solidRadius == 0 || !box.holds({prop.x, prop.z})) continue;
            const float y = offset ? prop.y + offset({prop.x, prop.z}) : prop.y;
            lines[prop.species == Species::boulder ? 1 : 0].push_back(
                fmt::format(",{},{},{:.3f},{}\n", build.name,
                            placeCells(layout, {prop.x, y, prop.z}, 360 * double{prop.turn}), prop.size, prop.variant));
        }
        return [&, lines = std::move(lines)] {
            for (std::size_t kind = 0; kind < 2; ++kind) {
                for (const std::string& line : lines[kind])
                    (kind == 0 ? trees : rocks).write(std::to_string(++ids[kind]) + line);
            }
        };
    });
}

}  // namespace ridgeline::exporter
