// The working state in which one tile of the drainage lattice is refined from its parent.
//
// A level is one triangular lattice, and its parent is the level with twice the spacing. Refining puts a new node in
// the middle of each of the parent's edges. A link is an edge along which a node drains. `turned(direction, n)` rotates
// a direction by n sixths of a turn, so 3 reverses it (drainage_lattice.hpp).
#pragma once

#include <vector>

#include "terrain/hydrology/geology.hpp"

namespace ridgeline::terrain {

/// The new level's nodes. The parent's nodes sit at its even indices, so they are two steps apart.
using RefinedNodes = NodeWindow<Nodes::core, 2 * Nodes::margin>;

/// Levels up to this one sample the bedrock's noises at each new node. Finer levels average their parents' values.
inline constexpr int lastBedrockLevel = 3;

/// An edge of the parent's lattice, in whose middle a new node is put. If it is a link, water runs from `a` to `b`.
struct ParentEdge {
    int i;  ///< The new node's indices.
    int j;
    Direction along;  ///< From the new node to `b`.
    const Node* a;
    const Node* b;
    std::uint64_t hash;

    /// The far corner of the triangle on one side, which is -1 or 1.
    [[nodiscard]] const Node& farCorner(int side) const {
        return RefinedNodes::neighbourOf(*a, turned(along, side), /*steps=*/2);
    }
    [[nodiscard]] bool isLink() const { return a->outlet == along; }
};

/// One tile of a level while it is being built from its parent.
struct Refinement {
    const Geology* geology = nullptr;
    int level = 0;
    double spacing = 0;  ///< Metres between this level's nodes.
    RefinedNodes nodes;
    std::vector<ParentEdge> edges;

    [[nodiscard]] const Settings& settings() const { return geology->settings(); }
    [[nodiscard]] Node& newNodeOn(const ParentEdge& edge) { return nodes.at(edge.i, edge.j); }
    [[nodiscard]] const Node& newNodeOn(const ParentEdge& edge) const { return nodes.at(edge.i, edge.j); }
};

/// The height of a smooth surface through the parent's nodes, by the butterfly scheme of Dyn, Levin and Gregory.
inline float butterflyHeight(const ParentEdge& edge, const Node& middle) {
    // A volcano's cone is known exactly, so only the rest is smoothed.
    const auto rest = [](const Node& node) { return node.height - node.volcanoHeight; };
    // The wings are the four nodes across the outer edges of the two triangles that share this edge.
    float wings = 0;
    for (const int side : {-1, 1}) {
        wings += rest(RefinedNodes::neighbourOf(*edge.a, turned(edge.along, 2 * side), /*steps=*/2)) +
                 rest(RefinedNodes::neighbourOf(*edge.b, turned(edge.along, side), /*steps=*/2));
    }
    return (rest(*edge.a) + rest(*edge.b)) / 2 + (rest(edge.farCorner(-1)) + rest(edge.farCorner(1))) / 8 - wings / 16 +
           middle.volcanoHeight;
}

inline float distanceBetween(const Node& a, const Node& b) { return static_cast<float>((a.place - b.place).length()); }

/// Whether two or more rivers run into one of the parent's nodes.
inline bool isConfluence(const Node& node) {
    int rivers = 0;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = RefinedNodes::neighbourOf(node, direction, /*steps=*/2);
        rivers += other.flow > 0 && other.outlet == turned(direction, /*sixths=*/3) ? 1 : 0;
    }
    return rivers > 1;
}

/// Extends the lake at `from` to `node`, which is `distance` metres nearer its shore, unless `node` is already farther
/// inside a lake.
inline void spreadLake(Node& node, const Node& from, float distance) {
    if (from.metresInsideLake <= 0 || from.metresInsideLake - distance <= node.metresInsideLake) return;
    node.metresInsideLake = from.metresInsideLake - distance;
    node.lakeLevel = from.lakeLevel;
}

}  // namespace ridgeline::terrain
