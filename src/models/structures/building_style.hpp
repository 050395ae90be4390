// Chooses a building's materials and colours from its region's palettes and its village's preferences.
#pragma once

#include <array>

#include "models/structures/part.hpp"
#include "terrain/settlements/structure.hpp"

namespace ridgeline::models {

inline constexpr Colour darkWood{0.06f, 0.035f, 0.018f};
inline constexpr Colour paleWood{0.26f, 0.17f, 0.085f};
inline constexpr Colour whitePaint{0.74f, 0.72f, 0.66f};
inline constexpr std::array<Colour, 6> paints{{{0.04f, 0.16f, 0.09f},
                                               {0.04f, 0.13f, 0.27f},
                                               {0.33f, 0.04f, 0.025f},
                                               {0.03f, 0.22f, 0.23f},
                                               {0.5f, 0.3f, 0.04f},
                                               {0.12f, 0.06f, 0.025f}}};
inline constexpr std::array<Colour, 3> spireColours{
    {{0.08f, 0.09f, 0.11f}, {0.1f, 0.28f, 0.22f}, {0.3f, 0.09f, 0.04f}}};

struct Finish {
    PartMaterial material;
    Colour colour;
};

struct BuildingStyle {
    Finish walls;
    Finish roof;
    Colour stone;
    Colour trim;
    Colour paint;                ///< Of doors and shutters.
    float eavesOverhang = 0.5f;  ///< Metres.
    bool halfTimbered = false;
    bool hipped = false;  // The roof slopes on all four sides, and has no gables.
};

/// Each choice is made by the village's hash, so that its houses match, or else by the building's own.
[[nodiscard]] BuildingStyle styleOf(const terrain::Structure& building);

}  // namespace ridgeline::models
