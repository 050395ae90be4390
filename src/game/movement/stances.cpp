#include "game/movement/stances.hpp"

#include <algorithm>

#include "game/movement/collision.hpp"
#include "models/structures/part.hpp"

namespace ridgeline::game {
namespace {

using models::sideOf;
using models::wholeTurn;

constexpr float ankleHeight = 0.08f;

/// Returns the points of the left and the right limb, by mirroring the right one's.
std::array<glm::vec3, 2> paired(glm::vec3 right) { return {glm::vec3{-right.x, right.y, right.z}, right}; }

/// Returns a limb's phase in the gait, from 0 to 1. The two limbs are half a cycle apart.
float phaseOf(const Pose& pose, std::size_t limb) {
    return static_cast<float>(glm::fract(pose.strides + 0.5 * static_cast<double>(limb)));
}

/// A planted foot moves back exactly as fast as the body moves forward, so that it does not slide on the ground.
void run(Stance& stance, const Character& body, const Pose& pose, const Ground& ground) {
    const auto speed = static_cast<float>(glm::length(flat(body.velocity)));
    const float effort = std::min(speed / 1.5f, 1.0f);
    const auto stride = static_cast<float>(strideOf(body));
    // The share of the cycle for which a foot is on the ground. It is planted for at most 0.66 m.
    const float down = std::min(0.55f, 0.66f / stride);
    const glm::vec3 way = glm::inverse(stance.frame) * glm::vec3{body.velocity} / (speed + 1e-4f);
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float phase = phaseOf(pose, limb);
        const float swing = std::max(0.0f, (phase - down) / (1 - down));
        // Where the foot is in its travel: +0.5 is ahead and -0.5 behind. It moves linearly while planted, and along a
        // curve with some overshoot while it swings.
        const float along = phase < down
                                ? 0.5f - phase / down
                                : -0.5f * std::cos(swing * wholeTurn / 2) - 0.18f * std::sin(swing * wholeTurn);
        glm::vec3 ankle = glm::vec3{0.17f * sideOf(limb), 0, 0} + way * (along * stride * down * effort);
        const glm::dvec2 place = withinWorld(flat(body.feet + glm::dvec3{stance.frame * ankle}));
        const double rise = underfoot(place, body, ground).height - body.feet.y;
        ankle.y = ankleHeight + static_cast<float>(rise < -0.6 ? 0 : std::clamp(rise, -0.35, 0.3)) +
                  std::sin(swing * wholeTurn / 2) * effort * (0.1f + 0.022f * speed);
        stance.ankles[limb] = ankle;
        const float pump = std::cos(wholeTurn * phase) * std::min(speed / 7, 1.15f);
        stance.hands[limb] = {0.5f * sideOf(limb), 0.2f + 0.02f * speed - 0.08f * pump, 0.3f * pump - 0.06f};
    }
    // The hips sink toward the lower foot, and bob once for each step.
    stance.seat.y += 0.5f * std::min({stance.ankles[0].y - ankleHeight, stance.ankles[1].y - ankleHeight, 0.0f}) -
                     0.035f * effort * std::cos(2 * wholeTurn * (phaseOf(pose, 0) - down / 2));
}

void leap(Stance& stance, const Character& body, const Pose& pose) {
    const auto falling = static_cast<float>(glm::smoothstep(3.0, -9.0, body.velocity.y));
    const float flail = 0.07f * falling * static_cast<float>(std::sin(pose.seconds * 13));
    stance.ankles = {glm::vec3{-0.18f, glm::mix(0.32f, 0.1f, falling), -0.27f + flail},
                     glm::vec3{0.18f, 0.14f, 0.24f - flail}};
    stance.hands = paired({0.72f, glm::mix(0.45f, 0.95f, falling) + flail, 0});
    if (body.sinceFlap < 0.5)
        stance.hands =
            paired({0.82f, 0.65f + 0.45f * std::cos(static_cast<float>(body.sinceFlap) * 2 * wholeTurn), 0.05f});
}

void swim(Stance& stance, const Character& body, const Pose& pose) {
    const float effort = std::min(static_cast<float>(glm::length(flat(body.velocity))) / 3, 1.0f);
    stance.seat.y += 0.25f + 0.2f * effort;
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float angle = wholeTurn * phaseOf(pose, limb) + static_cast<float>(pose.seconds) * 2;
        stance.hands[limb] = {0.58f * sideOf(limb), 0.62f + 0.36f * effort * std::sin(angle),
                              0.3f * std::cos(angle) - 0.12f};
        stance.ankles[limb] =
            stance.seat + glm::vec3{0.17f * sideOf(limb), -0.25f + 0.1f * std::sin(2 * angle), 0.3f * effort};
    }
}

