// Perlin and value fBm on a grid. A column is hashed only where it crosses a row of the lattice, which leaves four
// multiplications and four additions a sample in each octave.
//
// fBm is a weighted sum of octaves, which are layers of noise. Highway compiles this file once for each SIMD
// instruction set, and a vector holds `lanes` values. A band is a run of the grid's rows, and a strip is one or two
// vectors of a band's columns. The rows of `out` start `stride` values apart.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/separable.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>

#include "core/assert.hpp"
#include "noise/copy_row.hpp"
#include "noise/lattice-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

constexpr std::size_t bandRows = 80;  ///< Rows of the grid that are worked on at once.

/// What one octave needs to know about each row of a band.
struct RowTable {
    std::array<std::uint32_t, bandRows> cell;
    std::array<float, bandRows> northWeight;
    std::array<float, bandRows> southWeight;
    std::array<float, bandRows> northRamp;
    std::array<float, bandRows> southRamp;
};

using Band = noise::PerOctave<RowTable>;

/// A vector of positions along one side of the grid, on every octave's lattice.
HWY_INLINE void positionsOnEachOctave(const noise::Octaves& octaves, const noise::AxisShifts& shifts,
                                      const double* places, Axis* out) {
    const WideDoubles position = loadWide(places);
    for (std::size_t k = 0; k < octaves.count; ++k) {
        out[k] = k > 0 && octaves.doubling ? doubled(out[k - 1], shifts, k)
                                           : toFixedPoint(position * wide(octaves.frequency[k]), shifts, k);
    }
}

/// Fills `band` with every octave's lattice cell and interpolation weights for `rows` rows, whose z are `places`.
void fillRowTables(const noise::Octaves& octaves, const double* places, std::size_t rows, Band& band) {
    noise::PerOctave<Axis> z;
    for (std::size_t j = 0; j < rows; j += lanes) {
        positionsOnEachOctave(octaves, octaves.z, places + j, z.data());
        for (std::size_t k = 0; k < octaves.count; ++k) {
            const RowTerms terms = rowTerms(z[k], octaves.weight[k]);
            store(z[k].cell, &band[k].cell[j]);
            store(terms.northWeight, &band[k].northWeight[j]);
            store(terms.southWeight, &band[k].southWeight[j]);
            store(terms.northRamp, &band[k].northRamp[j]);
            store(terms.southRamp, &band[k].southRamp[j]);
        }
    }
}

/// Adds one octave to a strip `Width` vectors wide.
template <NoiseKind Kind, std::size_t Width>
HWY_INLINE void addOctave(const std::array<ColumnTerms, Width>& columns, const RowTable& table, std::size_t rows,
                          float* sums) {
    std::array<LatticeRow, Width> north;
    std::array<LatticeRow, Width> south{};
    // A lattice row is computed once for all the grid's rows in its cell, and is reused as the next cell's north side.
    std::uint32_t southCell = table.cell[0] + 1;
    for (std::size_t j = 0; j < rows;) {
        const std::uint32_t cell = table.cell[j];
        for (std::size_t w = 0; w < Width; ++w) {
            north[w] = cell == southCell ? south[w] : latticeRow<Kind>(columns[w], words(cell * primeZ));
            south[w] = latticeRow<Kind>(columns[w], words((cell + 1) * primeZ));
        }
        southCell = cell + 1;
        for (; j < rows && table.cell[j] == cell; ++j) {
            const RowTerms row{table.northWeight[j], table.southWeight[j], table.northRamp[j], table.southRamp[j]};
            for (std::size_t w = 0; w < Width; ++w) {
                float* sum = sums + (j * Width + w) * lanes;
                store(load(sum) + betweenRows<Kind>(north[w], south[w], row), sum);
            }
        }
    }
}

/// Sums all octaves over one band's rows, for the first `Width` vectors of the columns `places`. It writes no column
/// past the end of `places`.
template <NoiseKind Kind, std::size_t Width>
HWY_NOINLINE void fillStrip(const noise::Octaves& octaves, std::span<const double> places, const Band& band,
                            std::size_t rows, float* out, std::size_t stride) {
    constexpr std::size_t span = Width * lanes;
    std::array<noise::PerOctave<Axis>, Width> x;
    for (std::size_t w = 0; w < Width; ++w) {
        positionsOnEachOctave(octaves, octaves.x, &places[w * lanes], x[w].data());
    }
    alignas(64) std::array<float, bandRows * span> sums;
    std::fill_n(sums.begin(), rows * span, 0.0f);
    for (std::size_t k = 0; k < octaves.count; ++k) {
        std::array<ColumnTerms, Width> columns;
        for (std::size_t w = 0; w < Width; ++w) columns[w] = columnTerms(x[w][k], words(octaves.seed[k]));
        addOctave<Kind, Width>(columns, band[k], rows, sums.data());
    }
    const std::size_t wanted = places.size();
    if (wanted >= span) {
        for (std::size_t j = 0; j < rows; ++j) {
            for (std::size_t i = 0; i < span; i += lanes) store(load(&sums[j * span + i]), out + j * stride + i);
        }
        return;
    }
    for (std::size_t j = 0; j < rows; ++j) noise::copyRow(&sums[j * span], wanted, out + j * stride);
}

template <NoiseKind Kind>
void fillGrid(const noise::Octaves& octaves, std::span<const double> columns, std::span<const double> allRows,
              float* out, std::size_t stride) {
    alignas(64) Band band;
    for (std::size_t j = 0; j < allRows.size(); j += bandRows) {
        const std::size_t rows = std::min(bandRows, allRows.size() - j);
        fillRowTables(octaves, &allRows[j], rows, band);
        for (std::size_t i = 0; i < columns.size(); i += 2 * lanes) {
            const auto strip = columns.size() - i > lanes ? fillStrip<Kind, 2> : fillStrip<Kind, 1>;
            strip(octaves, columns.subspan(i), band, rows, out + j * stride + i, stride);
        }
    }
}

void sampleSeparableKernel(const noise::Octaves& octaves, std::span<const double> columns, std::span<const double> rows,
                           float* out, std::size_t stride) {
    const auto fill = octaves.kind == NoiseKind::perlin ? fillGrid<NoiseKind::perlin> : fillGrid<NoiseKind::value>;
    fill(octaves, columns, rows, out, stride);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void ridgeline::noise::sampleSeparable(const noise::Octaves& octaves, std::span<const double> columns,
                                       std::span<const double> rows, float* out, std::size_t stride) {
    RIDGELINE_ASSERT(isSeparable(octaves));
    static constexpr auto kernel = RIDGELINE_KERNEL(sampleSeparableKernel);
    kernel(octaves, columns, rows, out, stride);
}
#endif
