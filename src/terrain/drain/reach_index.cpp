#include "terrain/drain/reach_index.hpp"

#include <algorithm>
#include <cstdint>

#include "ridgeline/grid.hpp"

namespace ridgeline::terrain {
namespace {

/// The position along a Z-order curve of the 64 m cell that holds `place`.
std::uint64_t mortonCode(Vector place) {
    const auto column = static_cast<std::uint64_t>((place.x + 2 * worldReach) / 64);
    const auto row = static_cast<std::uint64_t>((place.z + 2 * worldReach) / 64);
    // Interleave the bits of the column and the row. The offset above keeps both positive.
    std::uint64_t code = 0;
    for (unsigned bit = 0; bit < 27; ++bit) code |= ((column >> bit & 1U) | (row >> bit & 1U) << 1U) << (2 * bit);
    return code;
}

}  // namespace

ReachIndex::ReachIndex(std::vector<Reach> reaches) {
    std::vector<std::pair<std::uint64_t, std::size_t>> order;
    for (std::size_t i = 0; i < reaches.size(); ++i) order.emplace_back(mortonCode(reaches[i].start), i);
    std::ranges::sort(order);
    reaches_.reserve(reaches.size());
    for (const auto& [code, index] : order) {
        const Box& bounds = reaches[index].bounds;
        if (reaches_.size() % fanOut == 0) leaves_.push_back(bounds);
        if (reaches_.size() % (fanOut * fanOut) == 0) branches_.push_back(bounds);
        leaves_.back() = leaves_.back().joined(bounds);
        branches_.back() = branches_.back().joined(bounds);
        reaches_.push_back(reaches[index]);
    }
}

void ReachIndex::gather(const Box& box, float leastHalfWidth, std::vector<Reach>& out) const {
    // For each of `count` boxes from `first` that overlaps `box`, calls `visit` with the index of its first child.
    const auto forOverlapping = [&](const std::vector<Box>& boxes, std::size_t first, std::size_t count,
                                    const auto& visit) {
        for (std::size_t i = first; i < std::min(first + count, boxes.size()); ++i) {
            if (boxes[i].overlaps(box)) visit(i * fanOut);
        }
    };
    forOverlapping(branches_, 0, branches_.size(), [&](std::size_t firstLeaf) {
        forOverlapping(leaves_, firstLeaf, fanOut, [&](std::size_t first) {
            for (std::size_t i = first; i < std::min(first + fanOut, reaches_.size()); ++i) {
                if (reaches_[i].halfWidth >= leastHalfWidth && reaches_[i].bounds.overlaps(box))
                    out.push_back(reaches_[i]);
            }
        });
    });
}

}  // namespace ridgeline::terrain
