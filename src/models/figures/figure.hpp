// People, animals and boats, as one frame shows them.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

enum class FigureKind : std::uint8_t { sheep, deer, goat, fox, camel, fish, boat, villager };

/// Saved games store these names, so they must not change.
inline constexpr std::array<std::string_view, 8> figureNames{"sheep", "deer", "mountain goat", "fox",
                                                             "camel", "fish", "fishing boat",  "villager"};

constexpr std::string_view nameOf(FigureKind kind) { return figureNames.at(static_cast<std::size_t>(kind)); }

struct Figure {
    FigureKind kind{};
    std::uint64_t hash = 0;  ///< It decides the colours, clothes and horns.
    glm::dvec3 place{0};
    float heading = 0;  ///< Degrees, as a yaw.
    float pitch = 0;    ///< Radians that its nose is raised.
    float size = 1;
    float strides = 0;  ///< The number of strides taken. Its fraction is the phase of the gait.

    // From 0 to 1.
    float speedFraction = 0;  ///< 0 is standing, and 1 a full gallop.
    float stoopAmount = 0;    ///< It grazes, or works.
    float restAmount = 0;     ///< It lies, or sits.
    float greeting = 0;       ///< It waves, or pricks its ears.

    bool holdsParcel = false;
};

/// Metres beyond which a kind is not drawn, in full detail.
[[nodiscard]] float drawDistanceOf(FigureKind kind);

void drawFigure(SceneryFrame& frame, const Figure& figure);

}  // namespace ridgeline::models
