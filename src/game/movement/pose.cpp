#include "game/movement/pose.hpp"

#include <algorithm>

#include "game/movement/stances.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::game {
namespace {

/// Returns the share of the way to a target that one fixed step covers, when easing at `rate` per second.
float easingPerStep(double rate) { return static_cast<float>(dampFactor(rate, stepSeconds)); }

/// Returns the target for Pose::lean: with the bank and the dive in a glide, and otherwise into speed and acceleration.
glm::dvec2 leanWanted(const Character& before, const Character& after) {
    using enum MovementMode;
    constexpr double bankLeanShare = 0.85;
    constexpr double levelGlideLean = 0.1;  // Radians.
    constexpr double diveLeanShare = 0.7;
    constexpr double swimLeanPerSpeed = 0.3;
    constexpr double mostSwimLean = 1.1;  // Rise over run.
    constexpr double boardLeanPerAcceleration = 0.02;
    constexpr double leanPerAcceleration = 0.009;
    constexpr double fullLeanSpeed = 12;  // Metres a second.
    constexpr double leanPerSpeed = 0.017;
    constexpr double mostLean = 0.45;  // Rise over run.
    if (after.mode == climbing || after.mode == boating || after.mode == sitting) return {0, 0};
    if (after.mode == gliding) {
        return rightOf(after.heading) * std::tan(after.glide.bank * bankLeanShare) +
               aheadOf(after.heading) * std::tan(levelGlideLean - after.glide.slope * diveLeanShare);
    }
    const glm::dvec2 acceleration = flat(after.velocity - before.velocity) / stepSeconds;
    if (after.mode == swimming) return clampLength(flat(after.velocity) * swimLeanPerSpeed, mostSwimLean);
    return clampLength(acceleration * (after.mode == glissading ? boardLeanPerAcceleration : leanPerAcceleration) +
                           clampLength(flat(after.velocity), fullLeanSpeed) * leanPerSpeed,
                       mostLean);
}

/// Squash and stretch is a damped spring, which a landing kicks down and a jump kicks up. At rest it follows the
/// breath.
void squash(Pose& pose, const Character& before, const Character& after) {
    constexpr double jumpImpulse = -2.6;  // Added to the spring's speed, like the landing's.
    constexpr double landingImpulsePerSpeed = 0.5;
    constexpr double mostLandingImpulse = 8.0;
    constexpr double pantsAfter = 3;    // Seconds of stamina used.
    constexpr double pantDepth = 0.02;  // Share of the body's height, like the other depth and the limits.
    constexpr double pantRate = 9;      // Radians a second.
    constexpr double breathDepth = 0.009;
    constexpr double breathRate = 2;  // Radians a second.
    constexpr double mostStretch = 0.25;
    constexpr double mostSquash = 0.4;
    const double verticalSpeedChange =
        after.mode == MovementMode::glissading ? 0 : after.velocity.y - before.velocity.y;
    if (verticalSpeedChange > 1)
        pose.squashSpeed += after.velocity.y > 1
                                ? jumpImpulse
                                : std::min(verticalSpeedChange * landingImpulsePerSpeed, mostLandingImpulse);
    const double breathing = after.staminaUsedSeconds > pantsAfter ? pantDepth * std::sin(pose.seconds * pantRate)
                                                                   : breathDepth * std::sin(pose.seconds * breathRate);
    constexpr double stiffness = 260;
    constexpr double damping = 15;
    const double now = pose.rig.squash;
    pose.squashSpeed += ((breathing - now) * stiffness - pose.squashSpeed * damping) * stepSeconds;
    pose.rig.squash = static_cast<float>(std::clamp(now + pose.squashSpeed * stepSeconds, -mostStretch, mostSquash));
}

/// Each link swings toward the sum of its weight and the passing air, and is held to its length from the last.
void trailScarf(Pose& pose, const Character& body, const Wind& wind) {
    constexpr float linkLength = 0.16f;
    constexpr double groundWindShare = 0.28;   // Of the wind's speed at the clouds.
    constexpr float fullStrengthAirspeed = 6;  // Metres a second.
    constexpr float mostWindStrength = 1.4f;
    constexpr double flutterRate = 13;        // Radians a second.
    constexpr double phaseLagPerLink = 0.95;  // Radians.
    constexpr float sideFlutter = 0.3f;
    constexpr float sideFrequencyRatio = 0.63f;
    constexpr float verticalFlutter = 0.5f;
    constexpr float airPull = 1.6f;
    constexpr float weightPull = 0.7f;
    constexpr float spineBottom = 0.38f;  // Metres above the seat.
    constexpr float spineTop = 1.04f;
    constexpr float trunkRadius = 0.46f;  // Metres.
    models::Rig& rig = pose.rig;
    const glm::vec3 air =
        glm::vec3{glm::dvec3{wind.downwind.x, 0, wind.downwind.z} * (groundWindShare * wind.speed) - body.velocity};
    const float windStrength = std::min(glm::length(air) / fullStrengthAirspeed, mostWindStrength);
    const glm::vec3 axis = rig.turn * models::upright;
    rig.scarf[0] = rig.onTrunk({0.2f, models::collarHeight, 0.37f});
    for (std::size_t i = 1; i < rig.scarf.size(); ++i) {
        const auto wave =
            static_cast<float>(std::fmod(pose.seconds, 1e3) * flutterRate - phaseLagPerLink * static_cast<double>(i));
        const glm::vec3 flutter = rig.turn * glm::vec3{sideFlutter * std::sin(sideFrequencyRatio * wave),
                                                       verticalFlutter * std::sin(wave), 0};
        const glm::vec3 way = glm::normalize(air / (glm::length(air) + 1e-3f) * windStrength * airPull +
                                             flutter * windStrength * windStrength - weightPull * models::upright);
        glm::vec3 point = glm::mix(rig.scarf[i], rig.scarf[i - 1] + way * linkLength, easingPerStep(30));
        // Keep the scarf out of the trunk, which is taken as a capsule.
        const glm::vec3 spine = rig.seat + axis * std::clamp(glm::dot(point - rig.seat, axis), spineBottom, spineTop);
        if (glm::distance(point, spine) < trunkRadius)
            point = spine + glm::normalize(point - spine + 1e-4f) * trunkRadius;
        rig.scarf[i] = rig.scarf[i - 1] + glm::normalize(point - rig.scarf[i - 1] + 1e-5f) * linkLength;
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
void animateGear(models::Rig& rig, const Character& body, const Ground& ground) {
    constexpr float stowSpeedRatio = 1.4f;  // Gear is put away faster than it opens.
    constexpr float wingOpenRate = 3.2f;    // Full openings a second, like the next two.
    constexpr float boatOpenRate = 4;
    constexpr float boardOpenRate = 8;
    constexpr float sailSwing = 0.75f;         // Radians.
    constexpr double touchingClearance = 0.3;  // Metres.
    constexpr double sprayStartSpeed = 3.0;    // Metres a second.
    constexpr double fullSpraySpeed = 13.0;
    const auto open = [&](float& share, MovementMode mode, float rate) {
        share = std::clamp(
            share + (body.mode == mode ? rate : -stowSpeedRatio * rate) * static_cast<float>(stepSeconds), 0.0f, 1.0f);
    };
    open(rig.gliderDeployed, MovementMode::gliding, wingOpenRate);
    open(rig.boatDeployed, MovementMode::boating, boatOpenRate);
    open(rig.boardDeployed, MovementMode::glissading, boardOpenRate);
    rig.secondsSinceFlap = static_cast<float>(body.sinceFlap);
    const Vector wind = ground.updrafts().wind().downwind;
    const auto crosswind = static_cast<float>(glm::dot(rightOf(body.heading), {wind.x, wind.z}));
    rig.boomRadians = glm::mix(rig.boomRadians, std::copysign(sailSwing, crosswind), easingPerStep(3));
    const bool carving =
        body.mode == MovementMode::glissading && body.feet.y < ground.at(flat(body.feet)).height + touchingClearance;
    const auto spray =
        static_cast<float>(glm::smoothstep(sprayStartSpeed, fullSpraySpeed, glm::length(flat(body.velocity))));
    rig.spray = glm::mix(rig.spray, carving || body.mode == MovementMode::boating ? spray : 0, easingPerStep(10));
    if (carving) rig.sprayColour = sprayColourOf(ground.footingAt(flat(body.feet)));
    if (body.mode == MovementMode::boating) rig.sprayColour = glm::vec3{1};
}

}  // namespace

Pose step(Pose pose, const Character& before, const Character& after, const Ground& ground) {
    constexpr double newStanceRate = 14;  // Per second.
    constexpr double rateGainPerSecond = 160;
    constexpr double settleSeconds = 0.5;
    constexpr double leanRate = 9;        // Per second.
    constexpr double gearTurnRate = 18;   // Per second.
    constexpr double trunkTurnRate = 22;  // Per second.
    pose.seconds += stepSeconds;
    pose.sinceChange = before.mode == after.mode ? pose.sinceChange + stepSeconds : 0;
    const double speed =
        glm::length(after.mode == MovementMode::climbing ? after.velocity : after.velocity * glm::dvec3{1, 0, 1});
    pose.gaitPhase = glm::fract(pose.gaitPhase + speed * stepSeconds / strideOf(after));
    pose.lean = glm::mix(pose.lean, leanWanted(before, after), dampFactor(leanRate, stepSeconds));
    squash(pose, before, after);

    models::Rig& rig = pose.rig;
    const Stance stance = stanceOf(after, pose, ground);
    const glm::quat lean{models::upright, glm::normalize(glm::vec3{pose.lean.x, 1, pose.lean.y})};
    rig.vehicleRotation = glm::normalize(glm::slerp(rig.vehicleRotation, stance.frame, easingPerStep(gearTurnRate)));
    rig.turn =
        glm::normalize(glm::slerp(rig.turn, lean * stance.frame * glm::angleAxis(-stance.forwardTilt, models::alongX),
                                  easingPerStep(trunkTurnRate)));
    // A new stance is eased into, and then followed closely.
    const float share = easingPerStep(newStanceRate + rateGainPerSecond * std::min(pose.sinceChange, settleSeconds));
    rig.seat = glm::mix(rig.seat, rig.vehicleRotation * stance.seat, share);
    for (std::size_t limb = 0; limb < 2; ++limb) {
        rig.ankles[limb] = glm::mix(rig.ankles[limb], rig.vehicleRotation * stance.ankles[limb], share);
        rig.hands[limb] = glm::mix(rig.hands[limb], rig.onTrunk(stance.hands[limb]), share);
    }
    animateGear(rig, after, ground);
    trailScarf(pose, after, ground.updrafts().wind());
    return pose;
}

Pose settledPose(const Character& body, const Ground& ground) {
    constexpr int settlingSteps = 60;
    Pose pose;
    for (int i = 0; i < settlingSteps; ++i) pose = step(pose, body, body, ground);
    return pose;
}

}  // namespace ridgeline::game
