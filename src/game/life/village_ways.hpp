// The ways on foot to a village's green, by Dijkstra's method on a grid of metres. They prefer the lanes.
#pragma once

#include <span>

#include "game/life/ground_patch.hpp"
#include "terrain/settlements/structure.hpp"

namespace ridgeline::game {

class VillageWays {
public:
    VillageWays(const GroundPatch& ground, glm::dvec2 green, std::span<const terrain::Structure> structures);

    /// From a door to a spot on the green, in steps of about a metre. It is empty if there is no way.
    [[nodiscard]] std::vector<glm::dvec2> between(glm::dvec2 door, glm::dvec2 spot) const;

private:
    struct Post {
        float effort = 0;  ///< For a metre; 0 where there is no passing.
        float cost = 1e30f;
        int next = -1;
    };

    [[nodiscard]] int postAt(glm::dvec2 place) const;
    [[nodiscard]] glm::dvec2 placeOf(int post) const;
    [[nodiscard]] bool isOpen(glm::dvec2 place) const;
    void spreadFrom(int first);

    glm::dvec2 corner_;
    int side_;
    std::vector<Post> posts_;
};

}  // namespace ridgeline::game
