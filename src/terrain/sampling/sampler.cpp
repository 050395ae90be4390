#include "terrain/sampling/sampler.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "noise/copy_row.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t widestTile = 24;  ///< Samples.

/// Metres. Every point of a block is measured against every valley near any of them, so wide blocks waste work.
double widestBlock(double spacing) { return std::max(300.0, 16 * spacing); }

/// Asks for the cover only if `out` wants one of its channels.
Detail detailFor(double spacing, const Planes& out) {
    const auto cover = std::span{out.all}.subspan(static_cast<std::size_t>(Channel::forest));
    return {spacing, std::ranges::any_of(cover, [](const float* plane) { return plane != nullptr; })};
}

/// The size of the parts when `count` is cut evenly into parts of at most `limit`.
int evenPart(int count, int limit) {
    const int parts = (count - 1) / limit + 1;
    return (count - 1) / parts + 1;
}

/// The rectangle of a grid's samples that is sampled as one block.
struct Tile {
    int column;
    int row;
    int columns;
    int rows;
};

/// Fills `points` with a tile's positions. `rows` is storage that `points` goes on referring to.
void layOut(const Lattice& grid, const Tile& tile, Block<double>& rows, Points& points) {
    std::array<double, widestTile> columns{};
    for (int i = 0; i < tile.columns; ++i) columns[static_cast<std::size_t>(i)] = grid.x(tile.column + i);
    for (int j = 0; j < tile.rows; ++j) rows[static_cast<std::size_t>(j)] = grid.z(tile.row + j);
    points.layOut({columns.data(), static_cast<std::size_t>(tile.columns)},
                  {rows.data(), static_cast<std::size_t>(tile.rows)});
}

/// Copies a tile's samples to their place in each wanted plane of the whole grid.
void copyOut(const Samples& samples, const Lattice& grid, const Tile& tile, const Planes& out) {
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        if (out.all[channel] == nullptr) continue;
        const float* from = samples.all[channel].data();
        float* to = out.all[channel] + static_cast<std::ptrdiff_t>(tile.row) * grid.columns.count + tile.column;
        for (std::ptrdiff_t j = 0; j < tile.rows; ++j) {
            noise::copyRow(from + j * tile.columns, static_cast<std::size_t>(tile.columns),
                           to + j * grid.columns.count);
        }
    }
}

}  // namespace

Lattice::Lattice(const GridWindow& window)
    : Lattice({window.x, window.firstColumn, window.columns}, {window.z, window.firstRow, window.rows}, window.step) {
    // Bands that are sampled in parallel begin far apart, by steps of the golden ratio. Otherwise every thread would
    // route the same roads at once.
    const double turns = 0.618 * window.firstRow / std::max(1, window.rows);
    lead = turns - std::floor(turns);
}

void sampleGrid(const HeightSource& land, const Lattice& grid, double spacing, const Planes& out) {
    RIDGELINE_ASSERT(grid.columns.count >= 0 && grid.rows.count >= 0);
    if (grid.columns.count == 0 || grid.rows.count == 0) return;
    Detail detail = detailFor(spacing, out);
    detail.sweptStep = std::abs(grid.step);
    // How many samples fit across the widest block.
    const double fit = widestBlock(spacing) / std::max(std::abs(grid.step), 1e-9) + 1;
    const int columns = evenPart(grid.columns.count, static_cast<int>(std::min<double>(fit, widestTile)));
    const int maxRows = static_cast<int>(blockSize) / columns;
    const int rows = evenPart(grid.rows.count, static_cast<int>(std::min<double>(fit, maxRows)));
    Block<double> rowPlaces{};
    Points points;
    Samples samples;
    // Work through strips, column by column, so that consecutive blocks reuse the same cached data.
    const double stripMetres = 800 * std::max(spacing, 4.0);
    const double blocksInStrip = std::clamp(stripMetres / (rows * std::max(detail.sweptStep, 1e-9)), 16.0, 4096.0);
    const int strip = evenPart((grid.rows.count - 1) / rows + 1, static_cast<int>(blocksInStrip)) * rows;
    const int across = (grid.columns.count - 1) / columns + 1;
    for (int top = 0; top < grid.rows.count; top += strip) {
        const int bottom = std::min(top + strip, grid.rows.count);
        detail.swept = Box::around({grid.x(0), grid.z(top)})
                           .joined(Box::around({grid.x(grid.columns.count - 1), grid.z(bottom - 1)}));
        for (int turn = 0; turn < across; ++turn) {
            const int i = (turn + static_cast<int>(grid.lead * across)) % across * columns;
            for (int j = top; j < bottom; j += rows) {
                const Tile tile{i, j, std::min(columns, grid.columns.count - i), std::min(rows, grid.rows.count - j)};
                layOut(grid, tile, rowPlaces, points);
                land.sample(points, detail, samples);
                copyOut(samples, grid, tile, out);
            }
        }
    }
}

