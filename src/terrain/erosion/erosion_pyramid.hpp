// Erosion from the mountain's scale down to 4 m. Each level subdivides the one above, and erodes it further.
//
// A level is a triangular lattice, with 0 the coarsest. It is cached in square tiles, and `cell` names a tile by its
// column and row. A tile is simulated in a window, which is the tile and a margin (erosion_lattice.hpp). Its parents
// are the tiles of the level above that the window overlaps, and its patches are samples of the uneroded land.
#pragma once

#include <deque>

#include "core/cache.hpp"
#include "terrain/erosion/land_patches.hpp"

namespace ridgeline::terrain {

/// Makes tiles where they are asked for, and keeps a bounded number. It is thread-safe, and threads that want the same
/// tile share the work of its parents and patches.
class ErosionPyramid {
public:
    /// `land` must outlive it. `given` is the grid that the land came in, or nothing for generated land.
    ErosionPyramid(const Settings& settings, const HeightSource& land, const std::optional<GivenGrid>& given);

    /// The erosion result for the tile at `cell`, computed on first use.
    [[nodiscard]] std::shared_ptr<const ErodedSurface> surface(int level, Cell cell) const;
    [[nodiscard]] const LatticeWarp& warp() const { return warp_; }

    /// The share of the land's own shape that is kept, with erosion added to it. The lattice replaces the rest.
    [[nodiscard]] float originalShapeShare() const { return contextOf(0, {}).originalShapeShare(); }

    /// The coarsest level that changes the ground. On imported land, coarser levels only accumulate drainage.
    [[nodiscard]] int firstLevel() const;

private:
    using Parents = std::vector<std::shared_ptr<const ErosionTile>>;
    using Patches = std::vector<std::shared_ptr<const LandPatch>>;

    [[nodiscard]] WindowContext contextOf(int level, Cell cell) const {
        return {.settings = &settings_,
                .beds = &beds_,
                .importedSpacing = importedSpacing_,
                .level = level,
                .corner = windowCorner(cell)};
    }
    /// The cached tile. A missing one is made after its parent tiles and land patches.
    [[nodiscard]] std::shared_ptr<const ErosionTile> tile(int level, Cell cell, IfBusy ifBusy) const;
    [[nodiscard]] ErosionTile makeTile(int level, Cell cell, const Parents& parents, const Patches& patches) const;

    Settings settings_;
    float importedSpacing_;  ///< Metres between the samples of imported land, or 0 for generated land.
    RockBeds beds_;
    LatticeWarp warp_;
    LandPatches patches_;
    std::deque<Cache<ErosionTile>> tiles_;  ///< For each level.
    std::deque<Cache<ErodedSurface>> surfaces_;
};

}  // namespace ridgeline::terrain
