// The third-person camera, which keeps clear of the ground.
#pragma once

#include <algorithm>

#include "core/bearing.hpp"
#include "game/movement/ground.hpp"

namespace ridgeline::game {

inline constexpr double fieldOfView = 58;  ///< Degrees, from the top of the picture to the bottom.
inline constexpr double nearPlane = 0.12;  ///< Metres.

/// The tangent of half the widest view. A very wide window shows less above and below instead.
inline constexpr double maxTanHalfView = 2.1;

/// Metres around the eye that stay clear of land. It holds the near plane's corners in the widest view.
inline constexpr double eyeClearance = 0.3;

/// Trails a character on a boom, which shortens rather than enter a hill.
struct FollowCamera {
    glm::dvec3 pivot{0};  ///< Eases after the character's head.
    double wantedBoomMetres = 7;
    double boomMetres = 7;
    double pullBackShare = 0;  ///< From 0 to 1: how far it has drawn back to show the glider or the boat.
    glm::dvec3 eye{0};
    bool mayGoUnderwater = false;  ///< Whether the boom may pass below the surface of water.
    bool mayDip = true;
    double dipDegrees = 0;  ///< How far the view is tilted down a hill, below where the player looks.

    [[nodiscard]] Look viewFor(const Look& look) const { return {look.yaw, std::max(look.pitch - dipDegrees, -89.0)}; }
};

[[nodiscard]] FollowCamera follow(FollowCamera camera, const glm::dvec3& feet, const Look& look, double seconds,
                                  const Ground& ground);

/// Moves `eye` just far enough to be `eyeClearance` above the ground and the water, and outside walls.
[[nodiscard]] glm::dvec3 pushedClear(glm::dvec3 eye, const Ground& ground);

/// Like pushedClear(), but puts `eye` under water if it is less than `divide` metres above the surface and the water is
/// deep enough. It is never left at the surface, which would cut the picture in two.
[[nodiscard]] glm::dvec3 clearedOrSubmerged(glm::dvec3 eye, double divide, const Ground& ground);

}  // namespace ridgeline::game
