#include "game/movement/stances.hpp"

#include <algorithm>

#include "game/movement/collision.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::game {
namespace {

using models::sideOf;
using models::wholeTurn;

constexpr float ankleHeight = 0.08f;
constexpr double flapSeconds = 0.5;  ///< How long the arms take over one flap.

/// Returns the points of the left and the right limb, by mirroring the right one's.
std::array<glm::vec3, 2> mirroredPair(glm::vec3 right) { return {glm::vec3{-right.x, right.y, right.z}, right}; }

/// Returns a limb's phase in the gait, from 0 to 1. The two limbs are half a cycle apart.
float phaseOf(const Pose& pose, std::size_t limb) {
    return static_cast<float>(glm::fract(pose.gaitPhase + 0.5 * static_cast<double>(limb)));
}

/// A planted foot moves back exactly as fast as the body moves forward, so that it does not slide on the ground.
void setRunStance(Stance& stance, const Character& body, const Pose& pose, const Ground& ground) {
    constexpr float fullEffortSpeed = 1.5f;  // Metres a second.
    constexpr float mostPlantedShare = 0.55f;
    constexpr float longestPlant = 0.66f;  // Metres that the body moves over a planted foot.
    constexpr float swingOvershoot = 0.18f;
    constexpr float footSpread = 0.17f;  // Metres to each side.
    constexpr double ignoredDrop = 0.6;  // Metres. A foot over a deeper drop stays level.
    constexpr double lowestStep = 0.35;  // Metres.
    constexpr double highestStep = 0.3;
    constexpr float footLift = 0.1f;  // Metres.
    constexpr float footLiftPerSpeed = 0.022f;
    constexpr float fullArmSwingSpeed = 7;  // Metres a second.
    constexpr float mostArmSwing = 1.15f;
    constexpr float handSpread = 0.5f;
    constexpr float handHeight = 0.2f;  // Metres.
    constexpr float handRisePerSpeed = 0.02f;
    constexpr float handBob = 0.08f;     // Metres.
    constexpr float handTravel = 0.3f;   // Metres.
    constexpr float handsAhead = 0.06f;  // Metres.
    constexpr float hipBob = 0.035f;     // Metres.
    const auto speed = static_cast<float>(glm::length(flat(body.velocity)));
    const float effort = std::min(speed / fullEffortSpeed, 1.0f);
    const auto stride = static_cast<float>(strideOf(body));
    // The share of the cycle for which a foot is on the ground.
    const float plantedShare = std::min(mostPlantedShare, longestPlant / stride);
    const glm::vec3 travelDirection = glm::inverse(stance.frame) * glm::vec3{body.velocity} / (speed + 1e-4f);
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float phase = phaseOf(pose, limb);
        const float swing = std::max(0.0f, (phase - plantedShare) / (1 - plantedShare));
        // Where the foot is in its travel: +0.5 is ahead and -0.5 behind. It moves linearly while planted, and along a
        // curve with some overshoot while it swings.
        const float along = phase < plantedShare ? 0.5f - phase / plantedShare
                                                 : -0.5f * std::cos(swing * wholeTurn / 2) -
                                                       swingOvershoot * std::sin(swing * wholeTurn);
        glm::vec3 ankle =
            glm::vec3{footSpread * sideOf(limb), 0, 0} + travelDirection * (along * stride * plantedShare * effort);
        const glm::dvec2 place = withinWorld(flat(body.feet + glm::dvec3{stance.frame * ankle}));
        const double rise = groundContactAt(place, body, ground).height - body.feet.y;
        ankle.y = ankleHeight +
                  static_cast<float>(rise < -ignoredDrop ? 0 : std::clamp(rise, -lowestStep, highestStep)) +
                  std::sin(swing * wholeTurn / 2) * effort * (footLift + footLiftPerSpeed * speed);
        stance.ankles[limb] = ankle;
        const float armSwing = std::cos(wholeTurn * phase) * std::min(speed / fullArmSwingSpeed, mostArmSwing);
        stance.hands[limb] = {handSpread * sideOf(limb), handHeight + handRisePerSpeed * speed - handBob * armSwing,
                              handTravel * armSwing - handsAhead};
    }
    // The hips sink toward the lower foot, and bob once for each step.
    stance.seat.y += 0.5f * std::min({stance.ankles[0].y - ankleHeight, stance.ankles[1].y - ankleHeight, 0.0f}) -
                     hipBob * effort * std::cos(2 * wholeTurn * (phaseOf(pose, 0) - plantedShare / 2));
}

