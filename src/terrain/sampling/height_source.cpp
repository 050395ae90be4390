#include "terrain/sampling/height_source.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {

namespace {

/// Repeats the first point up to a whole number of SIMD vectors.
void pad(Points& points) {
    for (std::size_t i = points.count; i < noise::padded(points.count); ++i) {
        points.x[i] = points.x[0];
        points.z[i] = points.z[0];
    }
}

}  // namespace

void Points::layOut(std::span<const double> across, std::span<const double> down) {
    RIDGELINE_ASSERT(!across.empty() && !down.empty() && across.size() * down.size() <= blockSize);
    count = 0;
    for (const double south : down) {
        for (std::size_t i = 0; i < across.size(); ++i) {
            x[count + i] = across[i];
            z[count + i] = south;
        }
        count += across.size();
    }
    pad(*this);
    bounds = Box::around({across.front(), down.front()}).joined(Box::around({across.back(), down.back()}));
    // Treat a narrow grid as scattered points, since the kernels for grids would leave most SIMD lanes idle.
    rows = across.size() >= 6 ? down : std::span<const double>{};
}

void Points::seal() {
    RIDGELINE_ASSERT(count <= blockSize);
    pad(*this);
    // Four independent running bounds let the processor overlap their comparisons.
    constexpr std::size_t ways = 4;
    std::array<Box, ways> boxes;
    boxes.fill({x[0], z[0], x[0], z[0]});
    for (std::size_t i = 0; i < count; i += ways) {
        for (std::size_t k = 0; k < ways; ++k) boxes[k] = boxes[k].joined({x[i + k], z[i + k], x[i + k], z[i + k]});
    }
    bounds = boxes[0];
    for (const Box& box : boxes) bounds = bounds.joined(box);
}

void floodWithSea(float seaLevel, std::size_t count, Samples& out) {
    std::fill_n(out[Channel::water].begin(), noise::padded(count), seaLevel);
    for (const Channel channel : {Channel::flowX, Channel::flowZ, Channel::stream, Channel::damp, Channel::shore}) {
        std::fill_n(out[channel].begin(), noise::padded(count), 0.0f);
    }
}

void clearErosion(std::size_t count, Samples& out) {
    for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit, Channel::glacier})
        std::fill_n(out[channel].begin(), noise::padded(count), 0.0f);
}

}  // namespace ridgeline::terrain
