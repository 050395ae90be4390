#include "game/life/village_ways.hpp"

#include <queue>

#include "core/cell.hpp"

namespace ridgeline::game {

VillageWays::VillageWays(const GroundPatch& ground, glm::dvec2 green, std::span<const terrain::Structure> structures)
    : corner_(ground.corner()),
      side_(ground.side()),
      posts_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_)) {
    for (int post = 0; post < side_ * side_; ++post) {
        const glm::dvec2 place = placeOf(post);
        if (ground.holds(place) && ground.depthAt(place) < 0 && glm::length(ground.slopeAt(place)) < 0.8)
            posts_[static_cast<std::size_t>(post)].effort = ground.at(terrain::Channel::road, place) > 0.6 ? 1 : 2.5f;
    }
    for (const terrain::Structure& structure : structures) {
        forEachCell(Box::around(structure.plot.middle, structure.plot.radius() + 2), 1, [&](Cell cell) {
            const glm::dvec2 place{cell.i, cell.j};
            if (ground.holds(place) && structure.plot.distanceTo(toVector(place)) < 0.8)
                posts_[static_cast<std::size_t>(postAt(place))].effort = 0;
        });
    }
    // A well may stand on the very middle.
    for (const double east : {0, 3, -3, 6}) {
        if (!isOpen(green + glm::dvec2{east, 0})) continue;
        spreadFrom(postAt(green + glm::dvec2{east, 0}));
        break;
    }
}

int VillageWays::postAt(glm::dvec2 place) const {
    const glm::ivec2 post = glm::clamp(glm::ivec2{glm::round(place - corner_)}, 0, side_ - 1);
    return post.y * side_ + post.x;
}

glm::dvec2 VillageWays::placeOf(int post) const { return corner_ + glm::dvec2{glm::ivec2{post % side_, post / side_}}; }

bool VillageWays::isOpen(glm::dvec2 place) const { return posts_[static_cast<std::size_t>(postAt(place))].effort > 0; }

void VillageWays::spreadFrom(int first) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    posts_[static_cast<std::size_t>(first)].cost = 0;
    for (open.emplace(0, first); !open.empty();) {
        const auto [cost, post] = open.top();
        open.pop();
        if (cost > posts_[static_cast<std::size_t>(post)].cost) continue;
        for (const int offset : {1, -1, side_, -side_, side_ + 1, side_ - 1, 1 - side_, -1 - side_}) {
            const int neighbour = post + offset;
            Post& there = posts_[static_cast<std::size_t>(neighbour)];
            const float total = cost + there.effort * (std::abs(offset) == 1 || std::abs(offset) == side_ ? 1 : 1.414f);
            if (there.effort == 0 || total >= there.cost) continue;
            there.cost = total;
            there.next = post;
            open.emplace(total, neighbour);
        }
    }
}

std::vector<glm::dvec2> VillageWays::between(glm::dvec2 door, glm::dvec2 spot) const {
    const auto homeward = [&](glm::dvec2 from) {
        std::vector<glm::dvec2> way;
        for (int post = postAt(from); post >= 0; post = posts_[static_cast<std::size_t>(post)].next)
            way.push_back(placeOf(post));
        return way;
    };
    const auto straightTo = [&](glm::dvec2 from) {
        std::vector<glm::dvec2> line;
        const int steps = static_cast<int>(glm::distance(from, spot)) + 1;
        for (int step = 1; step <= steps; ++step)
            line.push_back(glm::mix(from, spot, static_cast<double>(step) / steps));
        return std::ranges::all_of(line, [&](glm::dvec2 place) { return isOpen(place); }) ? line
                                                                                          : std::vector<glm::dvec2>{};
    };
    const std::vector<glm::dvec2> toGreen = homeward(door);
    std::vector<glm::dvec2> way;
    for (const glm::dvec2 place : toGreen) {
        way.push_back(place);
        const std::vector<glm::dvec2> rest =
            glm::distance(place, spot) < 18 && toGreen.size() > 1 ? straightTo(place) : std::vector<glm::dvec2>{};
        if (rest.empty()) continue;
        way.insert(way.end(), rest.begin(), rest.end());
        for (std::size_t i = 1; i + 1 < way.size(); ++i) way[i] = (way[i - 1] + 2.0 * way[i] + way[i + 1]) / 4.0;
        return way;
    }
    return {};
}

}  // namespace ridgeline::game
