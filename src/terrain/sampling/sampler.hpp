// Cuts grids and batches into the compact blocks that a HeightSource takes.
//
// A channel is one quantity that can be sampled (height_source.hpp), and a plane is an array of one channel's values. A
// `spacing` is the level of detail in metres: what samples that far apart cannot show is left out.
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "ridgeline/surface.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

/// Where each channel goes: one value for each sample, or null if it is not wanted.
using Planes = PerChannel<float*>;

/// Sample `i` lies at origin + (first + i) * step.
struct Axis {
    double origin = 0;
    double first = 0;
    int count = 0;
};

/// A Grid, or a window onto a larger one whose sample positions it reproduces exactly.
struct Lattice {
    Axis columns;
    Axis rows;
    double step = 1;
    double lead =
        0;  ///< 0 to 1: how far across the grid sampling begins, before it wraps around. It changes only the order.

    Lattice() = default;
    Lattice(Axis across, Axis down, double metres) : columns(across), rows(down), step(metres) {}
    Lattice(const Grid& grid) : Lattice({grid.x, 0, grid.columns}, {grid.z, 0, grid.rows}, grid.step) {}
    Lattice(const GridWindow& window);

    [[nodiscard]] double x(int i) const { return columns.origin + (columns.first + i) * step; }
    [[nodiscard]] double z(int j) const { return rows.origin + (rows.first + j) * step; }
};

/// Samples a grid into `out`, row-major. `spacing` is that of Detail, so 0 gives full detail.
void sampleGrid(const HeightSource& land, const Lattice& grid, double spacing, const Planes& out);

/// The points' indices, sorted along a Z-order curve. Sampling in that order makes good use of the land's caches.
[[nodiscard]] std::vector<std::size_t> spatialOrder(std::span<const double> x, std::span<const double> z);

/// Samples scattered points in full detail. It is quick only if nearby points are adjacent in the list.
void sampleBatch(const HeightSource& land, std::span<const double> x, std::span<const double> z, const Planes& out);

/// The channels at one place, in full detail. `forest` and those after it are 0 unless `cover` is set.
[[nodiscard]] PerChannel<float> samplePoint(const HeightSource& land, double x, double z, bool cover = false);

/// Chosen channels of a grid, in memory of their own that is reused from one grid to the next.
class Raster {
public:
    void sample(const HeightSource& land, const Lattice& grid, double spacing, std::initializer_list<Channel> channels);

    [[nodiscard]] const Lattice& grid() const { return grid_; }
    [[nodiscard]] const float* row(Channel channel, int j) const {
        return values_[channel].data() + static_cast<std::ptrdiff_t>(j) * grid_.columns.count;
    }
    [[nodiscard]] float at(Channel channel, int i, int j) const { return row(channel, j)[i]; }

private:
    Lattice grid_;
    PerChannel<std::vector<float>> values_;
};

/// The height on a mesh's triangles, in a cell that is split from north-west to south-east. `east` and `south` run
/// from 0 to 1 across it.
[[nodiscard]] float heightInCell(float northWest, float northEast, float southWest, float southEast, float east,
                                 float south);

}  // namespace ridgeline::terrain
