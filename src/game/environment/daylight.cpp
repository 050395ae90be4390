#include "game/environment/daylight.hpp"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace ridgeline::game {
namespace {

// The sun is below the horizon from about 18:34 to 05:26.
constexpr double dawn = 5.3;
constexpr double dusk = 18.7;
constexpr double daySeconds = 30 * 60;
constexpr double darkSeconds = 4.3 * 60;

}  // namespace

double laterBy(double hours, double seconds) {
    const bool light = hours >= dawn && hours < dusk;
    const double rate = light ? (dusk - dawn) / (daySeconds - darkSeconds) : (24 - dusk + dawn) / darkSeconds;
    return std::fmod(hours + rate * seconds, 24);
}

glm::dvec3 sunAt(double hours, double latitude) {
    constexpr double earlySummerDeclination = 9.5;  // Degrees.
    constexpr double degreesAnHour = 15;
    const double declination = glm::radians(std::copysign(earlySummerDeclination, latitude));
    latitude = glm::radians(latitude);
    const double hourAngle = glm::radians((hours - 12) * degreesAnHour);
    // Convert declination and hour angle to the world's axes: x is east, y is up and z is south.
    const double meridian = std::cos(declination) * std::cos(hourAngle);
    return {-std::cos(declination) * std::sin(hourAngle),
            std::sin(latitude) * std::sin(declination) + std::cos(latitude) * meridian,
            std::sin(latitude) * meridian - std::cos(latitude) * std::sin(declination)};
}

}  // namespace ridgeline::game
