#include "game/movement/pose.hpp"

#include <algorithm>

#include "game/movement/stances.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::game {
namespace {

float easedBy(double rate) { return static_cast<float>(easing(rate, stepSeconds)); }

/// Returns the target for Pose::lean: with the bank and the dive in a glide, and otherwise into speed and acceleration.
glm::dvec2 leanWanted(const Character& before, const Character& after) {
    using enum MovementMode;
    if (after.mode == climbing || after.mode == boating || after.mode == sitting) return {0, 0};
    if (after.mode == gliding) {
        return rightOf(after.heading) * std::tan(after.glide.bank * 0.85) +
               aheadOf(after.heading) * std::tan(0.1 - after.glide.slope * 0.7);
    }
    const glm::dvec2 push = flat(after.velocity - before.velocity) / stepSeconds;
    if (after.mode == swimming) return limited(flat(after.velocity) * 0.3, 1.1);
    return limited(push * (after.mode == glissading ? 0.02 : 0.009) + limited(flat(after.velocity), 12) * 0.017, 0.45);
}

/// Squash and stretch is a damped spring, which a landing kicks down and a jump kicks up. At rest it follows the
/// breath.
void squash(Pose& pose, const Character& before, const Character& after) {
    const double kick = after.mode == MovementMode::glissading ? 0 : after.velocity.y - before.velocity.y;
    if (kick > 1) pose.squashSpeed += after.velocity.y > 1 ? -2.6 : std::min(kick * 0.5, 8.0);
    const double breath = after.winded > 3 ? 0.02 * std::sin(pose.seconds * 9) : 0.009 * std::sin(pose.seconds * 2);
    constexpr double stiffness = 260;
    constexpr double damping = 15;
    const double now = pose.rig.squash;
    pose.squashSpeed += ((breath - now) * stiffness - pose.squashSpeed * damping) * stepSeconds;
    pose.rig.squash = static_cast<float>(std::clamp(now + pose.squashSpeed * stepSeconds, -0.25, 0.4));
}

/// Each link swings toward the sum of its weight and the passing air, and is held to its length from the last.
void trailScarf(Pose& pose, const Character& body, const Wind& wind) {
    constexpr float link = 0.16f;
    models::Rig& rig = pose.rig;
    const glm::vec3 air =
        glm::vec3{glm::dvec3{wind.downwind.x, 0, wind.downwind.z} * (0.28 * wind.speed) - body.velocity};
    const float force = std::min(glm::length(air) / 6, 1.4f);
    const glm::vec3 axis = rig.turn * models::upright;
    rig.scarf[0] = rig.onTrunk({0.2f, models::collarHeight, 0.37f});
    for (std::size_t i = 1; i < rig.scarf.size(); ++i) {
        const auto wave = static_cast<float>(std::fmod(pose.seconds, 1e3) * 13 - 0.95 * static_cast<double>(i));
        const glm::vec3 flutter = rig.turn * glm::vec3{0.3f * std::sin(0.63f * wave), 0.5f * std::sin(wave), 0};
        const glm::vec3 way = glm::normalize(air / (glm::length(air) + 1e-3f) * force * 1.6f + flutter * force * force -
                                             0.7f * models::upright);
        glm::vec3 point = glm::mix(rig.scarf[i], rig.scarf[i - 1] + way * link, easedBy(30));
        // Keep the scarf out of the trunk, which is taken as a capsule of radius 0.46 m.
        const glm::vec3 spine = rig.seat + axis * std::clamp(glm::dot(point - rig.seat, axis), 0.38f, 1.04f);
        if (glm::distance(point, spine) < 0.46f) point = spine + glm::normalize(point - spine + 1e-4f) * 0.46f;
        rig.scarf[i] = rig.scarf[i - 1] + glm::normalize(point - rig.scarf[i - 1] + 1e-5f) * link;
    }
}

/// Returns the colour of what the board throws up.
glm::vec3 sprayColourOf(Footing footing) {
    switch (footing) {
    case Footing::turf: return {0.25f, 0.3f, 0.1f};
    case Footing::scree: return {0.4f, 0.37f, 0.33f};
    case Footing::sand: return {0.7f, 0.55f, 0.33f};
    case Footing::snow: break;
    }
    return {1, 1, 1};
}

/// Opens or stows the wing, the boat and the board, and sets the sail and the spray.
void unpackGear(models::Rig& rig, const Character& body, const Ground& ground) {
    const auto open = [&](float& share, MovementMode mode, float rate) {
        share =
            std::clamp(share + (body.mode == mode ? rate : -1.4f * rate) * static_cast<float>(stepSeconds), 0.0f, 1.0f);
    };
    open(rig.wing, MovementMode::gliding, 3.2f);
    open(rig.boat, MovementMode::boating, 4);
    open(rig.board, MovementMode::glissading, 8);
    rig.sinceFlap = static_cast<float>(body.sinceFlap);
    const Vector wind = ground.updrafts().wind().downwind;
    const auto abeam = static_cast<float>(glm::dot(rightOf(body.heading), {wind.x, wind.z}));
    rig.sail = glm::mix(rig.sail, std::copysign(0.75f, abeam), easedBy(3));
    const bool carving = body.mode == MovementMode::glissading && body.feet.y < ground.at(flat(body.feet)).height + 0.3;
    const auto spray = static_cast<float>(glm::smoothstep(3.0, 13.0, glm::length(flat(body.velocity))));
    rig.spray = glm::mix(rig.spray, carving || body.mode == MovementMode::boating ? spray : 0, easedBy(10));
    if (carving) rig.sprayColour = sprayColourOf(ground.footingAt(flat(body.feet)));
    if (body.mode == MovementMode::boating) rig.sprayColour = glm::vec3{1};
}

}  // namespace

