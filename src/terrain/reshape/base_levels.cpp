#include "terrain/reshape/base_levels.hpp"

#include <functional>

#include "core/smoothstep.hpp"
#include "terrain/reshape/fast_sweeping.hpp"

namespace ridgeline::terrain::reshape {
namespace {

constexpr float heldMask = 0.02f;  ///< Ground is held where the mask is darker than this.

/// A hollow is a lake if it is deeper than both of these, and covers `fewestLakeNodes`.
constexpr float leastLakeDepth = 2;  // Metres.
constexpr float leastLakeDepthOverRelief = 0.008f;
constexpr std::size_t fewestLakeNodes = 6;

constexpr float steepestSpillwaySide = 1.1f;

/// The nodes of the hollow that `first` lies in. It marks them in `seen`.
std::vector<CellIndex> hollowAround(const FlowGrid& flow, CellIndex first, std::vector<bool>& seen) {
    const float level = flow.spill[first];
    return regionFrom(flow, first, seen,
                      [&](CellIndex other) { return flow.spill[other] == level && flow.heights[other] < level; });
}

/// The lowest that the ground may be cut near a lake: just above its water for a few nodes, and then ever lower.
Field rimHeightsAround(const Field& waterLevels, const std::vector<bool>& isLake, float cell) {
    constexpr float rimNodes = 2;
    constexpr float outerSlope = 0.9f;
    // With the signs turned, the sweep that limits a rise spreads a cone downward from each lake.
    Field depths{waterLevels.columns, waterLevels.rows, unbounded};
    for (std::size_t node = 0; node < isLake.size(); ++node) {
        if (isLake[node]) depths.values[node] = -waterLevels.values[node];
    }
    Field rises{depths.columns, depths.rows, outerSlope * cell};
    Field distances = depths;
    for (float& distance : distances.values) distance = distance < unbounded ? 0 : unbounded;
    distances = distancesFrom(std::move(distances));
    for (std::size_t node = 0; node < isLake.size(); ++node) {
        if (distances.values[node] <= rimNodes) rises.values[node] = 0;
    }
    limitSlopes(depths, rises, /*rounds=*/2);
    for (float& depth : depths.values) depth = -depth;
    return depths;
}

}  // namespace

void HeldNodes::restore(Field& heights) const {
    for (const Node& way : spillways) heights.values[way.index] = std::min(heights.values[way.index], way.surface);
    for (const Node& rim : lakeRims) heights.values[rim.index] = std::max(heights.values[rim.index], rim.surface);
    restoreOutlets(heights);
}

void HeldNodes::restoreOutlets(Field& heights) const {
    for (const Node& outlet : outlets) heights.values[outlet.index] = outlet.surface;
}

void HeldNodes::exempt(Field& rises) const {
    for (const Node& outlet : outlets) rises.values[outlet.index] = unbounded;
}

BaseLevels::BaseLevels(const Sketch& sketch, const NodeLattice& lattice, const Field& heights)
    : sketch_(&sketch), lattice_(lattice), waterLevels_(lattice.field(sketch.seaLevel)) {
    if (sketch.hasMask()) featherMask();
    if (sketch.keepsLakes) findLakes(heights);
    roughenShores(heights);
}

void BaseLevels::featherMask() {
    feather_ = resampled(sketch_->mask, lattice_);
    for (float& value : feather_.values) value = value < heldMask ? 0 : unbounded;
    feather_ = distancesFrom(std::move(feather_));
    const float featherNodes = sketch_->maskFeather * sketch_->valleySpacing / lattice_.cell;
    for (float& value : feather_.values) value = smoothstep(0.5f, 0.5f + featherNodes, value);
}

void BaseLevels::findLakes(const Field& heights) {
    FlowGrid flow{Grid{0, 0, 1, lattice_.columns, lattice_.rows}};
    flow.heights = heights.values;
    std::vector<bool> isSea(flow.size());
    for (CellIndex node = 0; node < flow.size(); ++node) isSea[node] = flow.heights[node] <= sketch_->seaLevel;
    routeFlow(flow, isSea, sketch_->seed);
    std::vector<float> areas(flow.size(), lattice_.cell * lattice_.cell);
    accumulate(flow, areas);
    const auto [lowest, highest] = std::ranges::minmax(heights.values);
    const float leastDepth =
        std::max(leastLakeDepth, leastLakeDepthOverRelief * (highest - std::max(lowest, sketch_->seaLevel)));

    std::vector<bool> seen(flow.size());
    std::vector<bool> isLake(flow.size());
    std::vector<CellIndex> deepNodes;  // One in each lake.
    for (CellIndex node = 0; node < flow.size(); ++node) {
        if (seen[node] || flow.spill[node] - flow.heights[node] < leastDepth) continue;
        const std::vector<CellIndex> nodes = hollowAround(flow, node, seen);
        if (nodes.size() < fewestLakeNodes) continue;
        const float level = flow.spill[node];
        deepNodes.push_back(*std::ranges::min_element(nodes, {}, [&](CellIndex each) { return flow.heights[each]; }));
        for (const CellIndex wet : nodes) {
            isLake[wet] = true;
            waterLevels_.values[wet] = level;
            // The shore lies somewhere before the next node, so a finer lattice needs the level there too.
            flow.forNeighbours(wet, [&](CellIndex other, int, int) {
                if (flow.heights[other] > level) waterLevels_.values[other] = level;
            });
        }
    }
    if (deepNodes.empty()) return;
    rimHeights_ = rimHeightsAround(waterLevels_, isLake, lattice_.cell);

    // Erosion may raise a valley's floor by this many metres, so an overflow needs protecting until it has fallen as
    // far.
    const float damHeight = 0.12f * (highest - lowest);
    spillwayHeights_ = lattice_.field(unbounded);
    for (const CellIndex deepest : deepNodes) traceOverflow(flow, areas, isLake, deepest, damHeight);
    limitSlopes(spillwayHeights_, lattice_.field(steepestSpillwaySide * lattice_.cell), /*rounds=*/1);
}

void BaseLevels::traceOverflow(const FlowGrid& flow, const std::vector<float>& areas, const std::vector<bool>& isLake,
                               CellIndex deepest, float damHeight) {
    const float level = flow.spill[deepest];
    // The overflow's water joins the flow a few nodes down, where it cannot run back into the lake.
    int nodesToInflow = 4;
    for (CellIndex node = deepest; flow.receiver[node] != node; node = flow.receiver[node]) {
        if (isLake[node] && flow.spill[node] < level) break;
        // The spillway is three nodes wide. It starts within the lake, whose shallows may be turned to land.
        flow.forNeighbours(node, [&](CellIndex other, int, int) {
            if (flow.spill[node] >= level - damHeight)
                spillwayHeights_.values[other] = std::min(spillwayHeights_.values[other], flow.spill[node]);
        });
        if (isLake[node]) continue;
        // Lower down, the overflow is left to find its own winding way.
        if (nodesToInflow <= 0 && flow.spill[node] < level - damHeight) break;
        const CellIndex next = flow.receiver[node];
        overflowChannels_.push_back(
            {placeOf(node, lattice_), placeOf(next, lattice_), flow.spill[node], flow.spill[next]});
        if (--nodesToInflow == 0) overflows_.push_back({placeOf(next, lattice_), areas[next]});
    }
}

void BaseLevels::roughenShores(const Field& heights) {
    const float spacing = sketch_->valleySpacing;
    const float shift = 0.13f * spacing;  // Metres: about the most that a shore is moved.
    const float seaLevel = sketch_->seaLevel;
    if (rimHeights_.values.empty() && std::ranges::min(heights.values) > seaLevel) return;
    Field slopes = slopesOf(heights, lattice_.cell);
    smooth(slopes);
    shoreOffsets_ = noiseOver(lattice_, sketch_->seed, "shores", 1.3f * spacing, /*octaves=*/4);
    const auto offset = [&](float noise, float height, float water, float slope) {
        const float rise = shift * slope;
        const float nearShore = smoothstep(3 * rise + 1e-3f, rise, std::abs(height - water));
        // A lake's shore only moves inward, so that its rim stays whole.
        return rise * nearShore * (water > seaLevel ? std::max(3.5f * noise + 0.7f, 0.0f) : 2.2f * noise + 0.6f);
    };
    update(shoreOffsets_, offset, heights, waterLevels_, slopes);
    smooth(shoreOffsets_);
    if (sketch_->hasMask()) update(shoreOffsets_, std::multiplies{}, freedomOn(lattice_));
    if (std::ranges::min(heights.values) > seaLevel) return;
    drowning_ = heights;
    update(drowning_, [&](float height) { return height > seaLevel ? unbounded : 0; });
    drowning_ = distancesFrom(std::move(drowning_));
    const auto drowned = [&](float cellsInland, float height, float slope) {
        const float rise = shift * slope;
        return 1.3f * rise * smoothstep(7 * rise + 1e-3f, 2 * rise, std::abs(height - seaLevel)) *
               smoothstep(1.2f * spacing, 0.4f * spacing, cellsInland * lattice_.cell);
    };
    update(drowning_, drowned, heights, slopes);
    if (sketch_->hasMask()) update(drowning_, std::multiplies{}, freedomOn(lattice_));
}

void BaseLevels::drownShores(const NodeLattice& lattice, Field& heights, std::vector<bool>& isUnderWater) const {
    if (drowning_.values.empty()) return;
    const Field drowning = resampled(drowning_, lattice);
    for (std::size_t node = 0; node < lattice.size(); ++node) {
        if (drowning.values[node] <= 0) continue;
        heights.values[node] -= drowning.values[node];
        if (heights.values[node] < sketch_->seaLevel) isUnderWater[node] = true;
    }
}

void BaseLevels::addShoreOffsets(Field& heights) const {
    if (!shoreOffsets_.values.empty())
        update(heights, std::plus{}, resampled(shoreOffsets_, heights.columns, heights.rows));
}

Field BaseLevels::freedomOn(const NodeLattice& lattice) const {
    if (!sketch_->hasMask()) return {};
    Field freedom = resampled(sketch_->mask, lattice);
    const Field feather = resampled(feather_, lattice);
    for (std::size_t node = 0; node < lattice.size(); ++node) {
        float& value = freedom.values[node];
        value = value < heldMask ? 0 : std::clamp(std::min(value, feather.values[node]), 0.0f, 1.0f);
    }
    return freedom;
}

HeldNodes BaseLevels::heldOn(const NodeLattice& lattice, const Field& heights) const {
    HeldNodes held;
    const Field mask = sketch_->hasMask() ? resampled(sketch_->mask, lattice) : Field{};
    const float across = static_cast<float>(lattice_.columns - 1) / static_cast<float>(lattice.columns - 1);
    const float down = static_cast<float>(lattice_.rows - 1) / static_cast<float>(lattice.rows - 1);
    // Metres. A limit that lies farther than this from the sketch cannot matter.
    const float greatestChange = 8 * lattice_.cell;
    std::vector<int> nearestColumns;
    for (int i = 0; i < lattice.columns; ++i)
        nearestColumns.push_back(static_cast<int>(std::floor(static_cast<float>(i) * across + 0.5f)));
    for (int j = 0; j < lattice.rows; ++j) {
        const std::size_t nearestRow =
            waterLevels_.index(0, static_cast<int>(std::floor(static_cast<float>(j) * down + 0.5f)));
        for (int i = 0; i < lattice.columns; ++i) {
            const auto node = static_cast<std::uint32_t>(heights.index(i, j));
            const std::size_t nearest =
                nearestRow + static_cast<std::size_t>(nearestColumns[static_cast<std::size_t>(i)]);
            const float height = heights.values[node];
            const float water = waterLevels_.values[nearest];
            // Averaging the mask onto a coarse lattice would free the ground along its edge.
            const bool isMasked = !mask.values.empty() &&
                                  (mask.values[node] < heldMask || (across > 1 && feather_.values[nearest] < 0.1f));
            if (height <= water || isMasked) {
                held.outlets.push_back({node, std::max(height, water)});
                continue;
            }
            if (rimHeights_.values.empty()) continue;
            const auto here = [&](const Field& field) {
                return interpolated(field, static_cast<float>(i) * across, static_cast<float>(j) * down);
            };
            if (rimHeights_.values[nearest] > height - greatestChange)
                held.lakeRims.push_back({node, std::min(height, here(rimHeights_) + 0.01f)});
            if (spillwayHeights_.values[nearest] < height + greatestChange)
                held.spillways.push_back({node, here(spillwayHeights_)});
        }
    }
    for (const Overflow& overflow : overflows_)
        held.overflows.push_back({nodeNearest(overflow.place, lattice), overflow.area});
    return held;
}

}  // namespace ridgeline::terrain::reshape
