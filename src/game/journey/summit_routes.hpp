// The ways up a journey's mountain: the three ridges of its horn.
#pragma once

#include "game/journal/journal.hpp"
#include "game/route/route.hpp"
#include "ridgeline/recipe.hpp"
#include "terrain/features/horn_plan.hpp"

namespace ridgeline::game {

/// Distances along it are metres from the summit.
struct SummitRoute {
    terrain::HornRidge ridge;
    glm::dvec3 summit;

    [[nodiscard]] glm::dvec3 crestAt(double along) const;
    [[nodiscard]] glm::dvec3 foot() const { return crestAt(double{ridge.length}); }

    /// How far along the crest a place is, if it is on it.
    [[nodiscard]] std::optional<double> alongOf(glm::dvec2 place) const;

    /// Metres from a place on the crest up to the rim of the next gap, if there is one above it.
    [[nodiscard]] std::optional<double> metresToGap(glm::dvec2 place) const;

    [[nodiscard]] std::string_view name() const;

    /// What bars the way, as in "6 walls of up to 19 m".
    [[nodiscard]] std::string obstacleText() const;

    /// Whether a character has the breath for every wall, and the flaps for every gap.
    [[nodiscard]] bool suits(const Tuning& tuning) const;

    /// Continues a route that ends at the foot, up to the summit.
    void appendTo(Route& route, const Tuning& tuning) const;
};

/// There are none unless the mountain is a horn of that recipe.
[[nodiscard]] std::vector<SummitRoute> summitRoutesOf(const Recipe& recipe, const Place& mountain);

/// Likewise, but there are none until the journal's journey is on its last leg.
[[nodiscard]] std::vector<SummitRoute> summitRoutesOf(const Recipe& recipe, const Journal& journal);

}  // namespace ridgeline::game
