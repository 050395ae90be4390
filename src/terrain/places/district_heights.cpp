#include "terrain/places/district_heights.hpp"

#include <algorithm>

#include "terrain/sampling/coarse_erosion_view.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {

std::shared_ptr<const DistrictHeights::District> DistrictHeights::district(Cell cell) const {
    return districts_.get(cell, [&] {
        const Box square = squareOf(cell, districtSize);
        Raster map;
        // The view leaves out the finest erosion, to save time. A border of one sample gives the edges their slopes.
        map.sample(CoarseErosionView{*land_}, Grid{square.west - step, square.north - step, step, side + 2, side + 2},
                   /*spacing=*/0, {Channel::height, Channel::water});
        District samples;
        samples.reserve(std::size_t{side} * side);
        for (int j = 1; j <= side; ++j) {
            for (int i = 1; i <= side; ++i) {
                const float height = map.at(Channel::height, i, j);
                const auto rise = [&](int di, int dj) {
                    return std::abs(map.at(Channel::height, i + di, j + dj) - height);
                };
                const float east = std::max(rise(1, 0), rise(-1, 0));
                const float south = std::max(rise(0, 1), rise(0, -1));
                samples.push_back({.height = height,
                                   .drop = std::max(east, south),
                                   .slope = std::sqrt(east * east + south * south) / static_cast<float>(step),
                                   .depth = map.at(Channel::water, i, j) - height});
            }
        }
        return samples;
    });
}

const DistrictHeights::Sample& DistrictHeights::Reader::at(Cell sample) {
    const auto within = [](std::int64_t index) { return (index % side + side) % side; };
    const Cell inner{within(sample.i), within(sample.j)};
    const Cell cell{(sample.i - inner.i) / side, (sample.j - inner.j) / side};
    // The district that was read last is kept at the front, where most reads find it.
    if (held_.empty() || held_.front().first != cell) {
        auto found = std::ranges::find_if(held_, [&](const auto& held) { return held.first == cell; });
        if (found == held_.end()) found = held_.emplace(held_.end(), cell, districtHeights_->district(cell));
        std::iter_swap(held_.begin(), found);
    }
    return (*held_.front().second)[static_cast<std::size_t>(inner.j * side + inner.i)];
}

}  // namespace ridgeline::terrain
