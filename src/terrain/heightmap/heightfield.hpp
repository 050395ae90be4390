// An imported grid of heights, and its place in the world.
//
// A "level" is a mip level: level 0 is the grid itself, and each one after it has half the resolution. The finest
// levels of a very large grid are read in pages (paged_levels.hpp). A void is a sample with no height.
#pragma once

#include "terrain/heightmap/paged_levels.hpp"

namespace ridgeline::terrain {

/// A grid of heights in metres, as a smooth surface at every level of detail. Once it is placed, it is immutable.
class Heightfield {
public:
    struct Cell {
        double east = 1;  ///< Metres from one column to the next.
        double south = 1;
    };

    struct Point {
        float height;
        float slope;  ///< Rise over run, smoothed.
    };

    /// `grid` has no voids. `step` is the metres that its heights were rounded to, or 0.
    Heightfield(HeightGrid grid, Cell cell, float step);

    /// For a grid that is too large to hold. The overview has no voids.
    Heightfield(std::shared_ptr<const GridSource> source, Overview overview, Cell cell);

    /// Centres the grid on `middle`, and sets its cell size. The digest does not change.
    void place(Vector middle, Cell cell);

    /// The finest level that is held whole.
    [[nodiscard]] const HeightGrid& grid() const { return levels_.front(); }
    /// A copy of it whose steps, from the rounding of its heights, are turned to slopes. Nothing, if it has none.
    [[nodiscard]] std::optional<HeightGrid> withSmoothedSteps() const;
    [[nodiscard]] Cell cell() const { return cell_; }
    [[nodiscard]] Box extent() const;
    [[nodiscard]] HeightRange range() const { return range_; }
    [[nodiscard]] float highestOnEdge() const { return highestOnEdge_; }

    /// Whether much of it lies at exactly 0, as the sea does in a survey of the land.
    [[nodiscard]] bool hasFlatSea() const { return hasFlatSea_; }

    /// A hash of the heights and the original cell size. It is the same on every machine.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    /// Bicubic interpolation of mip level `level`. Level 0 passes through every sample, and never overshoots the four
    /// about a place. `stepSmoothing`, from 0 to 1, is how far the steps of rounded heights are turned to slopes. A
    /// place outside the grid is clamped to its edge.
    [[nodiscard]] Point at(double x, double z, int level, float stepSmoothing) const;

private:
    /// Keeps `grid`, and each halving of it down to 2 by 2.
    void addLevels(HeightGrid grid);

    int columns_;
    int rows_;
    int firstLevel_ = 0;  ///< The mip level of `levels_[0]`. Finer ones are paged.
    std::vector<HeightGrid> levels_;
    std::unique_ptr<const PagedLevels> pages_;
    std::vector<std::int8_t> stepCorrections_;  ///< They turn rounded heights to slopes. Empty if no steps show.
    float metresPerCorrectionUnit_ = 0;         ///< Metres for each unit of `stepCorrections_`.
    Cell cell_;
    Vector middle_;
    HeightRange range_;
    float highestOnEdge_ = 0;
    bool hasFlatSea_ = false;
    std::uint64_t digest_ = 0;
};

}  // namespace ridgeline::terrain
