#include "game/environment/updrafts.hpp"

#include <algorithm>

#include "core/bearing.hpp"

namespace ridgeline::game {
namespace {

constexpr double deepestSlopeLift = 150;  ///< Metres above the ground.

}  // namespace

double thermalLiftOf(const Thermal& thermal, const models::Sunshine& sunshine) {
    const double strongest = sunshine ? 13 : 7.5;  // Metres a second.
    return strongest * double{models::thermalStrength(thermal.facing, sunshine)};
}

double slopeLiftAt(const glm::dvec3& point, double clearance, double windwardSlope, const Wind& wind,
                   const models::Sunshine& sunshine) {
    constexpr double strongestLift = 5;  // Metres a second in a fair wind, like the next.
    constexpr double strongestSink = 3;
    constexpr double leastLiftSlope = 0.08;  // Rise over run.
    constexpr double fullLiftSlope = 0.55;
    constexpr double fullLiftBelow = 60.0;  // Metres above the ground.
    constexpr double thinAirShare = 0.6;    // Of the lift, above the thermals' ceiling.
    const double share = glm::smoothstep(leastLiftSlope, fullLiftSlope, std::abs(windwardSlope)) *
                         glm::smoothstep(deepestSlopeLift, fullLiftBelow, clearance);
    if (share == 0) return 0;
    if (windwardSlope < 0) return sunshine ? -strongestSink * wind.force() * share : 0;
    const bool isThin = sunshine && point.y > sunshine->ceilingAt({point.x, point.z});
    return strongestLift * std::sqrt(wind.force()) * share * (isThin ? thinAirShare : 1);
}

glm::dvec2 driftIn(const Wind& wind) {
    constexpr double shareOfWind = 0.38;  // Of its speed at the clouds' height.
    return fromVector(wind.downwind) * (shareOfWind * wind.speed);
}

double Updrafts::thermalAt(const glm::dvec3& point) const {
    const Vector place{point.x, point.z};
    const Cell cell = cellAt(place, thermalCell);
    if (thermalCell_ != cell) thermal_ = thermalIn(terrain_, cell);
    thermalCell_ = cell;
    if (!thermal_) return 0;
    const double outward = (place - thermal_->place).length() / double{thermal_->radius};
    // Full strength within 55% of the radius, fading to nothing at the rim and over the top 70 m.
    return thermalLiftOf(*thermal_, sunshine_) * glm::smoothstep(1.0, 0.55, outward) *
           glm::smoothstep(0.0, 70.0, thermalTopOf(*thermal_, sunshine_) - point.y);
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
    constexpr double stillAirBelow = 3.0;  // Metres above the ground, like the next.
    constexpr double movingAirAbove = 12.0;
    const double slope = clearance < deepestSlopeLift ? windwardSlopeAt({point.x, point.z}) : 0;
    const double onSlope = slopeLiftAt(point, clearance, slope, wind_, sunshine_);
    // The air is still where a jump reaches, or hopping would climb any cliff.
    const double share = glm::smoothstep(stillAirBelow, movingAirAbove, clearance);
    // But on a journey, a jump into a thermal is enough to be carried up.
    return std::max(thermalAt(point) * (isLively() ? 1 : share), onSlope * share) + std::min(onSlope, 0.0) * share;
}

glm::dvec2 Updrafts::driftAt(const glm::dvec3& point, double clearance) const {
    if (!isLively()) return glm::dvec2{0};
    // A thermal stays over its ground, and draws the air in toward its core, so a glider that circles there stays in
    // it.
    constexpr double inflowAtRim = 6;  // Metres a second.
    const double sheltered = glm::smoothstep(0.0, 1.0, thermalAt(point));
    glm::dvec2 drift = driftIn(wind_);
    if (sheltered > 0) {
        const glm::dvec2 inward = (fromVector(thermal_.value().place) - flat(point)) / double{thermal_->radius};
        drift = glm::mix(drift, inward * inflowAtRim, sheltered);
    }
    return drift * glm::smoothstep(3.0, 30.0, clearance);
}

}  // namespace ridgeline::game
