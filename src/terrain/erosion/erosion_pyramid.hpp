// Erosion from the mountain's scale down to 4 m. Each level subdivides the one above, and erodes it further.
//
// A level is a triangular lattice, with 0 the coarsest. It is cached in square tiles, which a Cell names by column and
// row. Tiles are simulated in a window, which is a region of them (its core) and a margin (erosion_lattice.hpp). Its
// parents are the tiles of the level above that it overlaps, and its patches are samples of the uneroded land.
#pragma once

#include <deque>

#include "core/cache.hpp"
#include "terrain/erosion/land_patches.hpp"
#include "terrain/erosion/window_planner.hpp"

namespace ridgeline::terrain {

/// Makes tiles where they are asked for, and keeps a bounded number. It is thread-safe, and threads that want the same
/// tile share the work of its parents and patches.
class ErosionPyramid {
public:
    /// `land` must outlive it. `given` is the grid that the land came in, or nothing for generated land.
    ErosionPyramid(const Settings& settings, const HeightSource& land, const std::optional<GivenGrid>& given);

    using Tiles = std::vector<std::shared_ptr<const ErosionTile>>;

    /// Missing tiles are made first, after their parents and patches. If the caller is going to sample all of
    /// a box, `swept`, then the tiles under it are made in large windows.
    [[nodiscard]] Tiles tiles(int level, std::span<const Cell> cells, const std::optional<Box>& swept) const;
    [[nodiscard]] const LatticeWarp& warp() const { return warp_; }

    /// The share of the land's own shape that is kept, with erosion added to it. The lattice replaces the rest.
    [[nodiscard]] float originalShapeShare() const { return contextOf(0).originalShapeShare(); }

    /// The coarsest level that changes the ground. On imported land, coarser levels only accumulate drainage.
    [[nodiscard]] int firstLevel() const;

private:
    using Patches = std::vector<std::shared_ptr<const LandPatch>>;

    struct Level {
        explicit Level(int level);

        Cache<ErosionTile> tiles;
        WindowPlanner planner;
    };

    /// It has no window yet.
    [[nodiscard]] WindowContext contextOf(int level) const {
        return {.settings = &settings_, .beds = &beds_, .importedSpacing = importedSpacing_, .level = level};
    }
    /// The missing tiles under a box that could share a window with `tile`.
    [[nodiscard]] std::vector<Cell> missingUnder(const Box& box, int level, Cell tile) const;
    [[nodiscard]] Tiles simulate(int level, const TileRegion& core, const Tiles& parents, const Patches& patches) const;

    Settings settings_;
    float importedSpacing_;  ///< Metres between the samples of imported land, or 0 for generated land.
    RockBeds beds_;
    LatticeWarp warp_;
    LandPatches patches_;
    std::deque<Level> levels_;
};

}  // namespace ridgeline::terrain
