#include "terrain/reshape/channels.hpp"

#include <cmath>

namespace ridgeline::terrain::reshape {
namespace {

/// The nearest of `count` nodes to a position from 0 to 1.
int nearestAlong(float share, int count) {
    return static_cast<int>(std::floor(std::clamp(share, 0.0f, 1.0f) * static_cast<float>(count - 1) + 0.5f));
}

}  // namespace

UnitPlace placeOf(std::size_t node, const NodeLattice& lattice) {
    const auto columns = static_cast<std::size_t>(lattice.columns);
    const std::size_t row = node / columns;
    return {static_cast<float>(node % columns) / static_cast<float>(lattice.columns - 1),
            static_cast<float>(row) / static_cast<float>(lattice.rows - 1)};
}

std::size_t nodeNearest(UnitPlace place, const NodeLattice& lattice) {
    return static_cast<std::size_t>(nearestAlong(place.down, lattice.rows)) *
               static_cast<std::size_t>(lattice.columns) +
           static_cast<std::size_t>(nearestAlong(place.across, lattice.columns));
}

std::vector<std::uint32_t> channelNodes(const FlowTree& flow, const Field& heights, float leastArea) {
    std::vector<std::pair<float, std::uint32_t>> byDepth;
    for (std::uint32_t node = 0; node < heights.values.size(); ++node) {
        if (flow.areas.values[node] >= leastArea && flow.drains(node))
            byDepth.emplace_back(-heights.values[node], node);
    }
    std::ranges::sort(byDepth);
    std::vector<std::uint32_t> nodes;
    nodes.reserve(byDepth.size());
    for (const auto& [depth, node] : byDepth) nodes.push_back(node);
    return nodes;
}

std::vector<ChannelStep> channelSteps(std::span<const ChannelLink> links, const NodeLattice& lattice) {
    std::vector<ChannelStep> steps;
    for (const ChannelLink& link : links) {
        const int i = nearestAlong(link.from.across, lattice.columns);
        const int j = nearestAlong(link.from.down, lattice.rows);
        const int east = nearestAlong(link.to.across, lattice.columns) - i;
        const int south = nearestAlong(link.to.down, lattice.rows) - j;
        const int count = std::max(std::abs(east), std::abs(south));
        const auto shareAt = [&](int step) { return static_cast<float>(step) / static_cast<float>(count); };
        const auto nodeAt = [&](int step) {
            const auto part = [&](int whole) {
                return static_cast<int>(std::floor(static_cast<float>(whole) * shareAt(step) + 0.5f));
            };
            return static_cast<std::uint32_t>((j + part(south)) * lattice.columns + i + part(east));
        };
        for (int step = 0; step < count; ++step)
            steps.push_back({nodeAt(step), nodeAt(step + 1), mix(link.fromHeight, link.toHeight, shareAt(step))});
    }
    return steps;
}

void burnChannels(std::span<const ChannelStep> steps, Field& heights) {
    for (const ChannelStep& step : steps) {
        float& height = heights.values[step.node];
        height = std::min(height, step.bed);
        heights.values[step.next] = std::min(heights.values[step.next], justBelow(height));
    }
}

}  // namespace ridgeline::terrain::reshape
