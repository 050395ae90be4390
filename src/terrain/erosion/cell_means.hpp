// The mean change that erosion makes to each cell of an imported land. Subtracting it leaves only the finer detail.
#pragma once

#include <functional>

#include "core/cache.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// A smooth surface that has the same mean as some field over each cell of a grid. It is thread-safe.
///
/// It is a quadratic B-spline. A spline's cell means are its control points filtered by (1, 4, 1) / 6, so the control
/// points are found with a short inverse filter, which is right to within a hundredth.
/// Unser, "Splines: A Perfect Fit for Signal and Image Processing" (1999).
class CellMeans {
public:
    using Field = std::function<void(const Points& points, Block<float>& out)>;

    /// Each cell's mean is taken from `samples` by `samples` points.
    CellMeans(const GivenGrid& grid, int samples, Field field)
        : grid_(grid), samples_(samples), field_(std::move(field)), tiles_(256) {}

    void sample(const Points& points, Block<float>& out) const;

private:
    /// The field's mean over each cell of a tile and of the border that the filter needs, in rows.
    [[nodiscard]] std::vector<float> meansAbout(Cell tile) const;

    GivenGrid grid_;
    int samples_;
    Field field_;
    Cache<std::vector<float>> tiles_;  ///< Control points.
};

}  // namespace ridgeline::terrain
