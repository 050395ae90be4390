#include "terrain/features/river_detours.hpp"

#include <utility>

#include "core/a_star.hpp"
#include "terrain/features/placed_rivers.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float costOfCutting = 0.35f;  ///< For each metre of depth, against 1 for open ground.
constexpr float costOfAvoided = 40;     ///< For crossing a flat or a village, or water that cannot receive the river.

/// The graph for Dijkstra's search. It has no heuristic, since the water that ends it may lie in any direction.
class DetourSearch {
public:
    using RowAndColumn = std::pair<std::int64_t, std::int64_t>;

    DetourSearch(GroupMap& map, const CoursePoint& start, Detour detour)
        : map_(&map),
          level_(start.level),
          // A larger river cuts deeper.
          deepestCut_(detour == Detour::lastResort ? std::min(10 + 4 * start.halfWidth, 50.0f) : 1e9f),
          isLastResort_(detour == Detour::lastResort),
          first_{map.cellOf(start.place).j, map.cellOf(start.place).i} {
        paths_[first_] = {0, start.level, first_};
        search_.open(0, first_);
    }

    /// The path's cells after the start, in order, or none if no water was reached.
    std::vector<Cell> run() {
        std::vector<Cell> cells;
        for (RowAndColumn node = search_.run(*this).value_or(first_); node != first_; node = paths_[node].from)
            cells.push_back(cellOf(node));
        std::ranges::reverse(cells);
        return cells;
    }

    // `close`, `givesUp`, `isGoal` and `expand` are called by AStar::run.
    bool close(RowAndColumn node) { return !std::exchange(paths_[node].done, true); }
    [[nodiscard]] bool givesUp() const { return paths_.size() > (isLastResort_ ? 12'000U : 60'000U); }
    [[nodiscard]] bool isGoal(RowAndColumn node) const { return node != first_ && canReceive(map_->at(cellOf(node))); }

    void expand(RowAndColumn node) {
        const PathNode here = paths_[node];
        for (int dj = -1; dj <= 1; ++dj) {
            for (int di = -1; di <= 1; ++di) {
                if (di != 0 || dj != 0) tryStep(node, here, di, dj);
            }
        }
    }

private:
    struct PathNode {
        float cost = 1e30f;
        float lowest = 0;  ///< The level that the river has fallen to.
        RowAndColumn from{};
        bool done = false;
    };

    [[nodiscard]] static Cell cellOf(RowAndColumn node) { return {node.second, node.first}; }

    /// Whether the river may end here: in water that accepts rivers, and is no higher than the river's start.
    [[nodiscard]] bool canReceive(const GroupMap::Site& site) const {
        return site.water && site.takesRivers && site.water->point.level <= level_;
    }

    /// Whether the path may go on through a cell in which it cannot end.
    [[nodiscard]] bool mayCross(const GroupMap::Site& site, const PathNode& from, Cell cell) const {
        // Water that is too high blocks the path, except in the first few cells, where it is the river's own.
        const bool isUnderWay = from.cost > (isLastResort_ ? 7 : 3);
        if (!isLastResort_)
            return site.isPassable() && !(site.water && isUnderWay && (site.takesRivers || site.water->open));
        if (site.beyond >= farthestLastResort || site.water || site.height - from.lowest > deepestCut_) return false;
        const auto holdsHigherWater = [&](Cell other) {
            const std::optional<Waterside>& water = map_->at(other).water;
            return water && water->point.level > level_ && (water->open || isUnderWay);
        };
        return std::ranges::none_of(
            std::array<Cell, 4>{
                {{cell.i - 1, cell.j}, {cell.i + 1, cell.j}, {cell.i, cell.j - 1}, {cell.i, cell.j + 1}}},
            holdsHigherWater);
    }

    void tryStep(RowAndColumn node, const PathNode& here, int di, int dj) {
        const RowAndColumn other{node.first + dj, node.second + di};
        const GroupMap::Site& site = map_->at(cellOf(other));
        if (!canReceive(site) && !mayCross(site, here, cellOf(other))) return;
        const float surface = site.water ? site.water->point.level : site.height - riverBankHeight;
        const bool avoided = site.keptDry || (site.water && !canReceive(site));
        // A cell costs more for each metre that it stands above the lowest level that the path has reached so far.
        const float routingCost =
            1 + costOfCutting * std::max(0.0f, surface - here.lowest) + (avoided ? costOfAvoided : 0);
        // On even ground the cheapest way is straight, so patches of cheaper and dearer ground make it wander.
        const float patchCost = isLastResort_ ? 3 * unitFloat(hashOf(0, other.second >> 1, other.first >> 1)) : 0;
        const float cost = here.cost + (routingCost + patchCost) * (di != 0 && dj != 0 ? 1.4142f : 1);
        PathNode& way = paths_[other];
        if (way.done || cost >= way.cost) return;
        way = {cost, std::min(here.lowest, surface), node};
        search_.open(cost, other);
    }

    GroupMap* map_;
    float level_;
    float deepestCut_;  ///< Metres.
    bool isLastResort_;
    RowAndColumn first_;
    std::map<RowAndColumn, PathNode> paths_;
    AStar<float, RowAndColumn> search_;
};

}  // namespace

Course detourFrom(GroupMap& map, const CoursePoint& start, Detour detour) {
    const std::vector<Cell> cells = DetourSearch{map, start, detour}.run();
    if (cells.empty()) return {};
    Course course{start};
    for (const Cell cell : cells)
        course.push_back({map.placeOf(cell), map.at(cell).height - riverBankHeight, start.halfWidth});
    const CoursePoint mouth = map.at(cells.back()).water.value_or(Waterside{}).point;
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
