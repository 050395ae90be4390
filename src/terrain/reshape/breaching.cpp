#include "terrain/reshape/breaching.hpp"

#include <functional>
#include <queue>
#include <unordered_map>

namespace ridgeline::terrain::reshape {
namespace {

using RankedNode = std::pair<float, std::size_t>;

/// The nodes from a pit to the first that is lower or `isExit`, over the lowest saddle. It is empty if there is none
/// near.
std::vector<std::size_t> wayOut(const Level& level, std::size_t pit, const std::vector<bool>& isExit) {
    constexpr std::size_t mostSearched = 40'000;
    const std::vector<float>& heights = level.heights.values;
    std::unordered_map<std::size_t, std::size_t> cameFrom{{pit, pit}};
    std::priority_queue<RankedNode, std::vector<RankedNode>, std::greater<>> frontier;
    frontier.emplace(heights[pit], pit);
    while (!frontier.empty() && cameFrom.size() < mostSearched) {
        const std::size_t node = frontier.top().second;
        frontier.pop();
        if (isExit[node] || heights[node] < heights[pit]) {
            std::vector<std::size_t> way{node};
            while (way.back() != pit) way.push_back(cameFrom.at(way.back()));
            std::ranges::reverse(way);
            return way;
        }
        for (const std::ptrdiff_t offset : level.flow.offsets) {
            const std::size_t other = node + static_cast<std::size_t>(offset);
            if (cameFrom.emplace(other, node).second) frontier.emplace(heights[other], other);
        }
    }
    return {};
}

/// Whether the water from `start` runs into an earlier node of `way`, which would close a loop. That can happen where
/// the heights have changed since the water was routed.
bool drainsInto(const FlowTree& flow, std::size_t start, std::vector<std::size_t> way) {
    std::ranges::sort(way);
    for (std::size_t node = start; flow.drains(node);) {
        node = flow.receiverOf(node);
        if (std::ranges::binary_search(way, node)) return true;
    }
    return false;
}

}  // namespace

void breachPits(const LevelContext& context, Level& level) {
    const NodeLattice& lattice = context.lattice;
    std::vector<float>& heights = level.heights.values;
    std::vector<float>& areas = level.flow.areas.values;
    std::vector<bool> isExit(lattice.size());
    for (const HeldNodes::Node& outlet : context.held.outlets) isExit[outlet.index] = true;
    for (int j = 0; j < lattice.rows; ++j) {
        const bool isEdgeRow = j == 0 || j == lattice.rows - 1;
        for (int i = 0; i < lattice.columns; i += isEdgeRow ? 1 : lattice.columns - 1)
            isExit[level.heights.index(i, j)] = true;
    }
    // The highest pit is opened first, since its water may run on into a lower one.
    std::priority_queue<RankedNode> pits;
    const float leastArea = 1.5f * context.sketch->channelHeadArea();
    for (std::size_t node = 0; node < lattice.size(); ++node) {
        if (!level.flow.drains(node) && areas[node] >= leastArea && !isExit[node]) pits.emplace(heights[node], node);
    }
    while (!pits.empty()) {
        const std::size_t pit = pits.top().second;
        pits.pop();
        if (level.flow.drains(pit)) continue;
        const std::vector<std::size_t> way = wayOut(level, pit, isExit);
        if (way.empty() || drainsInto(level.flow, way.back(), way)) continue;
        for (std::size_t step = 1; step < way.size(); ++step) {
            const auto [node, next] = std::pair{way[step - 1], way[step]};
            level.flow.redirect(node, next);
            if (step + 1 == way.size()) break;
            heights[next] = justBelow(heights[node]);
            areas[next] = std::max(areas[next], areas[node]);
        }
        // The cut may have come out a hair under the node that it leads to, so the stream's bed is lowered onward.
        const float released = areas[way[way.size() - 2]];
        for (std::size_t above = way[way.size() - 2], node = way.back();;
             above = node, node = level.flow.receiverOf(node)) {
            areas[node] += released;
            if (isExit[node]) break;
            heights[node] = std::min(heights[node], justBelow(heights[above]));
            if (level.flow.drains(node)) continue;
            pits.emplace(heights[node], node);
            break;
        }
    }
}

}  // namespace ridgeline::terrain::reshape
