// The bridges of a road, as rectangles.
//
// A node is one point of a road's line (settlements/road_spline.hpp). A Plot is a rectangle at any angle.
#pragma once

#include <span>
#include <vector>

#include "terrain/settlements/road_spline.hpp"

namespace ridgeline::terrain {

struct BridgeSpan {
    Plot plot;
    float deck = 0;  ///< Metres: the mean of its ends.
};

/// One straight span for each run of bridged nodes, from its first node to the node after its last.
[[nodiscard]] inline std::vector<BridgeSpan> bridgeSpansAlong(std::span<const RoadNode> nodes, float halfWidth) {
    std::vector<BridgeSpan> spans;
    const auto isBridged = [](const RoadNode& node) { return node.bridge; };
    for (auto end = nodes.begin(); nodes.end() - end > 1;) {
        const auto start = std::find_if(end, nodes.end() - 1, isBridged);
        end = std::find_if_not(start, nodes.end() - 1, isBridged);
        if (start == end) continue;
        const Vector span = end->place - start->place;
        spans.push_back({.plot = {.middle = start->place + span * 0.5,
                                  .axis = span.unit(),
                                  .halfLength = static_cast<float>(span.length() / 2),
                                  .halfWidth = halfWidth},
                         .deck = (start->height + end->height) / 2});
    }
    return spans;
}

}  // namespace ridgeline::terrain
