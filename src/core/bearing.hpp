// Directions in the world: +X east, +Y up, +Z south.
#pragma once

#include <cmath>
#include <glm/glm.hpp>

#include "core/vector.hpp"
#include "ridgeline/grid.hpp"

namespace ridgeline {

/// The golden angle. Things that are each this far round from the last stay evenly spread, however many there are.
inline constexpr double goldenDegrees = 137.5;
inline constexpr float goldenRadians = 2.39996f;

inline constexpr double maxPitchDegrees = 90;

struct Look {
    double yaw = 0;    ///< Degrees. 0 faces north and 90 east.
    double pitch = 0;  ///< Degrees. Negative looks down.
};

/// The x and z of a vector.
inline glm::dvec2 flat(const glm::dvec3& vector) { return {vector.x, vector.z}; }

inline glm::dvec2 fromVector(Vector vector) { return {vector.x, vector.z}; }
inline Vector toVector(glm::dvec2 place) { return {place.x, place.y}; }

/// The unit vector, as x and z, that a yaw in degrees faces.
inline glm::dvec2 aheadOf(double yaw) { return {std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw))}; }

/// The yaw that faces along a direction, in degrees from -180 to 180.
inline double yawOf(glm::dvec2 direction) { return glm::degrees(std::atan2(direction.x, -direction.y)); }

/// The yaw that lies `share` of the shorter way round from one yaw to another.
inline double lerpYaw(double from, double to, double share) {
    return std::remainder(from + std::remainder(to - from, 360.0) * share, 360.0);
}

inline glm::dvec2 rightOf(double yaw) { return aheadOf(yaw + 90); }

inline glm::dvec3 directionOf(const Look& look) {
    const glm::dvec2 level = aheadOf(look.yaw) * std::cos(glm::radians(look.pitch));
    return {level.x, std::sin(glm::radians(look.pitch)), level.y};
}

/// The vector, shortened if it is longer than `maxLength`.
inline glm::dvec2 clampLength(glm::dvec2 vector, double maxLength) {
    const double length = glm::length(vector);
    return length > maxLength ? vector * (maxLength / length) : vector;
}

/// The share of the way that something eases toward its goal in `seconds`, whatever the frame rate.
inline double dampFactor(double rate, double seconds) { return 1 - std::exp(-rate * seconds); }

inline glm::dvec2 withinWorld(glm::dvec2 place) { return glm::clamp(place, -worldReach, worldReach); }

}  // namespace ridgeline
