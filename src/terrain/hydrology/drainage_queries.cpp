// The drainage network's answers as a RiverNetwork.
//
// Root nodes are those of the coarsest lattice, which carries the trunk rivers. A node's `outlet` is the direction in
// which it drains, and `turned(direction, 3)` is the opposite direction (drainage_lattice.hpp).
#include "terrain/hydrology/drainage_network.hpp"

#include <algorithm>

namespace ridgeline::terrain {
namespace {

/// The root nodes of the river that rises at `source`, until it ends or joins a larger river.
std::vector<Node> courseFrom(const DrainageNetwork& drainage, Cell source) {
    std::vector<Node> course{drainage.trunkAt(source).node};
    for (Cell cell = source; course.back().outlet != noDirection;) {
        const Direction outlet = course.back().outlet;
        cell = cell + latticeSteps[outlet];
        const DrainageNetwork::Trunk next = drainage.trunkAt(cell);
        // `source` is the direction of the main river into a node, and a `flow` of 0 is a dry valley.
        if (next.source != turned(outlet, /*sixths=*/3) || next.node.flow == 0) break;
        course.push_back(next.node);
    }
    return course;
}

}  // namespace

std::vector<Reach> DrainageNetwork::reachesIn(const Box& box) const {
    Nearby nearby;
    gather(geology_.finestLevel(), box, nearby);
    std::vector<Reach> reaches;
    for (const Reach* reach : nearby.rivers) reaches.push_back(*reach);
    return reaches;
}

std::vector<Vector> DrainageNetwork::lakeCentresIn(const Box& box) const {
    int level = 0;
    while (level < geology_.finestLevel() && geology_.hasStreams(level + 1)) ++level;
    // Every lake exists by the last level that has streams. Its centre is the node that lies farthest from its shore.
    constexpr float smallestRadius = 40;  // Metres. Smaller lakes are not reported.
    const double widest = geology_.spacing(0) * 0.5;
    Nearby nearby;
    gather(level, box.grown(widest), nearby);
    std::vector<Valley> flooded;
    for (const Valley* valley : nearby.valleys) {
        if (valley->metresInsideLake > smallestRadius) flooded.push_back(*valley);
    }
    std::vector<Vector> lakes;
    for (const Valley& valley : flooded) {
        // "Deeper" means farther from the shore of the same lake, which is recognised by its level and its nearness.
        const auto isDeeper = [&](const Valley& other) {
            return other.lakeLevel == valley.lakeLevel && other.metresInsideLake > valley.metresInsideLake &&
                   (other.start - valley.start).length() < widest;
        };
        if (!box.holds(valley.start) || std::ranges::any_of(flooded, isDeeper)) continue;
        lakes.push_back(valley.start);
    }
    return lakes;
}

std::vector<Vector> DrainageNetwork::riverMidpointsIn(const Box& box, float seaLevel) const {
    Box indices = Box::around(geology_.rootIndices(box.middle()));
    for (const Vector corner :
         {Vector{box.west, box.north}, {box.east, box.north}, {box.west, box.south}, {box.east, box.south}}) {
        indices = indices.joined(Box::around(geology_.rootIndices(corner), 0.5));
    }
    std::vector<Vector> rivers;
    forEachCell(indices, /*size=*/1, [&](Cell cell) {
        Trunk trunk = trunkAt(cell);
        const Vector place = trunk.node.place;
        if (!box.holds(place) || trunk.node.flow == 0) return;
        // Walk up to the river's source, list its course, and keep this node only if it is the middle one.
        while (trunk.source != noDirection) {
            cell = cell + latticeSteps[trunk.source];
            trunk = trunkAt(cell);
        }
        std::vector<Node> course = courseFrom(*this, cell);
        // Nodes in a lake, or less than a metre above the sea, do not count.
        std::erase_if(course,
                      [&](const Node& node) { return node.metresInsideLake > 0 || node.height < seaLevel + 1; });
        if (course.empty() || course[course.size() / 2].place != place) return;
        rivers.push_back(place);
    });
    return rivers;
}

}  // namespace ridgeline::terrain
