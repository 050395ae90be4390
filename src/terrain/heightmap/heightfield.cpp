#include "terrain/heightmap/heightfield.hpp"

#include <bit>
#include <cmath>

#include "core/hash.hpp"

namespace ridgeline::terrain {
namespace {

using Four = std::array<float, 4>;

/// The slope at a sample, from the rises before and after it: Catmull and Rom's where they agree, easing to level at a
/// crest or beside a flat. That keeps within Fritsch and Carlson's bound, so a cliff does not ring.
float tangent(float before, float after) {
    const float sum = before + after;
    const float product = before * after;
    const float agreement = 2 * (product + std::abs(product)) / (sum * sum + 1e-20f);
    return 0.5f * sum * agreement * agreement * (3 - 2 * agreement);
}

/// The cubic Hermite curve from `b` (t = 0) to `c` (t = 1), whose tangents come from the neighbours `a` and `d`.
float hermite(float a, float b, float c, float d, float t) {
    const float rest = 1 - t;
    const float eased = t * t * (3 - 2 * t);
    return b * (1 - eased) + c * eased + t * rest * (tangent(b - a, c - b) * rest - tangent(c - b, d - c) * t);
}

struct GridPosition {
    int sample;
    float share;  ///< Of the way to the next.
};

/// Locates a position, in metres from the middle of `count` samples, among the samples of mip level `level`.
GridPosition locateOnAxis(double metres, double cell, int count, int level) {
    // Round to 2^-24 of a cell, so that a position meant to be on a sample lands exactly on it.
    constexpr double grain = 1 << 24;
    const double index = std::clamp(metres / cell + (count - 1) / 2.0, 0.0, count - 1.0);
    const auto grains = static_cast<std::int64_t>(index * grain + 0.5) >> level;  // NOLINT(*-incorrect-roundings)
    return {static_cast<int>(grains >> 24), static_cast<float>(grains & 0xffffff) * static_cast<float>(1 / grain)};
}

/// The greatest height on the grid's border.
float highestOnBorder(const HeightGrid& grid) {
    float highest = grid.values.front();
    for (int k = 0; k < std::max(grid.columns, grid.rows); ++k) {
        for (const std::size_t index :
             {grid.nearest(k, 0), grid.nearest(k, grid.rows), grid.nearest(0, k), grid.nearest(grid.columns, k)})
            highest = std::max(highest, grid.values[index]);
    }
    return highest;
}

std::uint64_t digestOf(const HeightGrid& grid, Heightfield::Cell cell) {
    std::uint64_t sum = hashOf(hashOf(0, grid.columns, grid.rows), std::bit_cast<std::int64_t>(cell.east),
                               std::bit_cast<std::int64_t>(cell.south));
    for (const float value : grid.values)
        sum = (std::rotl(sum, 23) ^ std::bit_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15U;
    return mixBits(sum);
}

}  // namespace

Heightfield::Heightfield(HeightGrid grid, Cell cell, float step)
    : columns_(grid.columns),
      rows_(grid.rows),
      cell_(cell),
      highestOnEdge_(highestOnBorder(grid)),
      digest_(digestOf(grid, cell)) {
    const auto [low, high] = std::ranges::minmax(grid.values);
    range_ = {low, high};
    // It has a flat sea if more than 1 sample in 200 is exactly 0.
    hasFlatSea_ = std::ranges::count(grid.values, 0.0f) * 200 > std::ssize(grid.values);
    // Smooth the steps only if they would show: there are under 1024 of them, or each is over 5% of a cell.
    if (step > 0 && (high - low < 1024 * step || double{step} > 0.05 * std::min(cell.east, cell.south))) {
        stepCorrections_ = terraceCorrections(grid, step);
        metresPerCorrectionUnit_ = step / correctionUnitsPerStep;
    }
    addLevels(std::move(grid));
}

Heightfield::Heightfield(std::shared_ptr<const GridSource> source, Overview overview, Cell cell)
    : columns_(source->columns()),
      rows_(source->rows()),
      firstLevel_(overview.level),
      cell_(cell),
      range_{std::min(overview.range.low, std::ranges::min(overview.grid.values)), overview.range.high},
      highestOnEdge_(highestOnBorder(overview.grid)),
      hasFlatSea_(overview.zeros * 200 > std::int64_t{columns_} * rows_),
      digest_(mixBits(digestOf(overview.grid, cell) + overview.digest)) {
    addLevels(std::move(overview.grid));
    pages_ = std::make_unique<const PagedLevels>(std::move(source), firstLevel_, levels_.front());
}

void Heightfield::addLevels(HeightGrid grid) {
    levels_.push_back(std::move(grid));
    while (levels_.back().columns > 2 || levels_.back().rows > 2) levels_.push_back(levels_.back().halved());
}

void Heightfield::place(Vector middle, Cell cell) {
    middle_ = middle;
    cell_ = cell;
}

std::optional<HeightGrid> Heightfield::withSmoothedSteps() const {
    if (stepCorrections_.empty()) return std::nullopt;
    HeightGrid smoothed = grid();
    for (std::size_t i = 0; i < stepCorrections_.size(); ++i)
        smoothed.values[i] += metresPerCorrectionUnit_ * static_cast<float>(stepCorrections_[i]);
    return smoothed;
}

Box Heightfield::extent() const {
    const double east = (columns_ - 1) * cell_.east / 2;
    const double south = (rows_ - 1) * cell_.south / 2;
    return {middle_.x - east, middle_.z - south, middle_.x + east, middle_.z + south};
}

Heightfield::Point Heightfield::at(double x, double z, int level, float stepSmoothing) const {
    level = std::min(level, firstLevel_ + static_cast<int>(levels_.size()) - 1);
    GridPosition east = locateOnAxis(x - middle_.x, cell_.east, columns_, level);
    GridPosition south = locateOnAxis(z - middle_.z, cell_.south, rows_, level);
    std::shared_ptr<const HeightGrid> page;
    if (level < firstLevel_) {
        page = pages_->pageAt(level, east.sample, south.sample);
        // Convert to indices within the page, which has a border of one sample before its own.
        east.sample = east.sample % PagedLevels::pageSide + 1;
        south.sample = south.sample % PagedLevels::pageSide + 1;
    }
    const HeightGrid& samples = page ? *page : levels_[static_cast<std::size_t>(level - firstLevel_)];
    const float correctionScale = level == 0 ? metresPerCorrectionUnit_ * stepSmoothing : 0;
    std::array<Four, 4> heights{};  // By column, then row.
    for (std::size_t i = 0; i < 4; ++i) {
        for (std::size_t j = 0; j < 4; ++j) {
            const std::size_t index =
                samples.nearest(east.sample + static_cast<int>(i) - 1, south.sample + static_cast<int>(j) - 1);
            heights[i][j] = samples.values[index];
            if (correctionScale > 0) heights[i][j] += correctionScale * static_cast<float>(stepCorrections_[index]);
        }
    }
    Four rows{};
    Four rises{};
    for (std::size_t j = 0; j < 4; ++j) {
        rows[j] = hermite(heights[0][j], heights[1][j], heights[2][j], heights[3][j], east.share);
        rises[j] = (heights[2][j] - heights[0][j]) * (1 - east.share) + (heights[3][j] - heights[1][j]) * east.share;
    }
    const auto [low, high] = std::minmax({heights[1][1], heights[1][2], heights[2][1], heights[2][2]});
    const auto span = static_cast<double>(2 << level);
    const float slopeX =
        (rises[1] * (1 - south.share) + rises[2] * south.share) / static_cast<float>(span * cell_.east);
    const float slopeZ = ((rows[2] - rows[0]) * (1 - south.share) + (rows[3] - rows[1]) * south.share) /
                         static_cast<float>(span * cell_.south);
    return {std::clamp(hermite(rows[0], rows[1], rows[2], rows[3], south.share), low, high),
            std::sqrt(slopeX * slopeX + slopeZ * slopeZ)};
}

}  // namespace ridgeline::terrain
