// Animals and fishing boats: where they live, and how they wander, rest and take fright.
#pragma once

#include "core/cell.hpp"
#include "game/life/ground_patch.hpp"
#include "models/figures/figure.hpp"

namespace ridgeline::game {

/// The player, as people and animals know of them.
struct Passer {
    glm::dvec3 feet{0};
    double speed = 0;  ///< Metres a second.
    double hours = 12;
};

struct Animal {
    models::Figure figure;
    glm::dvec2 goal{0};
    double speed = 0;
    double untilChoice = 0;  ///< Seconds.
    std::uint64_t choices = 0;
};

struct Herd {
    models::FigureKind kind{};
    GroundPatch ground;
    glm::dvec2 home{0};
    std::vector<Animal> animals;
    std::optional<bool> about;  ///< Whether it is out at this hour. It changes only while the player is far off.
};

inline constexpr double herdCell = 320;  ///< Metres.

/// At most one. It is a function of the land alone, and takes a millisecond or more.
[[nodiscard]] std::vector<Herd> herdsIn(const Terrain& terrain, Cell cell);

void step(Herd& herd, const Passer& passer, double seconds);

}  // namespace ridgeline::game
