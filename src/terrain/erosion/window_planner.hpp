// Chooses the window in which a missing tile of one level is simulated (erosion_lattice.hpp).
//
// A window's margin is wasted work, so a large window costs least for each tile. But a lone height needs only a few
// tiles. So small windows are used at first, and a whole page, which is a square of tiles, is made once they have cost
// about as much as it would. That is the ski rental rule (Karlin, Manasse, Rudolph and Sleator, "Competitive Snoopy
// Caching", 1988). Like a file's read-ahead, it goes straight to a page whose neighbours have been filled.
// The choice changes only the speed: a tile has the same bits in any window.
#pragma once

#include <condition_variable>
#include <functional>
#include <span>

#include "core/cache.hpp"
#include "terrain/erosion/tile_region.hpp"

namespace ridgeline::terrain {

/// It is thread-safe, and keeps threads from simulating the same tiles at once.
class WindowPlanner {
public:
    explicit WindowPlanner(int level) : level_(level) {}

    using TileTest = std::function<bool(Cell)>;

    /// Returns the core of a window that holds `tile`. `wanted` are the missing tiles that the caller will need.
    [[nodiscard]] TileRegion plan(Cell tile, std::span<const Cell> wanted, const TileTest& isMissing) const;

    /// Whether another thread is simulating a tile.
    [[nodiscard]] bool isBusy(Cell tile) const;

    /// Runs `simulate`, unless another thread is working on some of `core`. Then it only waits for that to end.
    void runAlone(const TileRegion& core, const std::function<void()>& simulate) const;

private:
    /// What windows have cost in one page, in tiles simulated.
    using Spent = std::atomic<int>;

    [[nodiscard]] int spentIn(Cell page) const;
    [[nodiscard]] bool isWorthWholePage(Cell page, int nextCost) const;
    void charge(const TileRegion& core) const;

    int level_;
    Cache<std::unique_ptr<Spent>> spent_{512};
    mutable std::mutex mutex_;
    mutable std::condition_variable finished_;
    mutable std::list<TileRegion> busy_;
};

}  // namespace ridgeline::terrain
