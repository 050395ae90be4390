// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/reshape/fast_sweeping.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/reshape/fast_sweeping.cpp"
#include <hwy/foreach_target.h>

#include "core/assert.hpp"
#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

/// Lowers `lanes` nodes of a row to what the three nodes before each allow. `before` is the same place in the last row.
HWY_INLINE void limitFromRowBefore(float* heights, const float* before, const float* rises) {
    constexpr float diagonal = 1.41421356f;
    const Floats rise = load(rises);
    const Floats straight = load(before);
    const Floats corner = min(load(before - 1), load(before + 1));
    // The slope's part across the sweep is known from the row before. What is left of it runs along the sweep.
    const Floats across = clamp(straight - corner, 0.0f, rise * (1 / diagonal));
    const Floats limit = min(straight + sqrt(rise * rise - across * across), corner + rise * diagonal);
    store(min(load(heights), limit), heights);
}

/// Sweeps down a grid and back up it. Its first and last columns are only read.
void sweepDownAndUp(float* heights, const float* rises, int columns, int rows) {
    constexpr auto width = static_cast<std::ptrdiff_t>(lanes);
    const std::ptrdiff_t stride = columns;
    for (const int way : {1, -1}) {
        for (int j = way > 0 ? 1 : rows - 2; j >= 0 && j < rows; j += way) {
            // The last vector overlaps the one before it, which changes nothing, since the step is idempotent.
            for (std::ptrdiff_t i = 1; i < stride - 1; i += width) {
                const std::ptrdiff_t node = j * stride + std::min(i, stride - 1 - width);
                limitFromRowBefore(heights + node, heights + node - way * stride, rises + node);
            }
        }
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain::reshape {
namespace {

constexpr auto sweepKernel = RIDGELINE_KERNEL(sweepDownAndUp);

/// Rows that are swept from side to side together. They are transposed into a buffer that fits in the cache.
constexpr int bandRows = 64;

/// Copies `rows` rows of a field, from `firstRow` on, into the columns of `band`.
void transposeRows(const Field& field, int firstRow, int rows, std::vector<float>& band) {
    constexpr int tile = 16;
    for (int left = 0; left < field.columns; left += tile) {
        const int right = std::min(left + tile, field.columns);
        for (int j = 0; j < rows; ++j) {
            const float* row = &field.values[field.index(0, firstRow + j)];
            float* column = band.data() + j;
            for (std::ptrdiff_t i = left; i < right; ++i) column[i * rows] = row[i];
        }
    }
}

/// The reverse of `transposeRows`.
void restoreRows(const std::vector<float>& band, int firstRow, int rows, Field& field) {
    constexpr int tile = 16;
    for (int left = 0; left < field.columns; left += tile) {
        const int right = std::min(left + tile, field.columns);
        for (int j = 0; j < rows; ++j) {
            float* row = &field.values[field.index(0, firstRow + j)];
            const float* column = band.data() + j;
            for (std::ptrdiff_t i = left; i < right; ++i) row[i] = column[i * rows];
        }
    }
}

}  // namespace

void limitSlopes(Field& heights, const Field& rises, int rounds) {
    RIDGELINE_ASSERT(heights.columns == rises.columns && heights.rows == rises.rows);
    RIDGELINE_ASSERT(std::min(heights.columns, heights.rows) >= fewestNodes);
    // A band has a row more on each side, which it only reads.
    const int rows = std::min(bandRows + 2, heights.rows);
    std::vector<float> bandHeights(heights.index(0, rows));
    std::vector<float> bandRises(bandHeights.size());
    for (int round = 0; round < rounds; ++round) {
        sweepKernel(heights.values.data(), rises.values.data(), heights.columns, heights.rows);
        for (int top = 0; top < heights.rows - 2; top += bandRows) {
            const int firstRow = std::min(top, heights.rows - rows);
            transposeRows(heights, firstRow, rows, bandHeights);
            transposeRows(rises, firstRow, rows, bandRises);
            sweepKernel(bandHeights.data(), bandRises.data(), rows, heights.columns);
            restoreRows(bandHeights, firstRow, rows, heights);
        }
    }
}

Field distancesFrom(Field seeds) {
    limitSlopes(seeds, Field{seeds.columns, seeds.rows, 1}, /*rounds=*/2);
    // No sweep reaches the corners.
    for (const int j : {0, seeds.rows - 1}) {
        for (const int i : {0, seeds.columns - 1}) {
            float& corner = seeds.values[seeds.index(i, j)];
            corner = std::min(corner, seeds.values[seeds.index(i == 0 ? 1 : i - 1, j)] + 1);
        }
    }
    return seeds;
}

}  // namespace ridgeline::terrain::reshape
#endif
