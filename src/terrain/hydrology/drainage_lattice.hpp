// The nodes of the drainage network: nested triangular lattices, in which every node drains to a neighbour that is no
// higher. A link is the edge along which a node drains.
//
// The root lattice, level 0, is routed to the sea. Each finer level puts a node in the middle of every edge. If the
// edge is a link, the new node continues that valley. Otherwise it becomes the head of a new side valley. Links are
// edges of a lattice, so they never cross. A node depends only on the few around it, so the network has no border.
//
// A node's indices (i, j) count along two axes 60 degrees apart, and `latticeSteps` gives the step for each Direction.
// Nodes are made in tiles: the core is a tile's own nodes, and the margin repeats those of its neighbours.
// docs/contributors/land.md has a picture.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/cache.hpp"
#include "core/vector.hpp"

namespace ridgeline::terrain {

/// One of the six steps to a neighbour, or none.
using Direction = std::uint8_t;
inline constexpr Direction directions = 6;
inline constexpr Direction noDirection = 6;

/// `direction`, rotated by `sixths` of a full turn, from -6 upward. Three sixths give the opposite direction.
constexpr Direction turned(Direction direction, int sixths) {
    return static_cast<Direction>((direction + sixths + 6) % 6);
}

inline constexpr std::array<Cell, directions> latticeSteps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// Stands for a lake level, or a distance into a lake, where there is no lake. Any real one is greater.
inline constexpr float noLake = -1e9f;

struct Node {
    Vector place;
    float height = 0;    ///< Metres, before `relief` and `ceiling`. On a river or lake, that of the water.
    float uplift = 0;    ///< 0 in lowland, and about 1 in the heart of a range.
    float landMask = 0;  ///< 1 on a continent, falling to 0 in the open sea.
    float flow = 0;      ///< The number of root nodes upstream. It is below 1 in a side stream, and 0 in a dry valley.
    float floodplainMetres = 0;  ///< Metres of level valley floor that remain, going uphill from here.
    /// Metres from here to a lake's shore: positive in the lake, and negative outside it.
    float metresInsideLake = noLake;
    float lakeLevel = noLake;  ///< Metres: the height of that lake's surface.
    /// Metres of level water at the start of this node's link, for a lake or a confluence.
    float flatWaterAtStart = 0;
    float flatWaterAtEnd = 0;        ///< The same at the link's end.
    float volcanoHeight = 0;         ///< Metres of `height` that a volcano gives.
    Direction outlet = noDirection;  ///< The neighbour that this node drains to.
};

/// The nodes of one tile: indices 0 to `Core` on both axes, with `Margin` more on every side.
template <int Core, int Margin>
class NodeWindow {
public:
    static constexpr int core = Core;
    static constexpr int margin = Margin;

    NodeWindow() : nodes_(static_cast<std::size_t>(side * side)) {}

    Node& at(int i, int j) { return nodes_[static_cast<std::size_t>((j + Margin) * side + i + Margin)]; }
    [[nodiscard]] const Node& at(int i, int j) const {
        return nodes_[static_cast<std::size_t>((j + Margin) * side + i + Margin)];
    }

    /// The node `steps` away in `direction`. `node` must refer into a window, at least that far from its edge.
    [[nodiscard]] static const Node& neighbourOf(const Node& node, Direction direction, int steps = 1) {
        return (&node)[(latticeSteps[direction].j * side + latticeSteps[direction].i) * steps];
    }

    /// The neighbour whose river is the largest of those that run into `node`, if there is one. Neighbours lie `steps`
    /// indices apart, here and in `riverTangent`: 2 for a coarser level's nodes within a finer level's window.
    [[nodiscard]] static const Node* largestInflow(const Node& node, int steps = 1) {
        const Node* main = nullptr;
        for (Direction direction = 0; direction < directions; ++direction) {
            const Node& other = neighbourOf(node, direction, steps);
            if (other.outlet == turned(direction, /*sixths=*/3) && other.flow > (main != nullptr ? main->flow : 0))
                main = &other;
        }
        return main;
    }

    /// The unit tangent of the river at `node`: the mean of the directions in which it arrives and leaves.
    [[nodiscard]] static Vector riverTangent(const Node& node, int steps = 1) {
        const Node* source = largestInflow(node, steps);
        const Vector in = source != nullptr ? (node.place - source->place).unit() : Vector{};
        const Vector out =
            node.outlet != noDirection ? (neighbourOf(node, node.outlet, steps).place - node.place).unit() : Vector{};
        return (in + out).unit();
    }

private:
    static constexpr int side = Core + 2 * Margin + 1;
    std::vector<Node> nodes_;
};

/// A cached tile. Its margin is just wide enough to compute a tile of the next level, including that tile's margin.
using Nodes = NodeWindow<16, 3>;

/// The share of a link's fall that lies downstream of the point `along` it (0 to 1). The water is level for the given
/// metres at either end, and falls evenly between them.
inline float remainingFall(float along, float length, float flatWaterAtStart, float flatWaterAtEnd) {
    const float falling = length - flatWaterAtStart - flatWaterAtEnd;
    const float ahead = (1 - along) * length - flatWaterAtEnd;
    if (ahead <= 0) return 0;
    return ahead >= falling ? 1 : ahead / falling;
}

}  // namespace ridgeline::terrain