std::vector<std::size_t> spatialOrder(std::span<const double> x, std::span<const double> z) {
    constexpr double cell = 64;  // Metres. Points within one keep their order.
    // Spreads a cell's index over the even bits, so that two of them interleave into a Morton code.
    const auto spread = [](double place) {
        const auto index = static_cast<std::uint64_t>((place + worldReach) / cell);
        std::uint64_t bits = 0;
        for (unsigned k = 0; index >> k != 0; ++k) bits |= (index >> k & 1U) << 2 * k;
        return bits;
    };
    std::vector<std::pair<std::uint64_t, std::size_t>> keyed;
    for (std::size_t k = 0; k < x.size(); ++k) keyed.emplace_back(spread(x[k]) | spread(z[k]) << 1U, k);
    std::ranges::sort(keyed);
    std::vector<std::size_t> order;
    for (const auto& [key, index] : keyed) order.push_back(index);
    return order;
}

void sampleBatch(const HeightSource& land, std::span<const double> x, std::span<const double> z, const Planes& out) {
    RIDGELINE_ASSERT(x.size() == z.size());
    const Detail detail = detailFor(/*spacing=*/0, out);
    const double reach = widestBlock(/*spacing=*/0) / 2;
    Points points;
    Samples samples;
    // Each block takes consecutive points until it is full, or one lies too far from its first.
    for (std::size_t next = 0; next < x.size();) {
        const std::size_t first = next;
        points.count = 0;
        while (next < x.size() && points.count < blockSize && std::abs(x[next] - x[first]) <= reach &&
               std::abs(z[next] - z[first]) <= reach) {
            points.add(x[next], z[next]);
            ++next;
        }
        points.seal();
        land.sample(points, detail, samples);
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            if (out.all[channel] == nullptr) continue;
            std::copy_n(samples.all[channel].begin(), points.count, out.all[channel] + first);
        }
    }
}

PerChannel<float> samplePoint(const HeightSource& land, double x, double z, bool cover) {
    PerChannel<float> values{};
    Planes planes{};
    const std::size_t wanted = cover ? channelCount : static_cast<std::size_t>(Channel::forest);
    for (std::size_t channel = 0; channel < wanted; ++channel) planes.all[channel] = &values.all[channel];
    sampleBatch(land, {&x, 1}, {&z, 1}, planes);
    return values;
}

void Raster::sample(const HeightSource& land, const Lattice& grid, double spacing,
                    std::initializer_list<Channel> channels) {
    grid_ = grid;
    Planes planes{};
    for (const Channel channel : channels) {
        values_[channel].resize(static_cast<std::size_t>(grid.columns.count) *
                                static_cast<std::size_t>(grid.rows.count));
        planes[channel] = values_[channel].data();
    }
    sampleGrid(land, grid, spacing, planes);
}

float heightInCell(float northWest, float northEast, float southWest, float southEast, float east, float south) {
    if (east >= south) return northWest + (northEast - northWest) * east + (southEast - northEast) * south;
    return northWest + (southWest - northWest) * south + (southEast - southWest) * east;
}

}  // namespace ridgeline::terrain
