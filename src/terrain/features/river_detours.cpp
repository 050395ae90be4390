#include "terrain/features/river_detours.hpp"

#include <unordered_map>
#include <utility>

#include "core/a_star.hpp"
#include "terrain/drain/carved_rivers.hpp"
#include "terrain/features/placed_rivers.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double finestMapCell = 14;    ///< Metres.
constexpr double mostMapCells = 220;    ///< Along a side.
constexpr int mapPatch = 16;            ///< Cells along the side of a block that is sampled at once.
constexpr float costOfCutting = 0.35f;  ///< For each metre of depth, against 1 for open ground.
constexpr float costOfAvoided = 40;     ///< For crossing a flat or a village, or water that cannot receive the river.

/// The grid of a group's map: at most about `mostMapCells` a side, over the area in which its rivers may be routed.
Grid gridOver(const Landforms& land) {
    Box box = land.footprints().front().reach;
    for (const Footprint& footprint : land.footprints()) box = box.joined(footprint.reach);
    box = box.grown(-double{CarvedRivers::widestValley} + 30);
    // The step changes only in jumps, and cells are fixed in the world, so streams stay still while a feature is
    // dragged.
    double step = finestMapCell;
    while (std::max(box.east - box.west, box.south - box.north) > step * mostMapCells) step *= 1.25;
    const Cell first = cellAt({box.west, box.north}, step);
    const Cell last = cellAt({box.east, box.south}, step);
    return {static_cast<double>(first.i) * step, static_cast<double>(first.j) * step, step,
            static_cast<int>(last.i - first.i) + 3, static_cast<int>(last.j - first.j) + 3};
}

/// The graph for Dijkstra's search. It has no heuristic, since the water that ends it may lie in any direction.
class DetourSearch {
public:
    DetourSearch(const GroupMap& map, const CoursePoint& start)
        : map_(&map), level_(start.level), first_(map.flow.cellOf(start.place)) {
        paths_[first_] = {0, start.level, first_};
        search_.open(0, first_);
    }

    /// The path's cells after the start, in order, or none if no water was reached.
    std::vector<CellIndex> run() {
        std::vector<CellIndex> cells;
        for (CellIndex cell = search_.run(*this).value_or(first_); cell != first_; cell = paths_[cell].from)
            cells.push_back(cell);
        std::ranges::reverse(cells);
        return cells;
    }

    // `close`, `givesUp`, `isGoal` and `expand` are called by AStar::run.
    bool close(CellIndex cell) { return !std::exchange(paths_[cell].done, true); }
    [[nodiscard]] static bool givesUp() { return false; }
    [[nodiscard]] bool isGoal(CellIndex cell) const { return cell != first_ && canReceive(map_->sites[cell]); }

    void expand(CellIndex cell) {
        const PathNode here = paths_[cell];
        map_->flow.forNeighbours(cell, [&](CellIndex other, int di, int dj) {
            const GroupMap::Site& site = map_->sites[other];
            // Water that is too high blocks the path, except in the first few cells, where it is the river's own.
            const bool blocked = site.water && here.cost > 3 && (site.takesRivers || site.water->open);
            if (!canReceive(site) && (!site.passable || blocked)) return;
            const float surface = site.water ? site.water->point.level : map_->flow.heights[other] - riverBankHeight;
            const bool avoided = site.keptDry || (site.water && !canReceive(site));
            // A cell costs more for each metre that it stands above the lowest level that the path has reached so far.
            const float routingCost =
                1 + costOfCutting * std::max(0.0f, surface - here.lowest) + (avoided ? costOfAvoided : 0);
            const float cost = here.cost + routingCost * (di != 0 && dj != 0 ? 1.4142f : 1);
            PathNode& way = paths_[other];
            if (way.done || cost >= way.cost) return;
            way = {cost, std::min(here.lowest, surface), cell};
            search_.open(cost, other);
        });
    }

private:
    struct PathNode {
        float cost = 1e30f;
        float lowest = 0;  ///< The level that the river has fallen to.
        CellIndex from = 0;
        bool done = false;
    };

