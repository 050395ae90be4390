#include "terrain/features/group_drainage.hpp"

#include "core/hash.hpp"
#include "terrain/features/placed_rivers.hpp"
#include "terrain/features/river_crossings.hpp"
#include "terrain/features/river_detours.hpp"
#include "terrain/features/river_mending.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float smallestCatchment = 0.11e6f;  ///< Square metres that must drain through a cell to make a stream.
constexpr float dryEdgeRise =
    12;  ///< Metres added to ground that should stay dry, so that streams prefer to reach water.

/// Routes the flow, with an outlet at the bottom of each deep hollow that a placed valley makes. A stream ends there,
/// as it would otherwise cut a gorge out of the valley, perhaps backward through its head.
void routeWithClosedValleys(const Landforms& land, FlowGrid& flow, std::vector<bool> outlets) {
    constexpr float deepestBreach = 25;  // Metres.
    constexpr int mostHollows = 8;
    const auto isInValley = [&](CellIndex cell) {
        return std::ranges::any_of(land.footprints(), [&](const Footprint& each) {
            return each.feature.kind == FeatureKind::valley && each.distanceTo(flow.placeOf(cell)) < each.radius;
        });
    };
    for (int hollow = 0;; ++hollow) {
        routeFlow(flow, outlets, hashOf(land.context().settings->seed, "placed streams"));
        std::optional<CellIndex> bottom;
        float deepest = deepestBreach;
        for (CellIndex cell = 0; cell < flow.size(); ++cell) {
            const float depth = flow.spill[cell] - flow.heights[cell];
            if (depth <= deepest || !isInValley(cell)) continue;
            deepest = depth;
            bottom = cell;
        }
        if (!bottom || hollow == mostHollows) return;
        outlets[*bottom] = true;
    }
}

/// The streams that run off one mountain, or down one valley, found by flow accumulation over its own part of the map.
std::vector<Course> streamsOf(const Landforms& land, std::size_t feature, GroupMap& map) {
    const Settings& settings = *land.context().settings;
    const Footprint& footprint = land.footprints()[feature];
    FlowGrid flow{routingGridOf(footprint)};
    const auto cellArea = static_cast<float>(flow.grid.step * flow.grid.step);
    std::vector<const GroupMap::Site*> sites;
    std::vector<bool> outlets(flow.size());
    Tracing tracing{.drained = std::vector<float>(flow.size()), .widths = settings.rivers, .narrowsDryEnds = false};
    float catchment = 0;
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        const Cell mapCell = map.cellOf(flow.placeOf(cell));
        const GroupMap::Site& site = *sites.emplace_back(&map.at(mapCell));
        outlets[cell] = site.water || !site.isPassable();
        // Route over heights in which water lies at its surface, and ground that should stay dry is raised.
        flow.heights[cell] = site.water ? site.water->point.level : site.height;
        if (!site.water && (!site.isPassable() || site.keptDry || flow.isOnEdge(cell)))
            flow.heights[cell] += dryEdgeRise;
        tracing.drained[cell] = map.isCatchmentOf(feature, mapCell) ? cellArea : 0;
        catchment += tracing.drained[cell];
    }
    // On a large mountain the threshold rises, to keep to about this many streams. It is at least 30 cells, however
    // coarse the map. `settings.rivers` scales the width of rivers, and at 0 there are none.
    const FeatureKind kind = footprint.feature.kind;
    const float mostStreams = kind == FeatureKind::valley ? 8 : (kind == FeatureKind::range ? 70 : 40);
    tracing.riverThreshold = std::max({smallestCatchment, catchment / mostStreams, 30 * cellArea});
    if (catchment < tracing.riverThreshold || settings.rivers == 0) return {};
    // Find which way each cell drains. Then restore the true heights, and total the area that drains through each cell.
    routeWithClosedValleys(land, flow, std::move(outlets));
    for (CellIndex cell = 0; cell < flow.size(); ++cell) flow.heights[cell] = sites[cell]->height;
    accumulate(flow, tracing.drained);
    tracing.waterAt = [&](CellIndex cell) { return sites[cell]->water; };
    return traceRivers(flow, tracing);
}

bool shedsStreams(FeatureKind kind) {
    return isPeakOrRidge(kind) || kind == FeatureKind::range || kind == FeatureKind::valley;
}

}  // namespace

GroupDrainage drainGroup(const Landforms& land) {
    GroupDrainage drainage;
    GroupMaps maps{land};
    // Where the land's own rivers enter, leave and pass the group. A detour may end only on those that leave.
    const RiverCrossings crossings = findCrossings(land);
    maps.addMarks(crossings.outside, /*takesRivers=*/false);
    maps.addMarks(crossings.leaving, /*takesRivers=*/true);

    std::vector<Course> courses;
    const auto keep = [&](const Course& course) {
        maps.addMarks(course, /*takesRivers=*/true);
        courses.push_back(course);
    };
    for (std::size_t feature = 0; feature < land.footprints().size(); ++feature) {
        const Feature& river = land.footprints()[feature].feature;
        if (river.kind != FeatureKind::river) continue;
        const PlacedRiver placed = layRiver(land, river, courses);
        if (!placed.problem.empty()) {
            drainage.problems.emplace_back(feature, placed.problem);
            continue;
        }
        const Course& longest =
            *std::ranges::max_element(placed.stretches, {}, [](const Course& each) { return each.size(); });
        drainage.midpoints.emplace_back(feature, longest[longest.size() / 2].place);
        const Course onward = placed.endsInWater
                                  ? Course{}
                                  : detourFrom(maps.of(feature), placed.stretches.back().back(), Detour::roundFeature);
        for (const Course& stretch : placed.stretches) keep(stretch);
        if (!onward.empty()) keep(onward);
    }
    for (const CoursePoint& entering : crossings.entering) {
        const Course detour = detourFrom(maps.near(entering.place), entering, Detour::roundFeature);
        if (detour.empty()) {
            // Mending leads it on from this one point.
            courses.push_back({entering});
        } else {
            keep(detour);
        }
    }
    for (std::size_t feature = 0; feature < land.footprints().size(); ++feature) {
        if (!shedsStreams(land.footprints()[feature].feature.kind) || land.lakeAround(feature)) continue;
        for (const Course& stream : streamsOf(land, feature, maps.of(feature))) keep(stream);
    }
    drainage.ponds = mendRivers(land, maps, crossings.passing, courses);
    // Near the edge of the group's reach, a river's valley narrows to stay within it.
    const auto roomAt = [&](Vector place) { return detourWidth - land.nearnessOf(pointsAt(place)).beyond[0]; };
    drainage.rivers = CarvedRivers{courses, land, land.context().settings->seaLevel, roomAt};
    drainage.rivers.drawDownTo(piecesUnderHigherWater(land, courses));
    return drainage;
}

}  // namespace ridgeline::terrain
