// Where the character's trunk, limbs and scarf are in one frame.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace ridgeline::models {

// Sizes in metres. The trunk is the capsule; its height plus `seatHeight` is that of the collision shape.
inline constexpr float trunkRadius = 0.38f;
inline constexpr float trunkHeight = 1.42f;
inline constexpr float seatHeight = 0.38f;
inline constexpr float legLength = 0.5f;
inline constexpr float armLength = 0.5f;
inline constexpr float collarHeight = 0.76f;  ///< Above the seat.

/// -1 is the left and 1 the right.
constexpr float sideOf(std::size_t limb) { return limb == 0 ? -1.0f : 1.0f; }

/// Points are in metres from the character's feet, along the world's axes.
struct Rig {
    glm::vec3 seat{0, seatHeight, 0};  ///< The trunk's lowest point.
    glm::quat turn{1, 0, 0, 0};        ///< The trunk's rotation, from upright and facing -z.
    float squash = 0;                  ///< The share of its height that is lost; negative stretches it.
    std::array<glm::vec3, 2> ankles{};
    std::array<glm::vec3, 2> hands{};
    std::array<glm::vec3, 8> scarf{};  ///< From the nape to its end.

    // How far each piece of gear is deployed, from 0 (put away) to 1.
    float gliderDeployed = 0;
    float boatDeployed = 0;
    float boardDeployed = 0;

    glm::quat vehicleRotation{1, 0, 0, 0};  ///< The orientation of the boat or the board.
    float boomRadians = 0;                  ///< Radians that the boom has swung to the right.
    float spray = 0;                        ///< From 0 to 1: how much snow, sand or water is being thrown up.
    glm::vec3 sprayColour{1};
    float secondsSinceFlap = 1e3f;
    bool carriesParcel = false;
    bool carriesLantern = false;
    glm::vec3 coat{0.72f, 0.13f, 0.035f};  ///< Its colour.

    /// Converts a point on the upright, unsquashed trunk, measured from its lowest point, to the rig's coordinates. A
    /// squashed trunk widens so as to keep its volume.
    [[nodiscard]] glm::vec3 onTrunk(glm::vec3 place) const {
        const float widening = glm::inversesqrt(1 - squash);
        return seat + turn * (place * glm::vec3{widening, 1 - squash, widening});
    }
    [[nodiscard]] glm::vec3 hip(std::size_t limb) const { return onTrunk({0.17f * sideOf(limb), 0.12f, 0}); }
    [[nodiscard]] glm::vec3 shoulder(std::size_t limb) const { return onTrunk({0.37f * sideOf(limb), 0.62f, 0}); }
};

}  // namespace ridgeline::models
