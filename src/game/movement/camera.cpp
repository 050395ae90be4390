#include "game/movement/camera.hpp"

#include <algorithm>

#include "game/movement/character.hpp"

namespace ridgeline::game {
namespace {

constexpr double shortestBoom = 0.8;  ///< Metres.

/// How far the boom can reach from the pivot before it comes too near the land, a boulder or a wall. Trees do not
/// stop it, or a wood would jerk it about: they dissolve where they are in the way.
double freeLength(const glm::dvec3& pivot, const glm::dvec3& backward, double most, bool dives, const Ground& ground) {
    const auto room = [&](double length) {
        const glm::dvec3 point = pivot + backward * length;
        const Ground::Contact below = ground.at(flat(point));
        double floor = dives ? below.height : std::max(below.height, below.waterLevel);
        for (const Obstacle& obstacle : ground.obstacles().around(flat(point))) {
            floor = std::max(floor, obstacle.topAt(flat(point), eyeRoom * 1.5).value_or(floor));
        }
        double least = point.y - floor - eyeRoom * 1.5;
        for (const Solid& solid : ground.solids().around(flat(point))) {
            if (solid.use != Solid::Use::post) least = std::min(least, solid.roomAt(point) - eyeRoom);
        }
        return least;
    };
    constexpr double stride = 0.4;
    double before = std::max(room(0), 0.0);
    for (int strides = 0; strides * stride < most; ++strides) {
        const double after = room((strides + 1) * stride);
        // Interpolate linearly to where the clearance crosses zero.
        if (after < 0) return std::clamp((strides + before / (before - after)) * stride, shortestBoom, most);
        before = after;
    }
    return most;
}

}  // namespace

glm::dvec3 cleared(glm::dvec3 eye, const Ground& ground) {
    const auto raise = [&] { eye.y = std::max(eye.y, ground.highestNear(flat(eye), eyeRoom) + eyeRoom); };
    raise();
    if (ground.isFarBelow()) return eye;
    for (const Solid& solid : ground.solids().around(flat(eye))) {
        if (solid.use == Solid::Use::post || solid.roomAt(eye) >= eyeRoom) continue;
        // Push the eye out through the nearest face: the side, the top, or the underside of a bridge.
        const double aside = eyeRoom - solid.distanceTo(flat(eye));
        const double up = solid.topAt(flat(eye)) + eyeRoom / 0.6 - eye.y;
        const double down = eye.y + eyeRoom - solid.bottomAt(flat(eye));
        if (solid.use == Solid::Use::deck || (solid.hasRoomBeneath() && std::min(down, up) < aside)) {
            eye.y += down < up && eye.y - down > ground.highestNear(flat(eye), eyeRoom) + eyeRoom ? -down : up;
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
    const double bed = ground.highestNear(flat(eye), eyeRoom, Ground::Water::ignored);
    if (eye.y >= surface + divide || bed + eyeRoom > surface - eyeRoom) return cleared(eye, ground);
    eye.y = std::clamp(eye.y, bed + eyeRoom, surface - eyeRoom);
    return eye;
}

FollowCamera follow(FollowCamera camera, const glm::dvec3& feet, const Look& look, double seconds,
                    const Ground& ground) {
    const glm::dvec3 head = feet + glm::dvec3{0, bodyHeight + 0.06 * camera.boom + 0.5 * camera.aloft, 0};
    // The pivot follows more softly up and down than sideways, so that bumps and jumps do not shake the horizon.
    const glm::dvec3 lag =
        (camera.pivot - head) * (1.0 - glm::dvec3{easing(22, seconds), easing(9, seconds), easing(22, seconds)});
    camera.pivot = head + glm::clamp(lag, glm::dvec3{-1.2}, glm::dvec3{1.2});

    const glm::dvec3 backward = -directionOf(look);
    const double eased = glm::mix(camera.boom, camera.wanted + 2.5 * camera.aloft, easing(5, seconds));
    camera.boom = freeLength(camera.pivot, backward, eased, camera.dives, ground);
    const glm::dvec3 eye = camera.pivot + backward * camera.boom;
    camera.eye = camera.dives ? clearedOrSubmerged(eye, 0, ground) : cleared(eye, ground);
    return camera;
}

}  // namespace ridgeline::game
