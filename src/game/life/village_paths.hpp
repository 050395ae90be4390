// Shortest paths to a village's green, by Dijkstra's algorithm on a grid of one metre. They prefer the lanes.
#pragma once

#include <span>

#include "game/life/ground_patch.hpp"
#include "terrain/settlements/structure.hpp"

namespace ridgeline::game {

class VillagePaths {
public:
    VillagePaths(const GroundPatch& ground, glm::dvec2 green, std::span<const terrain::Structure> structures);

    /// Returns the path from a door to a spot on the green, in steps of about a metre. It is empty if there is none.
    [[nodiscard]] std::vector<glm::dvec2> between(glm::dvec2 door, glm::dvec2 spot) const;

private:
    struct Node {
        float costPerMetre = 0;  ///< It is 0 where the ground cannot be crossed.
        float cost = 1e30f;      ///< Of the cheapest path to the green.
        int next = -1;           ///< The next node on that path, or -1.
    };

    [[nodiscard]] int nodeAt(glm::dvec2 place) const;
    [[nodiscard]] glm::dvec2 placeOf(int node) const;
    [[nodiscard]] bool isOpen(glm::dvec2 place) const;
    void runDijkstra(int first);

    glm::dvec2 corner_;
    int side_;
    std::vector<Node> nodes_;
};

}  // namespace ridgeline::game
