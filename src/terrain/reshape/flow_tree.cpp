// `Floats` is a SIMD vector of `lanes` floats, and `Words` of as many unsigned integers (noise/lanes-inl.hpp).
#include "terrain/reshape/flow_tree.hpp"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/reshape/flow_tree.cpp"
#include <hwy/foreach_target.h>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using terrain::reshape::FlowTree;

/// A number from 0 to 1 for each of `lanes` consecutive counters, from `first` on.
HWY_INLINE Floats unitHashes(std::uint32_t first) {
    Words bits = hn::Iota(wordTag, first) * words(0x9e3779b1U);
    bits = (bits ^ hn::ShiftRight<15>(bits)) * words(0x85ebca6bU);
    bits = (bits ^ hn::ShiftRight<13>(bits)) * words(0xc2b2ae35U);
    return toFloats(hn::ShiftRight<16>(bits)) * (1.0f / 65536);
}

/// Writes the direction in which each node of a row drains, except for its first and last. `rowHash` seeds the choice
/// between the two corners of a facet.
void chooseDirections(const float* row, int columns, const std::array<std::ptrdiff_t, 9>& offsets,
                      std::uint32_t rowHash, std::uint32_t* directions) {
    constexpr auto width = static_cast<std::ptrdiff_t>(lanes);
    for (std::ptrdiff_t next = 1; next < columns - 1; next += width) {
        const std::ptrdiff_t i = std::min(next, columns - 1 - width);
        const Floats here = load(row + i);
        const Floats chance = unitHashes(rowHash + static_cast<std::uint32_t>(i));
        Floats steepestSquared = 0.0f;
        Words best = words(FlowTree::nowhere);
        for (std::uint32_t side = 0; side < 8; side += 2) {
            const Floats sideDrop = here - load(row + i + offsets[side]);
            // Of the two facets on this side, the one with the lower corner is the steeper.
            const Floats leftDrop = here - load(row + i + offsets[(side + 7) % 8]);
            const Floats rightDrop = here - load(row + i + offsets[side + 1]);
            const Floats cornerDrop = max(max(leftDrop, rightDrop), 0.0f);
            const Words corner = select(leftDrop > rightDrop, words((side + 7) % 8), words(side + 1));
            const Floats along = max(sideDrop, 0.0f);
            const Floats across = max(cornerDrop - along, 0.0f);
            // Where the facet's own gradient points outside it, water runs along its diagonal edge.
            const Floats slopeSquared =
                select(across < along, along * along + across * across, cornerDrop * cornerDrop * 0.5f);
            best = select(slopeSquared > steepestSquared, select(chance * along < across, corner, words(side)), best);
            steepestSquared = max(steepestSquared, slopeSquared);
        }
        store(best, directions + i);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain::reshape {
namespace {

/// For each node, how many of its neighbours drain to it.
std::vector<std::uint8_t> donorCounts(const FlowTree& tree) {
    std::vector<std::uint8_t> donors(tree.directions.size());
    const std::ptrdiff_t count = std::ssize(donors);
    for (std::uint8_t direction = 0; direction < 8; ++direction) {
        const std::ptrdiff_t offset = tree.offsets[direction];
        const std::uint8_t* from = tree.directions.data() + std::max<std::ptrdiff_t>(0, -offset);
        std::uint8_t* to = donors.data() + std::max<std::ptrdiff_t>(0, offset);
        for (std::ptrdiff_t k = 0; k < count - std::abs(offset); ++k)
            to[k] = static_cast<std::uint8_t>(to[k] + (from[k] == direction ? 1 : 0));
    }
    return donors;
}

/// Adds each node's area to its receiver's, once all its own donors have been added (Kahn's topological order).
void accumulateAreas(FlowTree& tree) {
    std::vector<std::uint8_t> donorsLeft = donorCounts(tree);
    std::vector<std::uint32_t> ready;
    float* areas = tree.areas.values.data();
    // The queue is drained every few rows, so that the nodes that it holds are still in the cache.
    const std::size_t batch = 8 * static_cast<std::size_t>(tree.areas.columns);
    const std::vector<std::uint8_t> donors = donorsLeft;
    for (std::size_t first = 0; first < donors.size(); first += batch) {
        const std::size_t end = std::min(first + batch, donors.size());
        ready.resize(batch + 1);
        std::size_t count = 0;
        // Every node is written, and kept only if it counts, since a branch here could not be predicted.
        for (std::size_t node = first; node < end; ++node) {
            ready[count] = static_cast<std::uint32_t>(node);
            count += donors[node] == 0 ? 1U : 0U;
        }
        while (count > 0) {
            std::size_t kept = 0;
            for (std::size_t k = 0; k < count; ++k) {
                const std::size_t node = ready[k];
                const std::size_t receiver = tree.receiverOf(node);
                if (receiver == node) continue;
                areas[receiver] += areas[node];
                ready[kept] = static_cast<std::uint32_t>(receiver);
                kept += --donorsLeft[receiver] == 0 ? 1U : 0U;
            }
            count = kept;
        }
    }
}

}  // namespace

FlowTree routeDownhill(const Field& heights, const NodeLattice& lattice, std::uint64_t seed,
                       std::span<const Inflow> inflows, std::span<const ChannelStep> channels) {
    RIDGELINE_ASSERT(heights.values.size() == lattice.size() && lattice.columns >= fewestNodes);
    static constexpr auto kernel = RIDGELINE_KERNEL(chooseDirections);
    const std::ptrdiff_t row = lattice.columns;
    FlowTree tree{.directions = std::vector<std::uint8_t>(lattice.size(), FlowTree::nowhere),
                  .offsets = {1, row + 1, row, row - 1, -1, -row - 1, -row, 1 - row, 0},
                  .areas = lattice.field(lattice.cell * lattice.cell)};
    // Nodes are hashed by their place in the world, so that a painted range keeps its valleys as it grows.
    const auto firstColumn = static_cast<std::int64_t>(std::floor(lattice.corner.x / double{lattice.cell} + 0.25));
    const auto firstRow = static_cast<std::int64_t>(std::floor(lattice.corner.z / double{lattice.cell} + 0.25));
    std::vector<std::uint32_t> directions(static_cast<std::size_t>(row), FlowTree::nowhere);
    for (int j = 1; j < lattice.rows - 1; ++j) {
        const auto rowHash =
            static_cast<std::uint32_t>(hashOf(seed, firstRow + j, 0) + static_cast<std::uint64_t>(firstColumn));
        kernel(&heights.values[heights.index(0, j)], lattice.columns, tree.offsets, rowHash, directions.data());
        std::ranges::transform(directions, &tree.directions[heights.index(0, j)],
                               [](std::uint32_t direction) { return static_cast<std::uint8_t>(direction); });
    }
    for (const ChannelStep& step : channels) {
        if (tree.drains(step.node) && heights.values[step.next] < heights.values[step.node])
            tree.redirect(step.node, step.next);
    }
    for (const Inflow& inflow : inflows) tree.areas.values[inflow.node] += inflow.area;
    accumulateAreas(tree);
    return tree;
}

}  // namespace ridgeline::terrain::reshape
#endif
