#include "terrain/reshape/main_valleys.hpp"

#include <functional>

#include "core/smoothstep.hpp"
#include "terrain/drain/flow_grid.hpp"
#include "terrain/reshape/fast_sweeping.hpp"
#include "terrain/reshape/slope_law.hpp"

namespace ridgeline::terrain::reshape {
namespace {

constexpr int erosionSteps = 12;
constexpr float leastSlope = 0.002f;
constexpr float upliftBlur = 0.55f;  ///< Valley spacings. Forms that are narrower than this are left to erosion.

/// Adds hollows and swells, in proportion to the slope. They decide where the valleys form, and since they are far
/// larger than the differences between two resolutions of a sketch, both get the same valleys.
void seedValleys(const LevelContext& context, const Field& slopes, Field& heights) {
    const float spacing = context.sketch->valleySpacing;
    const Field noise = noiseOver(context.lattice, context.seed, "valleys", 2.2f * spacing, /*octaves=*/3);
    const auto swollen = [&](float height, float slope, float swell) {
        return height + 0.6f * spacing * (std::max(slope, 0.0f) + leastSlope) * swell;
    };
    update(heights, swollen, slopes, noise);
}

/// Lowers broad patches of the high ground, so that a crest that was painted level gets passes, and wanders.
void breakCrests(const LevelContext& context, const Field& slopes, Field& heights) {
    const float spacing = context.sketch->valleySpacing;
    const Field surroundings = blurred(heights, context.cellsIn(1));
    const Field noise = noiseOver(context.lattice, context.seed, "passes", 2.8f * spacing, /*octaves=*/2);
    const auto broken = [&](float height, float around, float slope, float pass) {
        const float prominence = std::min(std::max(height - around, 0.0f), spacing * std::max(slope, 0.0f));
        return height - 0.9f * prominence * smoothstep(-0.15f, 0.45f, pass);
    };
    const Field painted = heights;
    update(heights, broken, surroundings, slopes, noise);
    // The rim of a lake could only be lowered to a flat shelf.
    for (const HeldNodes::Node& rim : context.held.lakeRims) heights.values[rim.index] = painted.values[rim.index];
    context.held.restore(heights);
}

/// One step of stream power erosion, which also fills any pit. No node is cut below its height in `floors`.
void erodeOneStep(const LevelContext& context, const Field& hardness, const Field& floors, float erodibility,
                  Field& heights) {
    const NodeLattice& lattice = context.lattice;
    FlowGrid flow{Grid{0, 0, 1, lattice.columns, lattice.rows}};
    flow.heights = heights.values;
    std::vector<bool> isOutlet(lattice.size());
    for (const HeldNodes::Node& outlet : context.held.outlets) isOutlet[outlet.index] = true;
    routeFlow(flow, std::move(isOutlet), context.seed);
    std::vector<float> cellsDrained(lattice.size(), 1);
    for (const Inflow& inflow : context.held.overflows)
        cellsDrained[inflow.node] += inflow.area / (lattice.cell * lattice.cell);
    accumulate(flow, cellsDrained);
    for (const CellIndex node : flow.order) {
        const CellIndex receiver = flow.receiver[node];
        if (receiver == node) continue;
        // The offset spares the ridges, which drain only their own cell.
        const float power = erodibility * (std::sqrt(cellsDrained[node]) - 0.7f) /
                            (lattice.distance(node, receiver) * hardness.values[node]);
        const float below = heights.values[receiver];
        const float eroded = (heights.values[node] + power * below) / (1 + power);
        heights.values[node] = std::max({eroded, floors.values[node], below + leastSlope * lattice.cell});
    }
}

/// The steepness with which the slope law gives, on average, the slopes that `level` has.
Field steepnessOf(const LevelContext& context, const Level& level) {
    Field slopes = context.lattice.field();
    for (std::size_t node = 0; node < slopes.values.size(); ++node) {
        const float drop = level.heights.values[node] - level.heights.values[level.flow.receiverOf(node)];
        slopes.values[node] = drop / (context.lattice.cell * level.flow.stepLength(node));
    }
    const float blurCells = context.cellsIn(0.37f);
    slopes = blurred(slopes, blurCells);
    update(
        slopes, [](float slope, float factor) { return std::max(slope, leastSlope) / std::max(factor, 1e-3f); },
        blurred(channelFactors(level.flow, *context.sketch), blurCells));
    return slopes;
}

}  // namespace

Level cutMainValleys(const LevelContext& context, Field heights, std::span<const ChannelLink> overflows) {
    constexpr float erodibility = 0.25f;
    constexpr float deepestValley = 0.3f;  // As a share of the sketch's relief.
    const NodeLattice& lattice = context.lattice;
    context.held.restore(heights);
    const Field slopes = slopesOf(heights, lattice.cell);
    const Field broadSlopes = blurred(slopes, context.cellsIn(upliftBlur));
    breakCrests(context, broadSlopes, heights);
    const Field sketch = heights;
    Level level{.lattice = lattice, .steepestSlopes = blurred(slopes, context.cellsIn(0.25f))};
    // Valley sides must be able to stand well steeper than the sketch, or a steep sketch could have no valleys.
    update(level.steepestSlopes, [](float slope) { return 0.6f + 1.3f * std::max(slope, 0.0f); });
    const Field hardness = rockHardness(context);
    Field rises = level.steepestSlopes;
    update(rises, [&](float slope, float hard) { return lattice.cell * slope * hard; }, hardness);
    context.held.exempt(rises);
    const auto [lowest, highest] = std::ranges::minmax(sketch.values);
    Field floors = sketch;
    update(floors, [depth = deepestValley * (highest - lowest)](float height) { return height - depth; });
    const std::vector<ChannelStep> overflowSteps = channelSteps(overflows, lattice);

    seedValleys(context, broadSlopes, heights);
    for (int step = 0; step <= erosionSteps; ++step) {
        Field lost = sketch;
        update(lost, std::minus{}, heights);
        update(heights, std::plus{}, blurred(lost, context.cellsIn(upliftBlur)));
        burnChannels(overflowSteps, heights);
        context.held.restore(heights);
        // The last step only fills the pits that the uplift made.
        erodeOneStep(context, hardness, floors, step < erosionSteps ? erodibility : 0, heights);
        limitSlopes(heights, rises, /*rounds=*/1);
    }
    level.heights = std::move(heights);
    level.flow = context.settle(level.heights);
    level.steepness = steepnessOf(context, level);
    return level;
}

}  // namespace ridgeline::terrain::reshape
