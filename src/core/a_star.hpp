// The A* search that roads and footpaths share.
// Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost Paths" (1968).
#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace ridgeline {

/// The graph stores each node's cost and predecessor. Ties between estimates are broken by `Node`'s own order, so that
/// every standard library's heap finds the same path.
template <class Estimate, class Node>
class AStar {
public:
    /// `estimate` is the cost so far plus the heuristic. A node may be opened again with a lower estimate.
    void open(Estimate estimate, Node node) { open_.emplace(estimate, node); }

    /// The goal that is reached first, if any is. `graph` has:
    ///
    ///     bool close(Node)     false if it was closed already
    ///     bool isGoal(Node)
    ///     void expand(Node)    opens each neighbour to which it is the best way yet
    ///     bool givesUp()
    template <class Graph>
    [[nodiscard]] std::optional<Node> run(Graph& graph) {
        while (!open_.empty() && !graph.givesUp()) {
            const Node node = open_.top().second;
            open_.pop();
            if (!graph.close(node)) continue;
            if (graph.isGoal(node)) return node;
            graph.expand(node);
        }
        return std::nullopt;
    }

private:
    using Entry = std::pair<Estimate, Node>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace ridgeline
