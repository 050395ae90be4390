// Where volcanoes stand, and the shapes of their cones and craters.
#pragma once

#include <optional>

#include "core/cell.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// At most one in each cell of a square lattice, and wholly inside it. An island has one, in its middle.
class Volcanoes {
public:
    struct Volcano {
        Vector centre;
        float radius;  ///< Metres, to the foot of its cone.
        float height;  ///< Metres, if the cone came to a point.

        [[nodiscard]] float craterRadius() const { return 0.06f * radius; }
    };

    explicit Volcanoes(const Settings& settings);

    [[nodiscard]] bool any() const { return chance_ > 0; }

    /// The only volcano that could cover `place`, if there is one. The place may still lie outside its cone.
    [[nodiscard]] std::optional<Volcano> near(Vector place) const;

    /// False if no cone covers any of a box.
    [[nodiscard]] bool mayCover(const Box& box) const;

    /// Metres that a cone adds to the land. It is level across the crater.
    [[nodiscard]] float coneHeightAt(Vector place) const;

    /// Metres of cone height above which no stream has its source.
    [[nodiscard]] float highestSpringMetres() const { return 0.3f * height_; }

    /// Lowers the heights in each crater. It also raises `shore` about the rim, so that erosion spares it.
    void digCraters(const Points& points, Samples& out) const;

private:
    /// The volcano of a lattice cell, if it has one. On an island, every cell gives the island's.
    [[nodiscard]] std::optional<Volcano> volcanoIn(Cell cell) const;

    std::uint64_t seed_;
    float chance_;
    float height_;
    std::optional<Volcano> island_;
};

}  // namespace ridgeline::terrain
