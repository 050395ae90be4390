// Collision with trunks and boulders.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::game {

/// A trunk, which is a column, or a boulder or a crag, which is a dome.
struct Obstacle {
    glm::dvec2 place{0};
    double base = 0;    ///< Metres.
    double radius = 0;  ///< Metres.
    double height = 0;  ///< Metres above its base.
    bool dome = false;
    bool crag = false;  ///< It is far larger than the character, and may overlap others.

    /// The height of a dome that has been widened by `margin`, if `over` is within it.
    [[nodiscard]] std::optional<double> topAt(glm::dvec2 over, double margin) const;
};

/// The trunks and boulders, asked of the terrain itself, so that they are solid before they are drawn.
/// It caches the last few squares, so only one thread may use it.
class Obstacles {
public:
    explicit Obstacles(Terrain terrain);

    /// Returns all whose sides come within a metre of `place`. The result is valid until the next call.
    [[nodiscard]] const std::vector<Obstacle>& around(glm::dvec2 place) const;

    /// Returns all that stand in a box, and perhaps some near it.
    [[nodiscard]] std::vector<Obstacle> within(const Box& box) const;

private:
    struct Square {
        std::optional<Cell> cell;
        std::vector<Obstacle> obstacles;
    };

    const Square& squareAt(Cell cell) const;

    Terrain terrain_;
    mutable std::vector<Square> squares_;
    mutable std::vector<Obstacle> found_;
};

}  // namespace ridgeline::game
