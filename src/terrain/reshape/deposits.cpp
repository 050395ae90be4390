#include "terrain/reshape/deposits.hpp"

#include <functional>
#include <optional>

#include "core/smoothstep.hpp"
#include "terrain/reshape/fast_sweeping.hpp"

namespace ridgeline::terrain::reshape {
namespace {

/// The slope of a channel, over the next few nodes downstream of `node`, which must drain.
float channelSlope(const Level& level, std::size_t node) {
    std::size_t end = node;
    float cells = 0;
    for (int step = 0; step < 6 && level.flow.drains(end); ++step) {
        cells += level.flow.stepLength(end);
        end = level.flow.receiverOf(end);
    }
    return std::max(level.heights.values[node] - level.heights.values[end], 0.0f) / (cells * level.lattice.cell);
}

/// Planes the ground beside each large, gentle channel down to a floor, whose width grows as the drained area to the
/// power 3/8. The valley's sides are undercut, and so come out steeper.
void planeValleyFloors(const LevelContext& context, Level& level) {
    const NodeLattice& lattice = context.lattice;
    const Sketch& sketch = *context.sketch;
    Field rises = slopesOf(level.heights, lattice.cell);
    smooth(rises);
    update(rises, [&](float slope) { return lattice.cell * (1.45f * slope + 0.1f); });
    const Field narrows = noiseOver(lattice, context.seed, "floors", 0.7f * sketch.valleySpacing, /*octaves=*/2);
    for (const std::size_t node : channelNodes(level.flow, level.heights, 8 * sketch.channelHeadArea())) {
        const float slope = channelSlope(level, node);
        const float fourthRoot = std::sqrt(std::sqrt(level.flow.areas.values[node] / sketch.channelHeadArea()));
        const float halfWidth = 0.125f * sketch.hillslopeLength() * fourthRoot * std::sqrt(fourthRoot) *
                                smoothstep(0.42f, 0.1f, slope) * (1 + 0.8f * narrows.values[node]);
        if (halfWidth < lattice.cell) continue;
        // The floor is a little steeper than its channel, so that it drains to it and does not lower it.
        const float floorRise = lattice.cell * (1.12f * slope + 0.01f);
        lattice.forDisc(node, halfWidth / lattice.cell, [&](std::size_t other, float /*squaredCells*/) {
            float& rise = rises.values[other];
            rise = level.deposits.values[other] > 0 ? std::max(rise, floorRise) : floorRise;
            level.deposits.values[other] = 1;
        });
    }
    context.held.exempt(rises);
    Field planed = level.heights;
    limitSlopes(planed, rises, /*rounds=*/2);
    // Undercutting could otherwise run all the way up a long, even side.
    const float deepestCut = 0.3f * sketch.hillslopeLength();
    update(level.heights, [&](float ground, float cut) { return std::max(cut, ground - deepestCut); }, planed);
}

/// Where the sketch is gentler than `gentleSlope`, lowers whatever stands above it, so that spurs die away into a
/// plain.
void taperSpurs(const Field& sketch, Field slopes, float gentleSlope, Level& level) {
    update(slopes, [&](float slope) { return 0.85f * smoothstep(0.7f * gentleSlope + 1e-6f, 0, slope); });
    const auto tapered = [](float ground, float painted, float share) {
        return ground - share * std::max(ground - painted, 0.0f);
    };
    update(level.heights, tapered, resampled(sketch, level.lattice), resampled(slopes, level.lattice));
}

/// Buries all that lies under a gentle surface, which follows the sketch where that is gentle too, and reaches on up
/// the valleys where it is not. The spurs stand out of it.
void layAprons(const LevelContext& context, const Field& sketch, Level& level) {
    constexpr float steepestApron = 0.14f;
    // The apron is smooth, so it is solved on the sketch's own lattice.
    const NodeLattice lattice = context.lattice.resized(sketch.columns, sketch.rows);
    Field rises = slopesOf(blurred(sketch, 0.15f * context.sketch->valleySpacing / lattice.cell), lattice.cell);
    // On a sketch of low hills it must be gentler still, or it would bury them all.
    const float steepest = std::min(steepestApron, 0.22f * std::ranges::max(rises.values));
    taperSpurs(sketch, rises, steepest, level);
    const auto riseOf = [&](float slope, float noise) {
        return lattice.cell * (std::min(0.9f * slope, steepest * (1 + 0.5f * noise)) + 1e-4f);
    };
    update(rises, riseOf,
           noiseOver(lattice, context.seed, "aprons", 1.5f * context.sketch->valleySpacing, /*octaves=*/2));
    Field apron = withOnlyEdges(resampled(level.heights, lattice), unbounded);
    for (const HeldNodes::Node& outlet : context.held.outlets) {
        float& height = apron.values[nodeNearest(placeOf(outlet.index, context.lattice), lattice)];
        height = std::min(height, outlet.surface);
    }
    limitSlopes(apron, rises, /*rounds=*/3);
    apron = resampled(apron, context.lattice);
    const auto covered = [](float deposit, float surface, float ground) { return surface > ground ? 1 : deposit; };
    update(level.deposits, covered, apron, level.heights);
    update(level.heights, [](float ground, float surface) { return std::max(ground, surface); }, apron);
}

/// A cone of sediment. It passes through two points of a channel, and fills the sag in the channel's profile between.
struct Fan {
    std::size_t apex;
    std::size_t toe;
    float radius;       ///< Cells from the apex to the toe.
    float dropPerCell;  ///< Metres.
    float thickness;    ///< Metres.
};

/// The fan that would spread from a node, if the channel flattens out below it. Its length goes with the root of the
/// area that feeds it, and it ends early at a much larger channel. `path` is scratch space.
std::optional<Fan> fanFrom(const LevelContext& context, const Level& level, std::size_t apex,
                           std::vector<std::size_t>& path) {
    constexpr float angleOfRest = 0.68f;  // Rise over run.
    const Sketch& sketch = *context.sketch;
    const std::vector<float>& heights = level.heights.values;
    const float area = level.flow.areas.values[apex];
    const float trunkArea = 4 * area + 6 * sketch.channelHeadArea();
    float cellsLeft =
        std::min(0.6f * std::sqrt(area) + 0.5f * sketch.hillslopeLength(), sketch.valleySpacing) / level.lattice.cell;
    path.assign(1, apex);
    while (cellsLeft > 0 && level.flow.drains(path.back()) && level.flow.areas.values[path.back()] < trunkArea) {
        cellsLeft -= level.flow.stepLength(path.back());
        path.push_back(level.flow.receiverOf(path.back()));
    }
    const float radius = level.lattice.distance(apex, path.back());
    if (radius < 3) return std::nullopt;
    const float drop = heights[apex] - heights[path.back()];
    const std::size_t sag = path[path.size() / 3];
    const float thickness = heights[apex] - drop / radius * level.lattice.distance(apex, sag) - heights[sag];
    const float metres = radius * level.lattice.cell;
    if (drop > angleOfRest * metres || thickness < std::max(0.012f * metres, 0.06f * drop)) return std::nullopt;
    return Fan{apex, path.back(), radius, drop / radius, thickness};
}

/// Floods outward from the apex, over all the ground that lies under the cone. `ground` is the land with no fans.
void spreadFan(const Fan& fan, const Field& ground, Level& level) {
    std::vector<std::size_t> reached{fan.apex, level.flow.receiverOf(fan.apex)};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        if (!level.flow.drains(reached[next])) continue;
        for (const std::ptrdiff_t offset : level.flow.offsets) {
            const std::size_t node = reached[next] + static_cast<std::size_t>(offset);
            const float cells = level.lattice.distance(node, fan.apex);
            // The cone thins out beyond its toe, where it would otherwise pour on down any steeper ground.
            const float thickest = 3 * fan.thickness * smoothstep(1.35f * fan.radius, 0.7f * fan.radius, cells);
            const float surface =
                std::min(ground.values[fan.apex] - fan.dropPerCell * cells, ground.values[node] + thickest);
            if (surface <= level.heights.values[node]) continue;
            level.heights.values[node] = surface;
            level.deposits.values[node] = 1;
            reached.push_back(node);
        }
    }
}

/// Lays the thickest fans first, and no two on one stretch of channel. Those of the smallest channels are scree.
void layFans(const LevelContext& context, Level& level) {
    std::vector<Fan> fans;
    std::vector<std::size_t> path;
    for (std::size_t node = 0; node < level.lattice.size(); ++node) {
        if (level.flow.areas.values[node] < 0.5f * context.sketch->channelHeadArea()) continue;
        if (const std::optional<Fan> fan = fanFrom(context, level, node, path)) fans.push_back(*fan);
    }
    std::ranges::stable_sort(fans, std::greater{}, &Fan::thickness);
    const Field ground = level.heights;
    std::vector<bool> isTaken(level.lattice.size());
    for (const Fan& fan : fans) {
        path.clear();
        for (std::size_t node = fan.apex; node != fan.toe; node = level.flow.receiverOf(node)) path.push_back(node);
        if (std::ranges::any_of(path, [&](std::size_t node) { return isTaken[node]; })) continue;
        for (const std::size_t node : path) isTaken[node] = true;
        spreadFan(fan, ground, level);
    }
}

}  // namespace

void layDeposits(const LevelContext& context, const Field& sketch, Level& level) {
    level.deposits = context.lattice.field();
    planeValleyFloors(context, level);
    layAprons(context, sketch, level);
    level.flow = context.settle(level.heights);
    layFans(context, level);
    smooth(level.deposits);
    level.flow = context.settle(level.heights);
}

}  // namespace ridgeline::terrain::reshape
