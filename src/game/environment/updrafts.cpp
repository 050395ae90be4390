#include "game/environment/updrafts.hpp"

#include <algorithm>

#include "core/bearing.hpp"

namespace ridgeline::game {

double Updrafts::thermalTop() const {
    const Thermal& thermal = thermal_.value();
    return thermal.top + (thermal.top - thermal.ground) * (models::thermalHeightScale(thermal.facing, sunshine_) - 1);
}

double Updrafts::thermalAt(const glm::dvec3& point) const {
    constexpr double strongest = 7.5;  // Metres a second.
    const Vector place{point.x, point.z};
    const Cell cell = cellAt(place, thermalCell);
    if (thermalCell_ != cell) thermal_ = thermalIn(terrain_, cell);
    thermalCell_ = cell;
    if (!thermal_) return 0;
    const double outward = (place - thermal_->place).length() / double{thermal_->radius};
    // Full strength within 55% of the radius, fading to nothing at the rim and over the top 70 m.
    return strongest * double{models::thermalStrength(thermal_->facing, sunshine_)} *
           glm::smoothstep(1.0, 0.55, outward) * glm::smoothstep(0.0, 70.0, thermalTop() - point.y);
}

/// Takes central differences at the four corners of a 48 m cell, and interpolates them bilinearly.
double Updrafts::windwardSlopeAt(glm::dvec2 place) const {
    using terrain::Channel;
    constexpr double step = 48;
    const Cell cell = cellAt({place.x, place.y}, step);
    const Box square = squareOf(cell, step);
    // Sample 4 by 4 points about the cell, without the detail that samples 16 m apart cannot show.
    if (slopeCell_ != cell) {
        heights_.sample(*terrain::landOf(terrain_).ground, Grid{square.west - step, square.north - step, step, 4, 4},
                        16, {Channel::height, Channel::water});
    }
    slopeCell_ = cell;
    const auto surface = [&](int i, int j) {
        return double{std::max(heights_.at(Channel::height, i, j), heights_.at(Channel::water, i, j))};
    };
    const auto slope = [&](int i, int j) {
        return (wind_.downwind.x * (surface(i + 1, j) - surface(i - 1, j)) +
                wind_.downwind.z * (surface(i, j + 1) - surface(i, j - 1))) /
               (2 * step);
    };
    const glm::dvec2 share = (place - glm::dvec2{square.west, square.north}) / step;
    return glm::mix(glm::mix(slope(1, 1), slope(2, 1), share.x), glm::mix(slope(1, 2), slope(2, 2), share.x), share.y);
}

double Updrafts::updraftAt(const glm::dvec3& point, double clearance) const {
    constexpr double deepestSlopeLift = 150;  // Metres above the ground.
    constexpr double strongestSlopeLift = 5;  // Metres a second, in a fair wind.
    constexpr double leastLiftSlope = 0.08;   // Rise over run.
    constexpr double fullLiftSlope = 0.55;
    constexpr double fullLiftBelow = 60.0;  // Metres above the ground, like the next two.
    constexpr double stillAirBelow = 3.0;
    constexpr double movingAirAbove = 12.0;
    const double slope = clearance < deepestSlopeLift ? windwardSlopeAt({point.x, point.z}) : 0;
    const double onSlope = strongestSlopeLift * std::sqrt(wind_.force()) *
                           glm::smoothstep(leastLiftSlope, fullLiftSlope, slope) *
                           glm::smoothstep(deepestSlopeLift, fullLiftBelow, clearance);
    constexpr double strongestLeeSink = 3;  // Metres a second, in a fair wind.
    const double leeSink = strongestLeeSink * wind_.force() * glm::smoothstep(leastLiftSlope, fullLiftSlope, -slope) *
                           glm::smoothstep(deepestSlopeLift, fullLiftBelow, clearance);
    // The air is still where a jump reaches, or hopping would climb any cliff.
    return (std::max(thermalAt(point), onSlope) - (isLively() ? leeSink : 0)) *
           glm::smoothstep(stillAirBelow, movingAirAbove, clearance);
}

glm::dvec2 Updrafts::driftAt(const glm::dvec3& point, double clearance) const {
    constexpr double shareOfWind = 0.38;  // Of its speed at the clouds' height.
    if (!isLively()) return glm::dvec2{0};
    // A thermal stays over its ground, so a glider that circles in one must not be blown out of it.
    const double sheltered = glm::smoothstep(0.0, 2.0, thermalAt(point));
    return fromVector(wind_.downwind) *
           (shareOfWind * wind_.speed * glm::smoothstep(3.0, 30.0, clearance) * (1 - sheltered));
}

}  // namespace ridgeline::game