/// In the air the left leg leads and the arms are spread. They rise and flail in a fall, and beat once in a flap.
void setJumpStance(Stance& stance, const Character& body, const Pose& pose) {
    constexpr double fallStartSpeed = 3.0;  // Metres a second, upward.
    constexpr double fullFallSpeed = -9.0;
    constexpr float flailMetres = 0.07f;
    constexpr double flailRate = 13;           // Radians a second.
    constexpr float risingHandHeight = 0.45f;  // Metres.
    constexpr float fallingHandHeight = 0.95f;
    constexpr float flapHandHeight = 0.65f;  // Metres.
    constexpr float flapAmplitude = 0.45f;   // Metres.
    const auto falling = static_cast<float>(glm::smoothstep(fallStartSpeed, fullFallSpeed, body.velocity.y));
    const float flail = flailMetres * falling * static_cast<float>(std::sin(pose.seconds * flailRate));
    stance.ankles = {glm::vec3{-0.18f, glm::mix(0.32f, 0.1f, falling), -0.27f + flail},
                     glm::vec3{0.18f, 0.14f, 0.24f - flail}};
    stance.hands = mirroredPair({0.72f, glm::mix(risingHandHeight, fallingHandHeight, falling) + flail, 0});
    if (body.sinceFlap < flapSeconds)
        stance.hands = mirroredPair(
            {0.82f, flapHandHeight + flapAmplitude * std::cos(static_cast<float>(body.sinceFlap) * 2 * wholeTurn),
             0.05f});
}

/// A front crawl: the hands circle half a cycle apart, and the feet kick twice as fast. Speed lifts the body.
void setSwimStance(Stance& stance, const Character& body, const Pose& pose) {
    constexpr float fullEffortSwimSpeed = 3;  // Metres a second.
    constexpr float floatRise = 0.25f;        // Metres.
    constexpr float effortRise = 0.2f;        // Metres.
    constexpr float treadingRate = 2;         // Radians a second, so that the limbs move even at rest.
    constexpr float strokeHeight = 0.62f;     // Metres.
    constexpr float strokeRise = 0.36f;       // Metres.
    constexpr float strokeReach = 0.3f;       // Metres.
    constexpr float feetBelowSeat = 0.25f;    // Metres.
    constexpr float kickHeight = 0.1f;        // Metres.
    constexpr float feetTrail = 0.3f;         // Metres.
    const float effort = std::min(static_cast<float>(glm::length(flat(body.velocity))) / fullEffortSwimSpeed, 1.0f);
    stance.seat.y += floatRise + effortRise * effort;
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float angle = wholeTurn * phaseOf(pose, limb) + static_cast<float>(pose.seconds) * treadingRate;
        stance.hands[limb] = {0.58f * sideOf(limb), strokeHeight + strokeRise * effort * std::sin(angle),
                              strokeReach * std::cos(angle) - 0.12f};
        stance.ankles[limb] =
            stance.seat +
            glm::vec3{0.17f * sideOf(limb), -feetBelowSeat + kickHeight * std::sin(2 * angle), feetTrail * effort};
    }
}

/// Tilts the body to lie along the face. Each hand reaches up in turn, while the foot on its side pushes down.
void setClimbStance(Stance& stance, const Character& body, const Pose& pose) {
    constexpr float seatBackOnWall = 0.08f;  // Metres, like all of these.
    constexpr float seatBackOnSlope = 0.46f;
    constexpr float handLiftOff = 0.08f;
    constexpr float gripHeight = 0.88f;
    constexpr float gripTravel = 0.24f;
    constexpr float gripAhead = 0.38f;
    constexpr float footholdHeight = 0.22f;
    constexpr float footholdTravel = 0.17f;
    constexpr float footholdAhead = 0.3f;
    const bool sheer = body.face.slope == Face::sheer;
    stance.frame *= glm::angleAxis(-static_cast<float>(std::atan(1 / body.face.slope)), models::alongX);
    stance.seat.z = sheer ? seatBackOnWall : seatBackOnSlope;
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float reach = std::sin(wholeTurn * phaseOf(pose, limb));
        const float lifted = handLiftOff * std::max(0.0f, std::cos(wholeTurn * phaseOf(pose, limb)));
        stance.hands[limb] = {0.46f * sideOf(limb), gripHeight + gripTravel * reach, lifted - gripAhead};
        stance.ankles[limb] = {0.27f * sideOf(limb), footholdHeight - footholdTravel * reach,
                               stance.seat.z - footholdAhead};
    }
}

/// Crouches square to the slope, with the left foot ahead and the arms out for balance.
void setBoardStance(Stance& stance, const Character& body, const Ground& ground) {
    constexpr double steepestTilt = 1.3;  // Rise over run.
    const glm::dvec2 slope = clampLength(groundContactAt(flat(body.feet), body, ground).slope, steepestTilt);
    const glm::vec3 normal = glm::normalize(glm::vec3{-slope.x, 1, -slope.y});
    stance.frame = glm::quat{models::upright, normal} * stance.frame;
    stance.seat.y = 0.3f;
    stance.ankles = {glm::vec3{-0.1f, 0.14f, -0.33f}, glm::vec3{0.1f, 0.14f, 0.3f}};
    stance.hands = {glm::vec3{-0.8f, 0.62f, -0.2f}, glm::vec3{0.78f, 0.5f, 0.22f}};
}

