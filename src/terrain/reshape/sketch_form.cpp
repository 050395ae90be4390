#include "terrain/reshape/sketch_form.hpp"

#include <functional>

#include "terrain/drain/flow_grid.hpp"
#include "terrain/reshape/fast_sweeping.hpp"

namespace ridgeline::terrain::reshape {
namespace {

constexpr float summitRadius = 0.6f;  ///< Valley spacings. A summit is the highest ground within this distance.

/// Whether no node within `radius` cells is higher than `node`. Of equal nodes, the first counts.
bool isHighestWithin(const NodeLattice& lattice, const Field& heights, std::size_t node, float radius) {
    const float height = heights.values[node];
    bool isHighest = true;
    lattice.forDisc(node, radius, [&](std::size_t other, float /*squaredCells*/) {
        if (heights.values[other] > height || (heights.values[other] == height && other < node)) isHighest = false;
    });
    return isHighest;
}

/// The highest of the sketch's own samples within `metres` of a place. A coarser lattice would round a sharp top off.
float highestSampleNear(const Sketch& sketch, UnitPlace place, float metres) {
    const NodeLattice samples{sketch.heights.columns, sketch.heights.rows,
                              static_cast<float>(sketch.size.x / (sketch.heights.columns - 1))};
    float highest = -unbounded;
    samples.forDisc(nodeNearest(place, samples), metres / samples.cell, [&](std::size_t node, float /*squaredCells*/) {
        highest = std::max(highest, sketch.heights.values[node]);
    });
    return highest;
}

/// Brings the highest node near `place` to `wanted`. The ground within about `radius` cells follows, by less the lower
/// and the farther away it is.
void stretchTop(const NodeLattice& lattice, std::size_t place, float radius, float wanted, Field& field) {
    std::vector<float>& heights = field.values;
    std::size_t top = place;
    lattice.forDisc(place, 0.45f * radius, [&](std::size_t node, float /*squaredCells*/) {
        if (heights[node] > heights[top]) top = node;
    });
    float foot = heights[top];
    lattice.forDisc(top, radius,
                    [&](std::size_t node, float /*squaredCells*/) { foot = std::min(foot, heights[node]); });
    const float relief = heights[top] - foot;
    if (relief < 1e-3f) return;
    // Lowering it by half its relief or more would turn the top into a hollow.
    const float change = std::max(wanted - heights[top], -0.45f * relief);
    const float reach = 1.5f * radius;
    lattice.forDisc(top, reach, [&](std::size_t node, float squaredCells) {
        const float nearness = 1 - squaredCells / (reach * reach);
        const float highness = std::clamp((heights[node] - foot) / relief, 0.0f, 1.0f);
        heights[node] += change * nearness * nearness * highness * highness;
    });
}

/// Raises each pit until it drains.
void fillPits(const LevelContext& context, Field& heights) {
    FlowGrid flow{Grid{0, 0, 1, heights.columns, heights.rows}};
    flow.heights = heights.values;
    std::vector<bool> isOutlet(heights.values.size());
    for (const HeldNodes::Node& outlet : context.held.outlets) isOutlet[outlet.index] = true;
    routeFlow(flow, std::move(isOutlet), context.seed);
    const float leastRise = 0.002f * context.lattice.cell;
    for (const CellIndex node : flow.order) {
        const float below = heights.values[flow.receiver[node]];
        if (flow.receiver[node] != node && heights.values[node] <= below) heights.values[node] = below + leastRise;
    }
}

}  // namespace

SketchForm::SketchForm(const Sketch& sketch, const NodeLattice& lattice, const Field& heights) : heights_(&heights) {
    constexpr float leastProminence = 0.03f;  // Over the blurred sketch, as a share of the relief.
    const float radius = summitRadius * sketch.valleySpacing / lattice.cell;
    const Field surroundings = blurred(heights, radius);
    const auto [lowest, highest] = std::ranges::minmax(heights.values);
    relief_ = highest - std::max(lowest, sketch.seaLevel);
    for (std::size_t node = 0; node < lattice.size(); ++node) {
        const float height = heights.values[node];
        const bool standsOut = height == highest || height - surroundings.values[node] > leastProminence * relief_;
        // The small disc rules out most nodes quickly.
        if (height <= sketch.seaLevel || !standsOut || !isHighestWithin(lattice, heights, node, /*radius=*/1.5f) ||
            !isHighestWithin(lattice, heights, node, radius))
            continue;
        const UnitPlace place = placeOf(node, lattice);
        summits_.push_back({place, highestSampleNear(sketch, place, 2 * lattice.cell)});
    }
    std::ranges::stable_sort(summits_, {}, &Summit::height);
}

void SketchForm::holdBroadForm(const LevelContext& context, Level& level) const {
    constexpr float blursAcross = 40;  // The sketch's longer side, over the blur's standard deviation.
    const float allowed = 0.06f * relief_;
    Field sketch = resampled(*heights_, context.lattice);
    context.held.restoreOutlets(sketch);
    const float blurCells = static_cast<float>(std::max(sketch.columns, sketch.rows)) / blursAcross;
    for (int round = 0; round < 3; ++round) {
        Field shortfall = sketch;
        update(shortfall, std::minus{}, level.heights);
        const auto corrected = [&](float height, float missing) {
            return height + missing - std::clamp(missing, -allowed, allowed);
        };
        update(level.heights, corrected, blurred(shortfall, blurCells));
        holdSummits(context, level.heights);
    }
    fillPits(context, level.heights);
    level.flow = context.settle(level.heights);
}

void SketchForm::holdSummits(const LevelContext& context, Field& heights) const {
    if (summits_.empty()) return;
    const float radius = context.cellsIn(summitRadius);
    const float highest = summits_.back().height;
    for (std::size_t node = 0; node < heights.values.size(); ++node) {
        if (heights.values[node] > highest + 0.01f * relief_)
            stretchTop(context.lattice, node, radius / 2, highest - 0.03f * relief_, heights);
    }
    for (const Summit& summit : summits_)
        stretchTop(context.lattice, nodeNearest(summit.place, context.lattice), radius, summit.height, heights);
    context.held.restore(heights);
}

}  // namespace ridgeline::terrain::reshape
