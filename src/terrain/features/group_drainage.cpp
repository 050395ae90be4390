#include "terrain/features/group_drainage.hpp"

#include "core/hash.hpp"
#include "terrain/features/placed_rivers.hpp"
#include "terrain/features/river_crossings.hpp"
#include "terrain/features/river_detours.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float smallestCatchment =
    0.11e6f;                       ///< Square metres of mountain that must drain through a cell to make a stream.
constexpr float mostStreams = 40;  ///< On large mountains the threshold rises, to keep to about this many.
constexpr float dryEdgeRise =
    12;  ///< Metres added to ground that should stay dry, so that streams prefer to reach water.

/// The streams that run off placed peaks and ridges, found by flow accumulation over the group's map.
std::vector<Course> mountainStreams(const GroupMap& map, const Settings& settings) {
    FlowGrid flow = map.flow;
    const auto cellArea = static_cast<float>(flow.grid.step * flow.grid.step);
    std::vector<bool> outlets(flow.size());
    Tracing tracing{.drained = std::vector<float>(flow.size()), .widths = settings.rivers};
    float mountains = 0;
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        const GroupMap::Site& site = map.sites[cell];
        outlets[cell] = site.water || !site.passable;
        // Route over heights in which water lies at its surface, and ground that should stay dry is raised.
        if (site.water) flow.heights[cell] = site.water->point.level;
        if (!site.water && (!site.passable || site.keptDry)) flow.heights[cell] += dryEdgeRise;
        tracing.drained[cell] = site.raised ? cellArea : 0;
        mountains += tracing.drained[cell];
    }
    // The square metres that must drain through a cell to start a stream. It is at least 30 cells, however coarse the
    // map. `settings.rivers` scales the width of rivers, and at 0 there are none.
    tracing.riverThreshold = std::max({smallestCatchment, mountains / mostStreams, 30 * cellArea});
    if (mountains < tracing.riverThreshold || settings.rivers == 0) return {};
    // Find which way each cell drains. Then restore the true heights, and total the area that drains through each cell.
    routeFlow(flow, outlets, hashOf(settings.seed, "placed streams"));
    for (CellIndex cell = 0; cell < flow.size(); ++cell) flow.heights[cell] = map.flow.heights[cell];
    accumulate(flow, tracing.drained);
    tracing.waterAt = [&](CellIndex cell) { return map.sites[cell].water; };
    return traceRivers(flow, tracing);
}

}  // namespace

GroupDrainage drainGroup(const Landforms& land) {
    const Settings& settings = *land.context().settings;
    GroupDrainage drainage;
    GroupMap map{land};
    // Where the land's own rivers enter, leave and pass the group. A detour may end only on those that leave.
    const RiverCrossings crossings = findCrossings(land);
    for (const CoursePoint& point : crossings.outside) map.addWater(point, /*takesRivers=*/false);
    for (const CoursePoint& point : crossings.leaving) map.addWater(point, /*takesRivers=*/true);

    std::vector<Course> courses;
    const auto keep = [&](const Course& course) {
        for (const CoursePoint& point : course) map.addWater(point, /*takesRivers=*/true);
        courses.push_back(course);
    };
    for (std::size_t feature = 0; feature < land.footprints().size(); ++feature) {
        const Feature& river = land.footprints()[feature].feature;
        if (river.kind != FeatureKind::river) continue;
        PlacedRiver placed = layRiver(land, river, courses);
        if (!placed.problem.empty()) {
            drainage.problems.emplace_back(feature, placed.problem);
            continue;
        }
        // A river that ends on dry ground is led on to water. If it can reach none, `taper` narrows its last few
        // points.
        const Course onward = placed.endsInWater ? Course{} : detourFrom(map, placed.stretches.back().back());
        if (!placed.endsInWater && onward.empty()) taper(placed.stretches.back());
        for (const Course& stretch : placed.stretches) keep(stretch);
        if (!onward.empty()) keep(onward);
    }
    for (const CoursePoint& entering : crossings.entering) {
        if (const Course detour = detourFrom(map, entering); !detour.empty()) keep(detour);
    }
    for (Course& stream : mountainStreams(map, settings)) courses.push_back(std::move(stream));
    drainage.rivers = CarvedRivers{courses, land, settings.seaLevel};
    return drainage;
}

}  // namespace ridgeline::terrain
