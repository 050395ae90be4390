// Animals and fishing boats: where they live, and how they wander, rest and take fright.
#pragma once

#include "core/cell.hpp"
#include "game/life/ground_patch.hpp"
#include "game/movement/prop_colliders.hpp"
#include "models/figures/figure.hpp"

namespace ridgeline::game {

/// What people and animals react to: where the player is, how fast they move, and the time of day.
struct Observer {
    glm::dvec3 feet{0};
    double speed = 0;  ///< Metres a second.
    double hours = 12;
};

struct Animal {
    models::Figure figure;
    glm::dvec2 goal{0};
    double speed = 0;
    double untilNextGoal = 0;  ///< Seconds.
    std::uint64_t rng = 0;     ///< The state of its random numbers.
};

struct Herd {
    models::FigureKind kind{};
    GroundPatch ground;
    glm::dvec2 home{0};
    std::vector<Obstacle> obstacles;  ///< The trunks and boulders in its pasture.
    std::vector<Animal> animals;
    std::optional<bool> active;  ///< Whether it is out at this hour. This changes only while the player is far off.
};

inline constexpr double herdCell = 320;  ///< Metres.

/// Returns the herd that lives in a cell, if there is one. It depends only on the land, and takes a millisecond or
/// more.
[[nodiscard]] std::vector<Herd> herdsIn(const Terrain& terrain, Cell cell);

/// Moves the animals of a herd on by `seconds`, if the player is near enough to see them.
void step(Herd& herd, const Observer& observer, double seconds);

}  // namespace ridgeline::game
