// Collision with buildings, walls and bridges.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <vector>

#include "core/cache.hpp"
#include "models/structures/part.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::game {

/// Part of something built: a box at any angle, perhaps with round corners, a ridged top or a slope along it.
struct Solid {
    enum class Use : std::uint8_t {
        wall,      ///< It stops the camera too.
        post,      ///< Too slight to stop the camera.
        deck,      ///< A section of a walkway, such as a bridge's, with room beneath.
        overhang,  ///< A wall with room beneath.
    };

    Plot plot;
    double rounding = 0;  ///< Metres all round the plot.
    double bottom = 0;
    double top = 0;    ///< At its middle, below any ridge.
    double ridge = 0;  ///< Metres.
    double grade = 0;  ///< Rise over run of top and bottom, along its axis.
    Use use = Use::wall;

    [[nodiscard]] bool hasRoomBeneath() const { return use == Use::deck || use == Use::overhang; }

    /// Metres from its side, seen from above; negative inside.
    [[nodiscard]] double distanceTo(glm::dvec2 place) const { return plot.distanceTo({place.x, place.y}) - rounding; }
    /// Returns the direction of the shortest way out.
    [[nodiscard]] glm::dvec2 outwardAt(glm::dvec2 place) const;
    [[nodiscard]] double topAt(glm::dvec2 place) const;
    [[nodiscard]] double bottomAt(glm::dvec2 place) const;
    [[nodiscard]] glm::dvec2 slopeAt(glm::dvec2 place) const;
    /// Metres from its nearest face; negative inside.
    [[nodiscard]] double clearanceFrom(const glm::dvec3& point) const;
};

/// Returns a Solid for each part of the piece that blocks movement.
[[nodiscard]] std::vector<Solid> solidsOf(const models::Piece& piece);

/// Houses, towers, stones, bridges and wonders, asked of the terrain itself, so that they are solid before they are
/// drawn. It caches the last few squares, so only one thread may use it.
class Solids {
public:
    explicit Solids(Terrain terrain);

    /// Returns all whose sides come within a metre of `place`. The result is valid until the next call.
    [[nodiscard]] const std::vector<Solid>& around(glm::dvec2 place) const;

    void setExtra(std::vector<Solid> solids) { extra_ = std::move(solids); }

private:
    struct Square {
        std::optional<Cell> cell;
        std::vector<Solid> solids;
    };

    [[nodiscard]] std::vector<Solid> solidsOfSquare(Cell cell) const;

    Terrain terrain_;
    std::vector<Solid> extra_;
    mutable std::optional<Vector> wonderPlace_;  ///< Of the last one that was near.
    mutable std::vector<Solid> wonderSolids_;
    mutable std::vector<Square> squares_;
    mutable std::vector<Solid> found_;
};

}  // namespace ridgeline::game