Pose step(Pose pose, const Character& before, const Character& after, const Ground& ground) {
    pose.seconds += stepSeconds;
    pose.sinceChange = before.mode == after.mode ? pose.sinceChange + stepSeconds : 0;
    const double speed =
        glm::length(after.mode == MovementMode::climbing ? after.velocity : after.velocity * glm::dvec3{1, 0, 1});
    pose.strides = glm::fract(pose.strides + speed * stepSeconds / strideOf(after));
    pose.lean = glm::mix(pose.lean, leanWanted(before, after), easing(9, stepSeconds));
    squash(pose, before, after);

    models::Rig& rig = pose.rig;
    const Stance stance = stanceOf(after, pose, ground);
    const glm::quat lean{models::upright, glm::normalize(glm::vec3{pose.lean.x, 1, pose.lean.y})};
    rig.keel = glm::normalize(glm::slerp(rig.keel, stance.frame, easedBy(18)));
    rig.turn = glm::normalize(
        glm::slerp(rig.turn, lean * stance.frame * glm::angleAxis(-stance.bow, models::alongX), easedBy(22)));
    // A new stance is eased into, and then followed closely.
    const float share = easedBy(14 + 160 * std::min(pose.sinceChange, 0.5));
    rig.seat = glm::mix(rig.seat, rig.keel * stance.seat, share);
    for (std::size_t limb = 0; limb < 2; ++limb) {
        rig.ankles[limb] = glm::mix(rig.ankles[limb], rig.keel * stance.ankles[limb], share);
        rig.hands[limb] = glm::mix(rig.hands[limb], rig.onTrunk(stance.hands[limb]), share);
    }
    unpackGear(rig, after, ground);
    trailScarf(pose, after, ground.updrafts().wind());
    return pose;
}

Pose settledPose(const Character& body, const Ground& ground) {
    Pose pose;
    for (int i = 0; i < 60; ++i) pose = step(pose, body, body, ground);
    return pose;
}

}  // namespace ridgeline::game
