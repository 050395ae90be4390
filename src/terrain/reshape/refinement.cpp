#include "terrain/reshape/refinement.hpp"

#include <functional>

#include "core/smoothstep.hpp"
#include "terrain/reshape/fast_sweeping.hpp"
#include "terrain/reshape/slope_law.hpp"

namespace ridgeline::terrain::reshape {
namespace {

/// A coarser level's ground and channels, on a finer lattice.
struct Inheritance {
    Field heights;
    std::vector<ChannelStep> channels;
};

/// Shifts of up to `cells` along one axis, for each node of a lattice. They fade to nothing at its edges.
Field warpOver(const NodeLattice& lattice, std::uint64_t seed, std::string_view axis, float cells) {
    Field shifts = noiseOver(lattice, seed, axis, 9 * lattice.cell);
    for (int j = 0; j < lattice.rows; ++j) {
        for (int i = 0; i < lattice.columns; ++i) {
            const int fromEdge = std::min({i, j, lattice.columns - 1 - i, lattice.rows - 1 - j, 2});
            shifts.values[shifts.index(i, j)] *= cells * 0.5f * static_cast<float>(fromEdge);
        }
    }
    return shifts;
}

/// Keeps the channels that drain `leastArea`. The ground and the channels are bent together, by up to `warpCells` of
/// the coarser lattice, which takes its eight directions out of their lines.
Inheritance inherit(const LevelContext& context, const Level& coarse, float leastArea, float warpCells) {
    const NodeLattice& from = coarse.lattice;
    const bool warps = warpCells > 0;
    Field east = warps ? warpOver(from, context.seed, "warp east", warpCells) : Field{};
    Field south = warps ? warpOver(from, context.seed, "warp south", warpCells) : Field{};
    const auto warped = [&](std::size_t node) {
        const UnitPlace place = placeOf(node, from);
        if (!warps) return place;
        return UnitPlace{place.across - east.values[node] / static_cast<float>(from.columns - 1),
                         place.down - south.values[node] / static_cast<float>(from.rows - 1)};
    };
    std::vector<ChannelLink> links;
    for (const std::size_t node : channelNodes(coarse.flow, coarse.heights, leastArea)) {
        const std::size_t next = coarse.flow.receiverOf(node);
        links.push_back({warped(node), warped(next), coarse.heights.values[node], coarse.heights.values[next]});
    }
    Inheritance kept{resampled(coarse.heights, context.lattice), channelSteps(links, context.lattice)};
    if (!warps) return kept;
    Field heights = resampled(east, context.lattice);  // Each shift is replaced by the height that it leads to.
    south = resampled(south, context.lattice);
    const float fineCells = from.cell / context.lattice.cell;
    for (int j = 0; j < heights.rows; ++j) {
        for (int i = 0; i < heights.columns; ++i) {
            const std::size_t node = heights.index(i, j);
            heights.values[node] = interpolated(kept.heights, static_cast<float>(i) + fineCells * heights.values[node],
                                                static_cast<float>(j) + fineCells * south.values[node]);
        }
    }
    kept.heights = std::move(heights);
    return kept;
}

/// Raises the steepness where `heights` have come out lower than `wanted` on average, and lowers it where higher.
void correctSteepness(const NodeLattice& lattice, const Field& wanted, const Field& meanSlopes, const Field& heights,
                      Field& steepness) {
    Field shortfall = wanted;
    update(shortfall, std::minus{}, heights);
    // A node lies about three cells from a kept channel, so that is the run over which its slope can make up height.
    const float run = 3 * lattice.cell;
    const auto corrected = [&](float value, float missing, float slope) {
        return value * std::clamp(1 + missing / (run * (std::max(slope, 0.0f) + 0.004f)), 0.6f, 1.6f);
    };
    update(steepness, corrected, blurred(shortfall, /*nodes=*/4), meanSlopes);
}

/// The slope that crags and gullies are in proportion to. It is greatest on steep outcrops, and least on sediment.
Field roughnessOf(const Sketch& sketch, const Level& level) {
    Field roughness = slopesOf(level.heights, level.lattice.cell);
    smooth(roughness);
    const NodeLattice broad = level.lattice.resized(level.steepestSlopes.columns * 4, level.steepestSlopes.rows * 4);
    const Field outcrops =
        resampled(noiseOver(broad, sketch.seed, "outcrops", 1.2f * sketch.valleySpacing, /*octaves=*/3), level.lattice);
    const auto roughened = [](float slope, float outcrop) {
        return std::min(slope, 1.2f) * mix(0.3f, 1, smoothstep(0.4f, 1.15f, slope + 0.7f * outcrop));
    };
    update(roughness, roughened, outcrops);
    if (!level.deposits.values.empty()) {
        const auto buried = [](float rough, float deposit) { return rough * (1 - 0.6f * std::min(deposit, 1.0f)); };
        update(roughness, buried, level.deposits);
    }
    return roughness;
}

}  // namespace

Level withSideValleys(const LevelContext& context, const Level& coarse) {
    constexpr float leastSteepness = 1e-3f;
    const NodeLattice& lattice = context.lattice;
    const Sketch& sketch = *context.sketch;
    // The smallest valleys matter least, and cost most.
    const int rounds = context.cellsIn(/*spacings=*/1) < 40 ? 4 : 2;
    const float keptArea = std::max(6 * coarse.lattice.cell * coarse.lattice.cell, 2 * sketch.channelHeadArea());
    const Inheritance kept = inherit(context, coarse, keptArea, /*warpCells=*/0.6f);
    Field sources = withOnlyEdges(kept.heights, unbounded);
    burnChannels(kept.channels, sources);
    context.held.restoreOutlets(sources);

    Level level{
        .lattice = lattice, .steepness = resampled(coarse.steepness, lattice), .steepestSlopes = coarse.steepestSlopes};
    update(level.steepness, [&](float steepness) { return std::max(steepness, leastSteepness); });
    const Field steepestSlopes = resampled(coarse.steepestSlopes, lattice);
    const Field meanSlopes = blurred(slopesOf(kept.heights, lattice.cell), /*nodes=*/4);
    Field hardness = rockHardness(context);
    // The kept channels resist, so that the new solution cuts them no deeper.
    update(hardness, [](float hard, float source) { return source < unbounded ? 3 * hard : hard; }, sources);
    // Each node drains less than the coarser one did, so it starts out a little steeper.
    Field factors = resampled(channelFactors(coarse.flow, sketch), lattice);
    update(factors, [](float factor) { return std::clamp(1.2f * factor, 0.003f, 1.0f); });

    // The slopes decide the drainage, which decides the slopes. A few rounds bring the two near agreement.
    for (int round = 1;; ++round) {
        Field rises = level.steepness;
        const auto riseOf = [&](float steepness, float factor, float steepest, float hard) {
            return lattice.cell * (hard * balancedSlope(steepness, factor, steepest) + 1e-4f);
        };
        update(rises, riseOf, factors, steepestSlopes, hardness);
        context.held.exempt(rises);
        level.heights = sources;
        limitSlopes(level.heights, rises, /*rounds=*/2);
        level.flow = context.settle(level.heights, kept.channels);
        if (round == rounds) return level;
        update(
            factors, [](float old, float routed) { return mix(old, routed, 0.65f); },
            channelFactors(level.flow, sketch));
        correctSteepness(lattice, kept.heights, meanSlopes, level.heights, level.steepness);
    }
}

Level withGullies(const LevelContext& context, Level coarse) {
    const NodeLattice& lattice = context.lattice;
    const Sketch& sketch = *context.sketch;
    const float keptArea = std::max(1.5f * sketch.channelHeadArea(), 12 * coarse.lattice.cell * coarse.lattice.cell);
    const float cellsPerHillslope = sketch.hillslopeLength() / lattice.cell;
    // On a very fine lattice the bends would be too small to see.
    Inheritance kept = inherit(context, coarse, keptArea, /*warpCells=*/cellsPerHillslope < 14 ? 0.45f : 0);
    coarse.flow = {};
    // Metres. Real rock is smoother for its size at small scales, so the finest levels add less.
    const float relief = lattice.cell * mix(1, 0.55f, smoothstep(14, 60, cellsPerHillslope));
    Field roughness = resampled(roughnessOf(sketch, coarse), lattice);
    Level level{.lattice = lattice, .heights = std::move(kept.heights), .steepestSlopes = coarse.steepestSlopes};

    Field scratch = noiseOver(lattice, context.seed, "crags", 11 * lattice.cell, /*octaves=*/2);
    // The crags stand a little proud, to make up for what the gullies take.
    const auto withCrag = [&](float height, float rough, float noise) {
        return height + relief * rough * (0.55f * noise + 0.15f);
    };
    update(level.heights, withCrag, roughness, scratch);
    burnChannels(kept.channels, level.heights);
    level.flow = context.settle(level.heights, kept.channels);

    // A gully is half its full depth where this area drains to it, and fades out as it grows into a kept channel.
    const float gullyArea = 25 * lattice.cell * lattice.cell;
    const auto gullyShare = [&](float /*noise*/, float area) {
        return area / (area + gullyArea) * (keptArea / (keptArea + area));
    };
    update(scratch, gullyShare, level.flow.areas);
    smooth(scratch);
    const auto withGully = [&](float height, float rough, float share) {
        return height - 1.5f * relief * rough * share;
    };
    update(level.heights, withGully, roughness, scratch);
    roughness = {};
    scratch = {};
    burnChannels(kept.channels, level.heights);
    context.held.restore(level.heights);
    if (!coarse.deposits.values.empty()) level.deposits = resampled(coarse.deposits, lattice);
    return level;
}

}  // namespace ridgeline::terrain::reshape
