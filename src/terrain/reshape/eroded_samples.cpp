#include "terrain/reshape/eroded_samples.hpp"

#include "noise/simd.hpp"

namespace ridgeline::terrain::reshape {
namespace {

/// A position along one axis of a grid.
struct BetweenSamples {
    std::size_t sample;
    std::size_t next;  ///< It is `sample` at the end of the axis.
    float share;       ///< Of the way to the next.
};

/// `cells` is measured from the middle of `count` samples.
BetweenSamples locate(double cells, int count) {
    // Rounding to a 4096th of a cell puts a position that is meant to be on a sample exactly on it.
    constexpr std::size_t grain = 4096;
    const double index = std::clamp(cells + (count - 1) / 2.0, 0.0, count - 1.0);
    const auto grains = static_cast<std::size_t>(index * grain + 0.5);  // NOLINT(*-incorrect-roundings)
    return {grains / grain, (grains + grain - 1) / grain, static_cast<float>(grains % grain) / grain};
}

}  // namespace

void ErodedSamples::sample(const Points& points, const Detail& detail, Samples& out) const {
    const auto columns = static_cast<std::size_t>(eroded_.columns);
    const double cellsPerMetre = 1 / eroded_.cell;
    floodWithSea(seaLevel_, points.count, out);
    if (detail.cover) clearErosion(points.count, out);
    for (std::size_t k = 0; k < noise::padded(points.count); ++k) {
        const BetweenSamples across = locate((points.x[k] - middle_.x) * cellsPerMetre, eroded_.columns);
        const BetweenSamples down = locate((points.z[k] - middle_.z) * cellsPerMetre, eroded_.rows);
        const auto valueOf = [&](const std::vector<float>& grid) {
            const auto along = [&](std::size_t row) {
                return mix(grid[row * columns + across.sample], grid[row * columns + across.next], across.share);
            };
            return mix(along(down.sample), along(down.next), down.share);
        };
        out[Channel::height][k] = valueOf(eroded_.height);
        if (!detail.cover) continue;
        out[Channel::drainage][k] = valueOf(eroded_.flow);
        out[Channel::wear][k] = valueOf(eroded_.wear);
        out[Channel::deposit][k] = valueOf(eroded_.deposit);
    }
}

}  // namespace ridgeline::terrain::reshape
