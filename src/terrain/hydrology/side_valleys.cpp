// The steps that refine one tile. The parent's nodes keep the even indices, and every other node is new, in the middle
// of one of the parent's edges. A link is an edge along which a node drains, and `turned(along, 3)` is the direction
// opposite to `along`. refinement.hpp has the working state.
#include "terrain/hydrology/side_valleys.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "terrain/hydrology/link_splitting.hpp"
#include "terrain/hydrology/node_placement.hpp"
#include "terrain/hydrology/valley_heads.hpp"

namespace ridgeline::terrain {
namespace {

/// How many nodes of its margin a level must complete. A finest tile's valleys read one node beyond it, and its rivers
/// two. Each coarser level needs one more than the level below it.
int marginOf(const Geology& geology, int level) {
    const int finest = geology.finestLevel();
    return std::min(Nodes::margin, (geology.hasStreams(finest) ? 2 : 1) + finest - level);
}

/// Copies the quarter of `parent` that holds the tile at `cell` to the even indices of `nodes`.
void copyParents(const Nodes& parent, Cell cell, RefinedNodes& nodes) {
    const int firstI = static_cast<int>(cell.i & 1) * Nodes::core / 2;
    const int firstJ = static_cast<int>(cell.j & 1) * Nodes::core / 2;
    for (int j = -Nodes::margin; j <= Nodes::core / 2 + Nodes::margin; ++j) {
        for (int i = -Nodes::margin; i <= Nodes::core / 2 + Nodes::margin; ++i)
            nodes.at(2 * i, 2 * j) = parent.at(firstI + i, firstJ + j);
    }
}

/// Lists the edge through every new node within `reach` of the tile. A link is oriented the way that its water runs.
void listEdges(Refinement& tile, Cell cell, int reach) {
    constexpr std::size_t widest = Nodes::core + 2 * Nodes::margin + 3;
    tile.edges.reserve(widest * widest);
    for (int j = -reach; j <= Nodes::core + reach; ++j) {
        for (int i = -reach; i <= Nodes::core + reach; ++i) {
            if (i % 2 == 0 && j % 2 == 0) continue;
            // The parity of the indices tells which of the lattice's three axes the parent's edge lies along.
            auto along = static_cast<Direction>(j % 2 == 0 ? 0 : 1 + (i % 2 == 0 ? 0 : 1));
            const Node& middle = tile.nodes.at(i, j);
            if (RefinedNodes::neighbourOf(middle, along).outlet == turned(along, /*sixths=*/3))
                along = turned(along, /*sixths=*/3);
            tile.edges.push_back(
                {.i = i,
                 .j = j,
                 .along = along,
                 .a = &RefinedNodes::neighbourOf(middle, along, /*steps=*/-1),
                 .b = &RefinedNodes::neighbourOf(middle, along),
                 .hash = tile.geology->hash(tile.level, {cell.i * Nodes::core + i, cell.j * Nodes::core + j})});
        }
    }
}

/// Completes the new nodes that are not on links. All are computed before any is stored, so that a new valley joins
/// only older ones, and their order does not matter.
void addValleyHeads(Refinement& tile, int margin) {
    const auto needsHead = [&](const ParentEdge& edge) {
        return !edge.isLink() && std::min(edge.i, edge.j) >= -margin &&
               std::max(edge.i, edge.j) <= Nodes::core + margin;
    };
    std::vector<Node> heads;
    heads.reserve(tile.edges.size());
    for (const ParentEdge& edge : tile.edges) {
        if (needsHead(edge)) heads.push_back(valleyHead(tile, edge));
    }
    auto head = heads.begin();
    for (const ParentEdge& edge : tile.edges) {
        if (needsHead(edge)) tile.newNodeOn(edge) = *head++;
    }
}

/// A parent's link now ends at the new node, so the parent keeps only the flat water of that upper half.
void shortenParentLinks(Refinement& tile, const std::vector<FlatWater>& upperHalves) {
    auto flatWater = upperHalves.begin();
    for (const ParentEdge& edge : tile.edges) {
        if (!edge.isLink()) continue;
        const Cell step = latticeSteps[edge.along];
        Node& start = tile.nodes.at(edge.i - static_cast<int>(step.i), edge.j - static_cast<int>(step.j));
        start.flatWaterAtStart = flatWater->atStart;
        start.flatWaterAtEnd = flatWater->atEnd;
        ++flatWater;
    }
}

/// Crops the working window to the narrower margin that a cached tile keeps.
Nodes withoutOuterMargin(const RefinedNodes& refined) {
    Nodes nodes;
    for (int j = -Nodes::margin; j <= Nodes::core + Nodes::margin; ++j) {
        std::copy_n(&refined.at(-Nodes::margin, j), Nodes::core + 2 * Nodes::margin + 1, &nodes.at(-Nodes::margin, j));
    }
    return nodes;
}

}  // namespace

Nodes growSideValleys(const Geology& geology, int level, Cell tile, const Nodes& parent) {
    RIDGELINE_ASSERT(level >= 1 && level <= geology.finestLevel());
    const int margin = marginOf(geology, level);
    Refinement refinement{
        .geology = &geology, .level = level, .spacing = geology.spacing(level), .nodes = {}, .edges = {}};
    copyParents(parent, tile, refinement.nodes);
    listEdges(refinement, tile, /*reach=*/margin + 1);
    placeNodes(refinement);
    const std::vector<FlatWater> upperHalves = splitLinks(refinement);
    addValleyHeads(refinement, margin);
    shortenParentLinks(refinement, upperHalves);
    return withoutOuterMargin(refinement.nodes);
}

}  // namespace ridgeline::terrain
