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
    std::vector<glm::dvec2> way;  ///< From the door to a place on the green, in steps of about a metre.
    std::optional<double> along;  ///< Steps. It has none until the hour is known.
    bool indoors = false;
};

struct Community {
    Place place;
    GroundPatch ground;
    std::vector<Villager> people;
    std::vector<Place> neighbours;  ///< At the ends of its roads, nearest first. The first person has a parcel for one.
};

inline constexpr double communityCell = 640;  ///< Metres.

/// It is a function of the land alone, and takes tens of milliseconds where there is a village.
[[nodiscard]] std::vector<Community> communitiesIn(const Terrain& terrain, Cell cell);

void step(Community& community, const Passer& passer, double seconds);

}  // namespace ridgeline::game
