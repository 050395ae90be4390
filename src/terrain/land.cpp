#include "terrain/land.hpp"

#include <algorithm>

#include "noise/simd.hpp"

namespace ridgeline::terrain {

void Points::seal() {
    const std::size_t whole = noise::padded(count);
    std::fill(x.begin() + count, x.begin() + whole, x[0]);
    std::fill(z.begin() + count, z.begin() + whole, z[0]);
    // Four running bounds, because one would wait on its own last comparison.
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
    for (const Channel channel : {Channel::flowX, Channel::flowZ, Channel::stream, Channel::damp}) {
        std::fill_n(out[channel].begin(), noise::padded(count), 0.0f);
    }
}

}  // namespace ridgeline::terrain
