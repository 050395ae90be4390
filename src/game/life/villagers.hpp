// The people of a village or a hermitage, and their day between the door and the green.
#pragma once

#include "game/life/herds.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::game {

enum class Trade : std::uint8_t { baker, shepherd, weaver, smith, miller, beekeeper, child, hermit };

struct Villager {
    models::Figure figure;
    std::string name;
    Trade trade{};
    std::vector<glm::dvec2> path;  ///< From the door to a place on the green, in steps of about a metre.
    std::optional<double> along;   ///< Steps along the path. It is empty until the first update gives the hour.
    bool indoors = false;
};

struct Community {
    Place place;
    GroundPatch ground;
    std::vector<Villager> people;
    std::vector<Place> neighbours;  ///< The villages that its roads lead to, nearest first. A parcel goes to one.
};

inline constexpr double communityCell = 640;  ///< Metres.

/// Returns the villages and hermitages of a cell, with their people. It depends only on the land, and takes tens of
/// milliseconds where there is a village.
[[nodiscard]] std::vector<Community> communitiesIn(const Terrain& terrain, Cell cell);

void step(Community& community, const Observer& observer, double seconds);

}  // namespace ridgeline::game