/// Sits leaning back on the hands, with the feet resting on the ground ahead and slowly swaying.
void setSitStance(Stance& stance, const Character& body, const Pose& pose, const Ground& ground) {
    constexpr double legReach = 0.55;   // Metres.
    constexpr double lowestFoot = 0.2;  // Metres.
    constexpr double highestFoot = 0.3;
    constexpr float swayMetres = 0.025f;
    constexpr double swayRate = 2.2;  // Radians a second.
    stance.seat.y = 0.02f;
    stance.forwardTilt = -0.16f;
    stance.hands = mirroredPair({0.55f, 0.1f, 0.12f});
    const glm::dvec2 place = withinWorld(flat(body.feet) + aheadOf(body.heading) * legReach);
    const auto rise = static_cast<float>(
        std::clamp(groundContactAt(place, body, ground).height - body.feet.y, -lowestFoot, highestFoot));
    stance.ankles = mirroredPair(
        {0.22f + swayMetres * static_cast<float>(std::sin(pose.seconds * swayRate)), 0.12f + rise, -0.58f});
}

/// Seats the body in the stern, and pitches and heels the boat with its speed and the swell.
void setBoatStance(Stance& stance, const Character& body, const Pose& pose) {
    constexpr double swellRate = 2.3;        // Radians a second.
    constexpr float pitchPerSpeed = 0.007f;  // Radians for each metre a second.
    constexpr float swellPitch = 0.02f;      // Radians.
    constexpr float heelPerSpeed = 0.02f;    // Likewise, for each radian of the sail's swing.
    constexpr float swellRoll = 0.03f;       // Radians.
    const auto speed = static_cast<float>(glm::length(flat(body.velocity)));
    const auto swell = static_cast<float>(std::sin(pose.seconds * swellRate));
    stance.frame *= glm::angleAxis(pitchPerSpeed * speed + swellPitch * swell, models::alongX) *
                    glm::angleAxis(-heelPerSpeed * speed * pose.rig.boomRadians + swellRoll * swell, models::alongZ);
    stance.seat = {0, 0.12f, 0.45f};
    stance.ankles = mirroredPair({0.2f, 0.2f, -0.12f});
    stance.hands = {glm::vec3{-0.3f, 0.55f, -0.42f}, glm::vec3{0.58f, 0.28f, 0.2f}};
}

}  // namespace

double strideOf(const Character& body) {
    constexpr double climbStride = 1.5;  // Metres.
    constexpr double swimStride = 4;     // Metres.
    constexpr double runCyclesPerSecond = 3.2;
    constexpr double shortestStride = 0.7;  // Metres.
    constexpr double longestStride = 2.4;
    if (body.mode == MovementMode::climbing) return climbStride;
    return body.mode == MovementMode::swimming
               ? swimStride
               : std::clamp(glm::length(flat(body.velocity)) / runCyclesPerSecond, shortestStride, longestStride);
}

Stance stanceOf(const Character& body, const Pose& pose, const Ground& ground) {
    constexpr float legSwing = 0.1f;      // Metres that the legs dangle to and fro under the glider.
    constexpr double legSwingRate = 2.7;  // Radians a second.
    Stance stance{.frame = glm::angleAxis(static_cast<float>(-glm::radians(body.heading)), models::upright)};
    switch (body.mode) {
    case MovementMode::standing: setRunStance(stance, body, pose, ground); break;
    case MovementMode::airborne: setJumpStance(stance, body, pose); break;
    case MovementMode::swimming: setSwimStance(stance, body, pose); break;
    case MovementMode::climbing: setClimbStance(stance, body, pose); break;
    case MovementMode::sliding:
    case MovementMode::glissading: setBoardStance(stance, body, ground); break;
    case MovementMode::boating: setBoatStance(stance, body, pose); break;
    case MovementMode::sitting: setSitStance(stance, body, pose, ground); break;
    case MovementMode::gliding:
        if (body.sinceFlap < flapSeconds) {
            setJumpStance(stance, body, pose);
            break;
        }
        stance.hands = mirroredPair({0.52f, 1.08f, -0.05f});
        stance.ankles = mirroredPair({0.15f, 0.06f, 0.16f});
        stance.ankles[0].z += legSwing * static_cast<float>(std::sin(pose.seconds * legSwingRate));
        stance.ankles[1].z -= legSwing * static_cast<float>(std::sin(pose.seconds * legSwingRate));
        break;
    }
    return stance;
}

}  // namespace ridgeline::game
