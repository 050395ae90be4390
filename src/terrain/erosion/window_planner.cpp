#include "terrain/erosion/window_planner.hpp"

namespace ridgeline::terrain {
namespace {

constexpr int pageSide = 6;  ///< Tiles.

/// The tiles that a window simulates, with its margin.
constexpr int wholePageCost = (pageSide + 2) * (pageSide + 2);
int costOf(const TileRegion& core) { return static_cast<int>(core.withMargin().count()); }

Cell pageOf(Cell tile) {
    const auto down = [](std::int64_t index) { return (index >= 0 ? index : index - (pageSide - 1)) / pageSide; };
    return {down(tile.i), down(tile.j)};
}

/// `tile`, with those of `others` that pass a test.
template <class Test>
TileRegion regionOf(Cell tile, std::span<const Cell> others, const Test& passes) {
    TileRegion region{tile, tile};
    for (const Cell other : others) {
        if (!region.holds(other) && passes(other)) region.add(other);
    }
    return region;
}

}  // namespace

int WindowPlanner::spentIn(Cell page) const {
    const auto spent = spent_.find(page);
    return spent ? (*spent)->load() : 0;
}

bool WindowPlanner::isWorthWholePage(Cell page, int nextCost) const {
    // On a level that samples the land, tiles that are never used cost more than margins that are simulated twice.
    const int limit = level_ <= lastSampledLevel ? wholePageCost * 3 / 2 : wholePageCost;
    if (spentIn(page) + nextCost > limit) return true;
    constexpr int neighboursInSweep = 3;
    constexpr int spentInFullPage = pageSide * pageSide * 5 / 4;
    const std::vector<Cell> around = TileRegion{page, page}.withMargin().tiles();
    return std::ranges::count_if(around, [&](Cell each) { return spentIn(each) >= spentInFullPage; }) >=
           neighboursInSweep;
}

TileRegion WindowPlanner::plan(Cell tile, std::span<const Cell> wanted, const TileTest& isMissing) const {
    TileRegion core = regionOf(tile, wanted, [](Cell /*other*/) { return true; });
    if (!core.fitsWindow()) {
        const TileRegion square = TileRegion::alignedAbout(tile, widestCore);
        core = regionOf(tile, wanted, [&](Cell other) { return square.holds(other); });
    }
    // A window of this many tiles wastes little more than a page's does.
    constexpr std::size_t largeEnough = 20;
    if (core.count() >= largeEnough || !isWorthWholePage(pageOf(tile), costOf(core))) return core;
    return regionOf(tile, TileRegion::alignedAbout(tile, pageSide).tiles(), isMissing);
}

/// Shares a window's cost among the pages that its tiles lie in.
void WindowPlanner::charge(const TileRegion& core) const {
    const std::vector<Cell> tiles = core.tiles();
    const int cost = costOf(core);
    for (const Cell page : TileRegion{pageOf(core.first()), pageOf(core.last())}.tiles()) {
        const auto within = std::ranges::count(tiles, page, pageOf);
        if (within == 0) continue;
        const auto share = static_cast<int>(within * cost / std::ssize(tiles));
        **spent_.get(page, [] { return std::make_unique<Spent>(0); }) += share;
    }
}

bool WindowPlanner::isBusy(Cell tile) const {
    const std::scoped_lock lock{mutex_};
    return std::ranges::any_of(busy_, [&](const TileRegion& other) { return other.holds(tile); });
}

void WindowPlanner::runAlone(const TileRegion& core, const std::function<void()>& simulate) const {
    const auto isFree = [&] {
        return std::ranges::none_of(busy_, [&](const TileRegion& other) { return other.overlaps(core); });
    };
    std::unique_lock lock{mutex_};
    if (!isFree()) return finished_.wait(lock, isFree);
    const auto entry = busy_.insert(busy_.end(), core);
    lock.unlock();
    // A scope guard, which frees the tiles and wakes those waiting even if `simulate` throws.
    const auto release = [&](const WindowPlanner* /*self*/) {
        const std::scoped_lock relock{mutex_};
        busy_.erase(entry);
        finished_.notify_all();
    };
    const std::unique_ptr<const WindowPlanner, decltype(release)> claim{this, release};
    simulate();
    charge(core);
}

}  // namespace ridgeline::terrain
