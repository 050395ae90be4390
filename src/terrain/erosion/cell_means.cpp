// Fits and samples the spline of CellMeans. Cells here are those of the imported grid. The spline's control points are
// cached in square tiles, and a tile's apron is the border of extra cells that the filter and the spline read.
#include "terrain/erosion/cell_means.hpp"

#include <cmath>
#include <numeric>

#include "core/assert.hpp"

namespace ridgeline::terrain {
namespace {

/// The inverse of the filter (1, 4, 1) / 6, cut to seven taps.
constexpr std::array<float, 7> inverseFilter{-0.0263f, 0.1244f, -0.4641f, 1.732f, -0.4641f, 0.1244f, -0.0263f};

/// Cells along a side of a tile, of its control points, and of the means that those are filtered from.
constexpr std::size_t cellsInTile = 24;
constexpr std::size_t controlSide = cellsInTile + 2;
constexpr std::size_t meanSide = controlSide + inverseFilter.size() - 1;

/// Filters each row of `meanSide` values into a column of `controlSide`.
std::vector<float> filteredAndTransposed(const std::vector<float>& values) {
    const std::size_t rows = values.size() / meanSide;
    std::vector<float> out(rows * controlSide);
    for (std::size_t j = 0; j < rows; ++j) {
        for (std::size_t i = 0; i < controlSide; ++i)
            out[i * rows + j] =
                std::inner_product(inverseFilter.begin(), inverseFilter.end(), &values[j * meanSide + i], 0.0f);
    }
    return out;
}

/// A quadratic B-spline's weights for the previous cell, this one and the next, at a share of the way across this one.
std::array<float, 3> splineWeights(double share) {
    const auto t = static_cast<float>(share);
    return {0.5f * (1 - t) * (1 - t), 0.5f + t * (1 - t), 0.5f * t * t};
}

}  // namespace

std::vector<float> CellMeans::meansAbout(Cell tile) const {
    RIDGELINE_ASSERT(samples_ >= 1 &&
                     static_cast<std::size_t>(samples_) * static_cast<std::size_t>(samples_) <= blockSize);
    constexpr double apron = (meanSide - cellsInTile) / 2.0;
    const Vector first{static_cast<double>(tile.i) * cellsInTile - apron - 0.5,
                       static_cast<double>(tile.j) * cellsInTile - apron - 0.5};
    const auto samples = static_cast<std::size_t>(samples_);
    const auto offset = [&](std::size_t cell, std::size_t sample) {
        return static_cast<double>(cell) + (static_cast<double>(sample) + 0.5) / samples_;
    };
    std::vector<float> means(meanSide * meanSide);
    Points points;
    Block<float> values;
    // Points for each cell. The field is sampled in blocks that hold whole cells.
    const std::size_t each = samples * samples;
    for (std::size_t begin = 0; begin < means.size(); begin += blockSize / each) {
        const std::size_t end = std::min(means.size(), begin + blockSize / each);
        points.count = 0;
        for (std::size_t cell = begin; cell < end; ++cell) {
            for (std::size_t k = 0; k < each; ++k) {
                const double x = grid_.sample.x + (first.x + offset(cell % meanSide, k % samples)) * grid_.cell.x;
                const double z = grid_.sample.z + (first.z + offset(cell / meanSide, k / samples)) * grid_.cell.z;
                points.add(std::clamp(x, -worldReach, worldReach), std::clamp(z, -worldReach, worldReach));
            }
        }
        points.seal();
        field_(points, values);
        for (std::size_t k = 0; k < points.count; ++k) means[begin + k / each] += values[k] / static_cast<float>(each);
    }
    return means;
}

void CellMeans::sample(const Points& points, Block<float>& out) const {
    // The tile whose control points are in `controls`.
    Cell held{};
    std::shared_ptr<const std::vector<float>> controls;
    for (std::size_t k = 0; k < points.count; ++k) {
        const Vector cells{(points.x[k] - grid_.sample.x) / grid_.cell.x + 0.5,
                           (points.z[k] - grid_.sample.z) / grid_.cell.z + 0.5};
        const Vector whole{std::floor(cells.x), std::floor(cells.z)};
        if (const Cell tile = cellAt(whole, cellsInTile); !controls || tile != held) {
            controls =
                tiles_.getOnce(tile, [&] { return filteredAndTransposed(filteredAndTransposed(meansAbout(tile))); });
            held = tile;
        }
        const auto column = static_cast<std::size_t>(whole.x - static_cast<double>(held.i) * cellsInTile);
        const auto row = static_cast<std::size_t>(whole.z - static_cast<double>(held.j) * cellsInTile);
        const std::array across = splineWeights(cells.x - whole.x);
        const std::array down = splineWeights(cells.z - whole.z);
        out[k] = 0;
        for (std::size_t j = 0; j < 3; ++j)
            out[k] += down[j] * std::inner_product(across.begin(), across.end(),
                                                   &(*controls)[(row + j) * controlSide + column], 0.0f);
    }
}

}  // namespace ridgeline::terrain