void clamber(Stance& stance, const Character& body, const Pose& pose) {
    const bool sheer = body.face.slope == Face::sheer;
    stance.frame *= glm::angleAxis(-static_cast<float>(std::atan(1 / body.face.slope)), models::alongX);
    stance.seat.z = sheer ? 0.08f : 0.46f;
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float reach = std::sin(wholeTurn * phaseOf(pose, limb));
        const float lifted = 0.08f * std::max(0.0f, std::cos(wholeTurn * phaseOf(pose, limb)));
        stance.hands[limb] = {0.46f * sideOf(limb), 0.88f + 0.24f * reach, lifted - 0.38f};
        stance.ankles[limb] = {0.27f * sideOf(limb), 0.22f - 0.17f * reach, stance.seat.z - 0.3f};
    }
}

void crouchOnBoard(Stance& stance, const Character& body, const Ground& ground) {
    const glm::dvec2 slope = limited(underfoot(flat(body.feet), body, ground).slope, 1.3);
    const glm::vec3 normal = glm::normalize(glm::vec3{-slope.x, 1, -slope.y});
    stance.frame = glm::quat{models::upright, normal} * stance.frame;
    stance.seat.y = 0.3f;
    stance.ankles = {glm::vec3{-0.1f, 0.14f, -0.33f}, glm::vec3{0.1f, 0.14f, 0.3f}};
    stance.hands = {glm::vec3{-0.8f, 0.62f, -0.2f}, glm::vec3{0.78f, 0.5f, 0.22f}};
}

void sit(Stance& stance, const Character& body, const Pose& pose, const Ground& ground) {
    stance.seat.y = 0.02f;
    stance.bow = -0.16f;
    stance.hands = paired({0.55f, 0.1f, 0.12f});
    const glm::dvec2 place = withinWorld(flat(body.feet) + aheadOf(body.heading) * 0.55);
    const auto rise = static_cast<float>(std::clamp(underfoot(place, body, ground).height - body.feet.y, -0.2, 0.3));
    stance.ankles = paired({0.22f + 0.025f * static_cast<float>(std::sin(pose.seconds * 2.2)), 0.12f + rise, -0.58f});
}

/// Seats the body in the stern, and pitches and heels the boat with its speed and the swell.
void takeHelm(Stance& stance, const Character& body, const Pose& pose) {
    const auto speed = static_cast<float>(glm::length(flat(body.velocity)));
    const auto swell = static_cast<float>(std::sin(pose.seconds * 2.3));
    stance.frame *= glm::angleAxis(0.007f * speed + 0.02f * swell, models::alongX) *
                    glm::angleAxis(-0.02f * speed * pose.rig.sail + 0.03f * swell, models::alongZ);
    stance.seat = {0, 0.12f, 0.45f};
    stance.ankles = paired({0.2f, 0.2f, -0.12f});
    stance.hands = {glm::vec3{-0.3f, 0.55f, -0.42f}, glm::vec3{0.58f, 0.28f, 0.2f}};
}

}  // namespace

double strideOf(const Character& body) {
    if (body.mode == MovementMode::climbing) return 1.5;
    return body.mode == MovementMode::swimming ? 4 : std::clamp(glm::length(flat(body.velocity)) / 3.2, 0.7, 2.4);
}

Stance stanceOf(const Character& body, const Pose& pose, const Ground& ground) {
    Stance stance{.frame = glm::angleAxis(static_cast<float>(-glm::radians(body.heading)), models::upright)};
    switch (body.mode) {
    case MovementMode::standing: run(stance, body, pose, ground); break;
    case MovementMode::airborne: leap(stance, body, pose); break;
    case MovementMode::swimming: swim(stance, body, pose); break;
    case MovementMode::climbing: clamber(stance, body, pose); break;
    case MovementMode::sliding:
    case MovementMode::glissading: crouchOnBoard(stance, body, ground); break;
    case MovementMode::boating: takeHelm(stance, body, pose); break;
    case MovementMode::sitting: sit(stance, body, pose, ground); break;
    case MovementMode::gliding:
        if (body.sinceFlap < 0.5) {
            leap(stance, body, pose);
            break;
        }
        stance.hands = paired({0.52f, 1.08f, -0.05f});
        stance.ankles = paired({0.15f, 0.06f, 0.16f});
        stance.ankles[0].z += 0.1f * static_cast<float>(std::sin(pose.seconds * 2.7));
        stance.ankles[1].z -= 0.1f * static_cast<float>(std::sin(pose.seconds * 2.7));
        break;
    }
    return stance;
}

}  // namespace ridgeline::game
