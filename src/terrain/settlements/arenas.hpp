// The layer that levels round arenas.
//
// The `arenas` setting is the number of candidates in a square kilometre. To "level" is to make flat. A "flat" is a
// feature, placed by hand, that levels a disc of ground.
#pragma once

#include <optional>

#include "core/cache.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// A flat, round clearing.
struct Arena {
    double x = 0;
    double z = 0;
    float radius = 0;  ///< Metres of level ground. It blends into the land over as much again.
    float height = 0;
};

/// At most one arena in each cell of a square lattice, where the land below is dry and gentle.
class Arenas {
public:
    static constexpr double cellSize = 700;

    /// `land` must outlive this. Arenas keep off placed flats, villages and roads.
    Arenas(const Settings& settings, const HeightSource& land, const std::vector<Feature>& features);

    [[nodiscard]] std::optional<Arena> in(Cell cell) const;

    /// Whether a place is on an arena's level ground, or within a boulder's width of it.
    [[nodiscard]] bool covers(double x, double z) const;

    /// Levels the heights in `out`, and clears its forest.
    void level(const Points& points, const Detail& detail, Samples& out) const;

private:
    /// A cell's candidate arena, from its hash alone. It has no height yet, and the ground may still rule it out.
    [[nodiscard]] std::optional<Arena> siteIn(Cell cell) const;
    [[nodiscard]] std::optional<Arena> fitToGround(Arena site) const;

    std::uint64_t seed_;
    float chance_;
    const HeightSource* land_;
    std::vector<Box> taken_;
    Cache<std::optional<Arena>> cache_{2048};
};

}  // namespace ridgeline::terrain
