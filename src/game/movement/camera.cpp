#include "game/movement/camera.hpp"

#include <algorithm>

#include "game/movement/character.hpp"

namespace ridgeline::game {
namespace {

constexpr double shortestBoom = 0.8;  ///< Metres.

/// How far the boom can reach from the pivot before it comes too near the land, a boulder or a wall. Trees do not
/// stop it, or a wood would jerk it about: they dissolve where they are in the way.
double freeLength(const glm::dvec3& pivot, const glm::dvec3& backward, double maxLength, bool mayGoUnderwater,
                  const Ground& ground) {
    const auto clearanceAt = [&](double length) {
        const glm::dvec3 point = pivot + backward * length;
        const Ground::Contact below = ground.at(flat(point));
        double floor = mayGoUnderwater ? below.height : std::max(below.height, below.waterLevel);
        for (const Obstacle& obstacle : ground.obstacles().around(flat(point))) {
            floor = std::max(floor, obstacle.topAt(flat(point), eyeClearance * 1.5).value_or(floor));
        }
        double least = point.y - floor - eyeClearance * 1.5;
        for (const Solid& solid : ground.solids().around(flat(point))) {
            if (solid.use != Solid::Use::post) least = std::min(least, solid.clearanceFrom(point) - eyeClearance);
        }
        return least;
    };
    constexpr double stride = 0.4;
    double before = std::max(clearanceAt(0), 0.0);
    for (int strides = 0; strides * stride < maxLength; ++strides) {
        const double after = clearanceAt((strides + 1) * stride);
        // Interpolate linearly to where the clearance crosses zero.
        if (after < 0) return std::clamp((strides + before / (before - after)) * stride, shortestBoom, maxLength);
        before = after;
    }
    return maxLength;
}

/// The highest pitch at which the boom passes over the ground behind.
double clearPitchFor(const glm::dvec3& pivot, double yaw, double length, const Ground& ground) {
    constexpr double clearance = 0.8;  // Metres.
    const double behind = ground.at(withinWorld(flat(pivot) - aheadOf(yaw) * (0.85 * length))).height;
    return glm::degrees(std::atan2(pivot.y - behind - clearance, 0.85 * length));
}

/// The degrees by which the view must dip, down a hill, to keep the character's feet in the picture.
double dipFor(double pitch, double clearPitch) {
    constexpr double liftInView = 6;  // Degrees that the boom can rise before the feet near the picture's edge.
    constexpr double mostDip = 15;
    return std::clamp(std::min(pitch, 0.0) - clearPitch - liftInView, 0.0, mostDip);
}

/// The view's pitch, less as many degrees as lift the boom over the ground behind. So looking up moves the character
/// toward the bottom of the picture, and does not bring the camera up against their back.
double boomPitchFor(double pitch, double clearPitch) {
    constexpr double mostLift = 17;  // Degrees. Any more would put the character out of the picture.
    return std::clamp(clearPitch, std::max(pitch - mostLift, -90.0), pitch);
}

}  // namespace

glm::dvec3 pushedClear(glm::dvec3 eye, const Ground& ground) {
    constexpr double roofClearanceScale = 0.6;  // A height above a pitched roof counts for this much clearance.
    const auto raise = [&] { eye.y = std::max(eye.y, ground.highestNear(flat(eye), eyeClearance) + eyeClearance); };
    raise();
    if (ground.lacksEarthworks()) return eye;
    for (const Solid& solid : ground.solids().around(flat(eye))) {
        if (solid.use == Solid::Use::post || solid.clearanceFrom(eye) >= eyeClearance) continue;
        // Push the eye out through the nearest face: the side, the top, or the underside of a bridge.
        const double aside = eyeClearance - solid.distanceTo(flat(eye));
        const double up = solid.topAt(flat(eye)) + eyeClearance / roofClearanceScale - eye.y;
        const double down = eye.y + eyeClearance - solid.bottomAt(flat(eye));
        if (solid.use == Solid::Use::deck || (solid.hasRoomBeneath() && std::min(down, up) < aside)) {
            eye.y +=
                down < up && eye.y - down > ground.highestNear(flat(eye), eyeClearance) + eyeClearance ? -down : up;
        } else if (up < aside) {
            eye.y += up;
        } else {
            const glm::dvec2 outward = solid.outwardAt(flat(eye)) * aside;
            eye += glm::dvec3{outward.x, 0, outward.y};
            raise();
        }
    }
    return eye;
}

glm::dvec3 clearedOrSubmerged(glm::dvec3 eye, double divide, const Ground& ground) {
    const double surface = ground.at(flat(eye)).waterLevel;
    const double bed = ground.highestNear(flat(eye), eyeClearance, Ground::Water::ignored);
    if (eye.y >= surface + divide || bed + eyeClearance > surface - eyeClearance) return pushedClear(eye, ground);
    eye.y = std::clamp(eye.y, bed + eyeClearance, surface - eyeClearance);
    return eye;
}

FollowCamera follow(FollowCamera camera, const glm::dvec3& feet, const Look& look, double seconds,
                    const Ground& ground) {
    constexpr double risePerBoomMetre = 0.06;
    constexpr double pullBackRise = 0.5;  // Metres.
    constexpr double sidewaysRate = 22;   // Per second.
    constexpr double verticalRate = 9;    // Per second.
    constexpr double maxLag = 1.2;        // Metres.
    constexpr double pullBackBoom = 2.5;  // Metres.
    constexpr double boomRate = 5;        // Per second.
    constexpr double dipRate = 2;         // Per second.
    const glm::dvec3 head =
        feet +
        glm::dvec3{0, bodyHeight + risePerBoomMetre * camera.boomMetres + pullBackRise * camera.pullBackShare, 0};
    // The pivot follows more softly up and down than sideways, so that bumps and jumps do not shake the horizon.
    const glm::dvec3 lag =
        (camera.pivot - head) * (1.0 - glm::dvec3{dampFactor(sidewaysRate, seconds), dampFactor(verticalRate, seconds),
                                                  dampFactor(sidewaysRate, seconds)});
    camera.pivot = head + glm::clamp(lag, glm::dvec3{-maxLag}, glm::dvec3{maxLag});

    const double eased = glm::mix(camera.boomMetres, camera.wantedBoomMetres + pullBackBoom * camera.pullBackShare,
                                  dampFactor(boomRate, seconds));
    const double clearPitch = camera.mayGoUnderwater ? 90 : clearPitchFor(camera.pivot, look.yaw, eased, ground);
    const double dip = camera.mayDip ? dipFor(look.pitch, clearPitch) : 0;
    camera.dipDegrees = glm::mix(camera.dipDegrees, dip, dampFactor(dipRate, seconds));
    const glm::dvec3 backward = -directionOf({look.yaw, boomPitchFor(camera.viewFor(look).pitch, clearPitch)});
    camera.boomMetres = freeLength(camera.pivot, backward, eased, camera.mayGoUnderwater, ground);
    const glm::dvec3 eye = camera.pivot + backward * camera.boomMetres;
    camera.eye = camera.mayGoUnderwater ? clearedOrSubmerged(eye, 0, ground) : pushedClear(eye, ground);
    return camera;
}

}  // namespace ridgeline::game