    /// Whether the river may end here: in water that accepts rivers, and is no higher than the river's start.
    [[nodiscard]] bool canReceive(const GroupMap::Site& site) const {
        return site.water && site.takesRivers && site.water->point.level <= level_;
    }

    const GroupMap* map_;
    float level_;
    CellIndex first_;
    std::unordered_map<CellIndex, PathNode> paths_;
    AStar<float, CellIndex> search_;
};

}  // namespace

GroupMap::GroupMap(const Landforms& land) : flow(gridOver(land)), sites(flow.size()) {
    for (int top = 0; top < flow.grid.rows; top += mapPatch) {
        for (int left = 0; left < flow.grid.columns; left += mapPatch) {
            Points points;
            std::vector<CellIndex> cells;
            for (int j = top; j < std::min(top + mapPatch, flow.grid.rows); ++j) {
                for (int i = left; i < std::min(left + mapPatch, flow.grid.columns); ++i) {
                    cells.push_back(static_cast<CellIndex>(j * flow.grid.columns + i));
                    points.add(flow.placeOf(cells.back()).x, flow.placeOf(cells.back()).z);
                }
            }
            points.seal();
            sampleCells(land, points, cells);
        }
    }
}

/// Fills the heights and sites of `cells`, whose positions are `points`, from the ground as the features reshape it.
void GroupMap::sampleCells(const Landforms& land, const Points& points, std::span<const CellIndex> cells) {
    Landforms::Nearness near = land.nearnessOf(points);
    if (std::ranges::min(near.beyond) >= detourWidth) return;
    const Detail detail{flow.grid.step};
    Samples ground;
    land.context().ground->sample(points, detail, ground);
    land.shapeSlopes(points, detail, near, ground);
    land.shapeLevels(points, near, ground);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        Site& site = sites[cells[i]];
        flow.heights[cells[i]] = ground[Channel::height][i];
        // A river must leave room for its widest valley, and 30 m more, within the ground that the group may change.
        site.passable = near.beyond[i] < detourWidth - CarvedRivers::widestValley - 30;
        // `near.raised` runs from 0 at a mountain's foot to 1 at its top, so this leaves out only the very fringe.
        site.raised = near.raised[i] > 0.02f;
        const bool still = ground[Channel::flowX][i] == 0 && ground[Channel::flowZ][i] == 0;
        // A lake or the sea can receive a river where it is more than 0.2 m deep.
        site.takesRivers = still && ground[Channel::water][i] > ground[Channel::height][i] + 0.2f;
        if (site.takesRivers) site.water = {{flow.placeOf(cells[i]), ground[Channel::water][i]}, true};
        for (std::size_t k = 0; k < near.features.size(); ++k) {
            const Footprint& footprint = land.footprints()[near.features[k]];
            const FeatureKind kind = footprint.feature.kind;
            if (kind == FeatureKind::flat || kind == FeatureKind::village)
                site.keptDry = site.keptDry || near.distances[k][i] < footprint.radius + 45;
        }
    }
}

void GroupMap::addWater(const CoursePoint& point, bool takesRivers) {
    Site& site = sites[flow.cellOf(point.place)];
    if (site.water && site.water->open) return;
    site.water = {point};
    site.takesRivers = takesRivers;
}

Course detourFrom(const GroupMap& map, const CoursePoint& start) {
    const std::vector<CellIndex> cells = DetourSearch{map, start}.run();
    if (cells.empty()) return {};
    Course course{start};
    for (const CellIndex cell : cells)
        course.push_back({map.flow.placeOf(cell), map.flow.heights[cell] - riverBankHeight, start.halfWidth});
    const CoursePoint mouth = map.sites[cells.back()].water.value_or(Waterside{}).point;
    course.back() = {mouth.place, mouth.level, start.halfWidth};
    // The levels so far follow the ground. Replace them by a profile that never rises, between the same two ends.
    gradeCourse(course);
    roundCorners(course);
    roundCorners(course);
    // Resample it along a smooth curve. Its water is held flat over the last metres before the mouth, as many as
    // `levelDistanceBefore` gives for the width of the river that it joins.
    return subdivided(course, levelDistanceBefore(mouth.halfWidth));
}

}  // namespace ridgeline::terrain
