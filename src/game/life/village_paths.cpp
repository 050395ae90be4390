#include "game/life/village_paths.hpp"

#include <queue>

#include "core/cell.hpp"

namespace ridgeline::game {

VillagePaths::VillagePaths(const GroundPatch& ground, glm::dvec2 green, std::span<const terrain::Structure> structures)
    : corner_(ground.corner()),
      side_(ground.side()),
      nodes_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_)) {
    constexpr double steepest = 0.8;       // Rise over run.
    constexpr float offRoadCost = 2.5f;    // A metre of lane costs 1.
    constexpr double wallClearance = 0.8;  // Metres.
    for (int node = 0; node < side_ * side_; ++node) {
        const glm::dvec2 place = placeOf(node);
        if (ground.holds(place) && ground.depthAt(place) < 0 && glm::length(ground.slopeAt(place)) < steepest)
            nodes_[static_cast<std::size_t>(node)].costPerMetre =
                ground.at(terrain::Channel::road, place) > 0.6 ? 1 : offRoadCost;
    }
    for (const terrain::Structure& structure : structures) {
        forEachCell(Box::around(structure.plot.middle, structure.plot.radius() + 2), 1, [&](Cell cell) {
            const glm::dvec2 place{cell.i, cell.j};
            if (ground.holds(place) && structure.plot.distanceTo(toVector(place)) < wallClearance)
                nodes_[static_cast<std::size_t>(nodeAt(place))].costPerMetre = 0;
        });
    }
    // A well may stand in the very middle of the green, so the search starts at the first open spot beside it.
    for (const double east : {0, 3, -3, 6}) {
        if (!isOpen(green + glm::dvec2{east, 0})) continue;
        runDijkstra(nodeAt(green + glm::dvec2{east, 0}));
        break;
    }
}

int VillagePaths::nodeAt(glm::dvec2 place) const {
    const glm::ivec2 node = glm::clamp(glm::ivec2{glm::round(place - corner_)}, 0, side_ - 1);
    return node.y * side_ + node.x;
}

glm::dvec2 VillagePaths::placeOf(int node) const {
    return corner_ + glm::dvec2{glm::ivec2{node % side_, node / side_}};
}

bool VillagePaths::isOpen(glm::dvec2 place) const {
    return nodes_[static_cast<std::size_t>(nodeAt(place))].costPerMetre > 0;
}

void VillagePaths::runDijkstra(int first) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    nodes_[static_cast<std::size_t>(first)].cost = 0;
    for (open.emplace(0, first); !open.empty();) {
        const auto [cost, node] = open.top();
        open.pop();
        if (cost > nodes_[static_cast<std::size_t>(node)].cost) continue;
        for (const int offset : {1, -1, side_, -side_, side_ + 1, side_ - 1, 1 - side_, -1 - side_}) {
            const int neighbour = node + offset;
            Node& there = nodes_[static_cast<std::size_t>(neighbour)];
            const float total =
                cost + there.costPerMetre * (std::abs(offset) == 1 || std::abs(offset) == side_ ? 1 : 1.414f);
            if (there.costPerMetre == 0 || total >= there.cost) continue;
            there.cost = total;
            there.next = node;
            open.emplace(total, neighbour);
        }
    }
}

std::vector<glm::dvec2> VillagePaths::between(glm::dvec2 door, glm::dvec2 spot) const {
    const auto pathToGreen = [&](glm::dvec2 from) {
        std::vector<glm::dvec2> path;
        for (int node = nodeAt(from); node >= 0; node = nodes_[static_cast<std::size_t>(node)].next)
            path.push_back(placeOf(node));
        return path;
    };
    const auto straightTo = [&](glm::dvec2 from) {
        std::vector<glm::dvec2> line;
        const int steps = static_cast<int>(glm::distance(from, spot)) + 1;
        for (int step = 1; step <= steps; ++step)
            line.push_back(glm::mix(from, spot, static_cast<double>(step) / steps));
        return std::ranges::all_of(line, [&](glm::dvec2 place) { return isOpen(place); }) ? line
                                                                                          : std::vector<glm::dvec2>{};
    };
    // Follow the path to the green until a clear straight line of under 18 m leads to the spot. Then smooth the corners
    // with a 1-2-1 filter.
    const std::vector<glm::dvec2> toGreen = pathToGreen(door);
    std::vector<glm::dvec2> path;
    for (const glm::dvec2 place : toGreen) {
        path.push_back(place);
        const std::vector<glm::dvec2> rest =
            glm::distance(place, spot) < 18 && toGreen.size() > 1 ? straightTo(place) : std::vector<glm::dvec2>{};
        if (rest.empty()) continue;
        path.insert(path.end(), rest.begin(), rest.end());
        for (std::size_t i = 1; i + 1 < path.size(); ++i) path[i] = (path[i - 1] + 2.0 * path[i] + path[i + 1]) / 4.0;
        return path;
    }
    return {};
}

}  // namespace ridgeline::game
