// The drainage network's answers as a RiverNetwork.
#include "terrain/hydrology/drainage_network.hpp"

#include <algorithm>

namespace ridgeline::terrain {
namespace {

/// The nodes of the river that rises at `source`, as far as it is the larger wherever it meets another.
std::vector<Node> courseFrom(const DrainageNetwork& drainage, Cell source) {
    std::vector<Node> course{drainage.trunkAt(source).node};
    for (Cell cell = source; course.back().outlet != nowhere;) {
        const Direction outlet = course.back().outlet;
        cell = cell + latticeSteps[outlet];
        const DrainageNetwork::Trunk next = drainage.trunkAt(cell);
        if (next.source != turned(outlet, 3) || next.node.flow == 0) break;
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
    // Every lake is made by then, about a node that lies deeper in it than any other.
    const double widest = geology_.spacing(0) * 0.5;
    Nearby nearby;
    gather(level, box.grown(widest), nearby);
    std::vector<Valley> pools;
    for (const Valley* valley : nearby.valleys) {
        if (valley->pool > 40) pools.push_back(*valley);
    }
    std::vector<Vector> lakes;
    for (const Valley& pool : pools) {
        const auto isDeeper = [&](const Valley& other) {
            return other.lakeLevel == pool.lakeLevel && other.pool > pool.pool &&
                   (other.start - pool.start).length() < widest;
        };
        if (!box.holds(pool.start) || std::ranges::any_of(pools, isDeeper)) continue;
        lakes.push_back(pool.start);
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
    forEachCell(indices, 1, [&](Cell cell) {
        Trunk trunk = trunkAt(cell);
        const Vector place = trunk.node.place;
        if (!box.holds(place) || trunk.node.flow == 0) return;
        while (trunk.source != nowhere) {
            cell = cell + latticeSteps[trunk.source];
            trunk = trunkAt(cell);
        }
        std::vector<Node> course = courseFrom(*this, cell);
        std::erase_if(course, [&](const Node& node) { return node.pool > 0 || node.height < seaLevel + 1; });
        if (course.empty() || course[course.size() / 2].place != place) return;
        rivers.push_back(place);
    });
    return rivers;
}

}  // namespace ridgeline::terrain
