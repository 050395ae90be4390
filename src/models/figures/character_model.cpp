// The character's limbs, clothes and gear, posed by a Rig (rig.hpp). The trunk is the body, which faces -z and is
// measured from its lowest point. The rig's `squash` is the share of the trunk's height that is lost, its `wing`,
// `boat` and `board` run from 0 (put away) to 1, and its `keel` is the orientation of the boat or the board. Limb 0 is
// the left.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)              a box
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   beam(colour, from, to, halfWidth)                a square bar
//   limb(colour, from, to, radius)                   a rod with round ends
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   scatter(index, step)                             evenly spread from 0 to 1; each irrational step is a new sequence
#include "models/figures/character_model.hpp"

#include <algorithm>

namespace ridgeline::models {
namespace {

constexpr Colour cream{0.82f, 0.74f, 0.56f};
constexpr Colour teal{0.03f, 0.22f, 0.27f};
constexpr Colour coat{0.72f, 0.13f, 0.035f};
constexpr Colour leather{0.11f, 0.055f, 0.025f};
constexpr Colour scarfWool{0.9f, 0.55f, 0.04f};

PartBuilder turnedTo(const PartBuilder& builder, glm::vec3 place, glm::quat turn) {
    return builder.moved(place, glm::angle(turn), glm::axis(turn));
}

/// Two-bone inverse kinematics, for bones of equal length. The joint bends toward `bend`, and a limb that is too short
/// is stretched.
void addLimb(const PartBuilder& builder, Colour colour, std::pair<glm::vec3, glm::vec3> ends, glm::vec3 bend,
             float length, float radius) {
    const auto [root, tip] = ends;
    // The tiny offsets keep these vectors from being zero, which could not be divided by or normalized.
    const glm::vec3 line = tip - root + 1e-4f;
    const glm::vec3 aside = glm::normalize(bend - line * (glm::dot(bend, line) / glm::dot(line, line)) + 1e-4f);
    const glm::vec3 joint =
        root + line / 2.0f + aside * (std::sqrt(std::max(0.0f, length * length - glm::dot(line, line))) / 2);
    builder.limb(colour, root, joint, radius);
    builder.limb(colour, joint, tip, radius * 0.88f);
}

/// Adds the legs with their boots, and the arms with their hands.
/// The origin of `builder` is the character's feet, and its axes are the world's, as those of the rig's points are.
void addLimbs(const PartBuilder& builder, const Rig& rig) {
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float side = sideOf(limb);
        addLimb(builder, teal, {rig.hip(limb), rig.ankles[limb]}, rig.turn * glm::vec3{0.2f * side, 0.4f, -1},
                legLength, /*radius=*/0.082f);
        const glm::vec3 ahead = rig.turn * -alongZ;
        // A boot that trails behind points down.
        const float trail = std::clamp(glm::dot(rig.ankles[limb] - rig.hip(limb), ahead) * 2.2f, -0.8f, 0.9f);
        builder.moved(rig.ankles[limb], std::atan2(-ahead.x, -ahead.z))
            .moved({}, trail * glm::smoothstep(0.1f, 0.2f, std::abs(rig.ankles[limb].y)), alongX)
            .ball(PartMaterial::plain, leather, {0, -0.005f, -0.05f}, {0.1f, 0.08f, 0.16f}, 0.7f);
        addLimb(builder, coat, {rig.shoulder(limb), rig.hands[limb]}, rig.turn * glm::vec3{0.6f * side, -0.3f, 1},
                armLength, /*radius=*/0.068f);
        builder.ball(PartMaterial::plain, cream, rig.hands[limb], glm::vec3{0.088f});
    }
}

/// Adds the scarf: a ring round the neck, then a flat strip between each pair of the rig's scarf points.
void addScarf(const PartBuilder& builder, const PartBuilder& trunk, const Rig& rig) {
    const float widening = glm::inversesqrt(1 - rig.squash);
    trunk.ball(PartMaterial::cloth, scarfWool, {0, collarHeight * (1 - rig.squash), 0},
               {0.435f * widening, 0.085f, 0.435f * widening}, 0.6f);
    const glm::vec3 right = rig.turn * alongX;
    for (std::size_t i = 1; i < rig.scarf.size(); ++i) {
        const glm::vec3 line = rig.scarf[i] - rig.scarf[i - 1] + 1e-4f;
        const glm::vec3 along = glm::normalize(line);
        // Each strip is twisted a little more than the last, so that the scarf is never wholly edge-on.
        const glm::vec3 across = glm::angleAxis(0.2f * static_cast<float>(i), along) *
                                 glm::normalize(right - along * glm::dot(right, along) + 1e-3f);
        // The last strip but one is a stripe in the colour of the coat.
        Part& piece = builder.add(PartMaterial::cloth, i == rig.scarf.size() - 2 ? coat : scarfWool,
                                  rig.scarf[i] - line / 2.0f, {0.095f, glm::length(line) * 0.58f, 0.014f});
        piece.turn = glm::normalize(glm::quat_cast(glm::mat3{across, along, glm::cross(across, along)}));
    }
}

/// The origin of `trunk` is the trunk's lowest point, and its +z is behind the character.
void addPack(const PartBuilder& trunk, const Rig& rig) {
    const PartBuilder back = trunk.moved({0, 0.46f * (1 - rig.squash), 0.36f});
    // The backpack, its leather flap, and the bedroll under it.
    back.ball(PartMaterial::plain, teal, {}, {0.24f, 0.21f, 0.15f}, 0.55f);
    back.ball(PartMaterial::plain, leather, {0, 0.09f, 0.03f}, {0.22f, 0.12f, 0.14f}, 0.5f);
    back.limb(cream, {-0.22f, -0.25f, 0.03f}, {0.22f, -0.25f, 0.03f}, 0.085f);
    if (!rig.carriesParcel) return;
    // The parcel, and the two strings that cross it.
    back.add(PartMaterial::plain, {0.5f, 0.33f, 0.15f}, {0, 0, 0.26f}, {0.19f, 0.15f, 0.12f});
    back.add(PartMaterial::plain, cream, {0, 0, 0.26f}, {0.015f, 0.155f, 0.125f});
    back.add(PartMaterial::plain, cream, {0, 0, 0.26f}, {0.195f, 0.015f, 0.125f});
}

/// For half a second after a flap, a fan of golden feathers opens along each arm.
void addFlap(const PartBuilder& builder, const Rig& rig) {
    const float shown = std::sin(std::min(rig.sinceFlap / 0.5f, 1.0f) * wholeTurn / 2);
    for (std::size_t limb = 0; shown > 0.05f && limb < 2; ++limb) {
        const glm::vec3 arm = rig.hands[limb] - rig.shoulder(limb);
        for (int i = 0; i < 5; ++i) {
            const float share = static_cast<float>(i) / 4;
            const glm::vec3 root = rig.shoulder(limb) + arm * (0.3f + 0.7f * share);
            const glm::vec3 way = glm::normalize(arm * (0.3f + 3 * share) + rig.turn * glm::vec3{0, -0.5f, 0.5f});
            Part& feather =
                builder.limb({1, 0.62f, 0.1f}, root, root + way * (shown * (0.5f + 0.5f * share)), 0.075f * shown);
            feather.material = PartMaterial::glow;
            feather.roundness = 1;
        }
    }
}

/// Adds the snow, sand or water thrown up behind the character. Particles leave on alternate sides, in parabolas.
/// `foot` is the character's feet, measured from the frame's origin.
void throwSpray(SceneryFrame& frame, glm::vec3 foot, const Rig& rig) {
    for (int i = 0; rig.spray > 0.02f && i < 36; ++i) {
        const float age = frame.phase(0.55f, scatter(i, 0.618034f));
        const float side = i % 2 == 0 ? -1 : 1;
        const glm::vec3 flight{side * (0.3f + 0.4f * rig.boat + 1.3f * age * scatter(i, 0.754878f)),
                               3.2f * age * (1 - age) * scatter(i, 0.56984f) * rig.spray, 3.2f * age - 0.9f};
        // A particle is {place, radius, colour, cover}. A cover (opacity) of exactly 0 would make it a glow.
        frame.particles.push_back(
            {foot + rig.keel * flight, 0.08f + 0.3f * age, rig.sprayColour, 0.55f * rig.spray * (1 - age) + 1e-4f});
    }
}

}  // namespace

void buildWing(const PartBuilder& trunk, float spread, float ripplePhase) {
    // The wing is an arch of cloth cells, side by side over the pack.
    constexpr int cells = 13;
    const float open = glm::smoothstep(0.0f, 1.0f, spread);
    const glm::vec3 pack{0, 0.9f, 0.1f};
    const float radius = 2.9f * (0.2f + 0.8f * open);
    const float step = 0.155f * open;
    for (int i = 0; i < cells; ++i) {
        const auto out = static_cast<float>(i - (cells - 1) / 2.0);  // Cells from the middle one, with a sign.
        // The chord, the wing's depth from front to back, shortens toward the tips along an ellipse.
        const float chord = 1.0f * std::sqrt(1 - out * out / 44) * (0.3f + 0.7f * open);
        const float ripple = 0.03f * std::sin(wholeTurn * (ripplePhase + out * 0.17f));
        const PartBuilder cell = trunk.moved(pack, out * step, alongZ)
                                     .moved({0, radius, out * out * 0.008f - 0.25f}, 0.42f + ripple, alongX);
        const Colour colour = i % 4 == 2 ? cream : (i == 0 || i == cells - 1 ? teal : Colour{0.8f, 0.16f, 0.03f});
        const float width = radius * step * 0.54f + 0.01f;
        // Each cell is two tapered boxes: a long tail that thins to an edge, then a short, blunt nose.
        cell.moved({0, 0, -chord * 0.5f}, wholeTurn / 4, alongX)
            .stand(PartMaterial::cloth, colour, {}, chord * 1.5f, {width, 0.12f * chord})
            .tapered(1, 0.08f);
        cell.moved({0, 0, -chord * 0.5f}, -wholeTurn / 4, alongX)
            .stand(PartMaterial::cloth, cream, {}, chord * 0.4f, {width, 0.12f * chord})
            .tapered(1, 0.35f);
        // Two lines run from a hand to every other cell, except the middle one.
        if (i % 2 == 1 || i == cells / 2) continue;
        const glm::vec3 hand{out > 0 ? -0.52f : 0.52f, 1.08f, -0.05f};
        for (const float z : {-0.5f, 0.6f}) {
            const glm::vec3 rib =
                pack + glm::angleAxis(out * step, alongZ) * glm::vec3{0, radius - 0.4f * z * chord, z * chord - 0.2f};
            trunk.beam(cream * 0.5f, hand, rib, 0.005f);
        }
    }
}

void buildBoat(const PartBuilder& keel, float size, float boom, Colour hull, Colour sail) {
    constexpr Colour timber{0.36f, 0.2f, 0.08f};
    // Points on the top edge of the starboard side, from stern to bow. The boat faces -z.
    constexpr std::array<glm::vec3, 6> sheer{{{0.48f, 0.3f, 1.15f},
                                              {0.68f, 0.26f, 0.5f},
                                              {0.7f, 0.27f, -0.25f},
                                              {0.55f, 0.32f, -0.95f},
                                              {0.28f, 0.41f, -1.5f},
                                              {0, 0.5f, -1.85f}}};
    // The hull: for each stretch of each side, a slanted panel of planks and a rail along its top.
    for (const float side : {-1.0f, 1.0f}) {
        for (std::size_t i = 1; i < sheer.size(); ++i) {
            const glm::vec3 from = sheer[i - 1] * glm::vec3{side, 1, 1} * size;
            const glm::vec3 to = sheer[i] * glm::vec3{side, 1, 1} * size;
            const glm::vec3 line = to - from;
            keel.moved((from + to) / 2.0f, std::atan2(line.x, line.z))
                .moved({}, -std::asin(line.y / glm::length(line)), alongX)
                .moved({}, 0.3f * side, alongZ)
                .stand(PartMaterial::planks, hull, {0, -0.7f * size, 0}, 0, {0.03f * size, glm::length(line) * 0.46f})
                .tapered(1, 1.12f);
            keel.limb(cream, from, to, 0.045f * size);
        }
    }
    // The floor, then the transom that closes the stern.
    keel.ball(PartMaterial::plain, timber, glm::vec3{0, -0.03f, -0.15f} * size, glm::vec3{0.62f, 0.12f, 1.38f} * size,
              0.3f);
    keel.stand(PartMaterial::planks, hull, glm::vec3{0, -0.3f, 1.15f} * size, 0.3f * size,
               glm::vec2{0.34f, 0.03f} * size)
        .tapered(1.4f, 1);
    // The mast and the boom, in a frame that swings with the sail.
    const PartBuilder mast = keel.moved(glm::vec3{0, 0, -0.95f} * size, boom);
    mast.limb(timber, {}, {0, 3.9f * size, 0}, 0.04f * size);
    mast.limb(timber, glm::vec3{0, 1.75f, 0} * size, glm::vec3{0, 1.75f, 1.7f} * size, 0.03f * size);
    // The sail is a stack of cloth strips. Their front edges lie on the mast, and they narrow toward the top.
    constexpr int cloths = 7;
    for (int i = 0; i < cloths; ++i) {
        const float low = static_cast<float>(i) / cloths;
        const float width = 0.82f * size * (1 - low * low * 0.9f);
        mast.stand(PartMaterial::cloth, i % 3 == 1 ? hull : sail, {0, (1.78f + 2.05f * low) * size, width},
                   (1.78f + 2.05f * (low + 1.0f / cloths)) * size, {0.012f * size, width})
            .tapered(1, 1 - 0.25f * low);
    }
}

void drawCharacter(SceneryFrame& frame, const glm::dvec3& feet, const Rig& rig, bool followed) {
    const std::size_t first = frame.parts.size();
    const PartBuilder builder = PartBuilder{frame.parts, /*hash=*/0}.moved(frame.localOf(feet));
    const PartBuilder trunk = turnedTo(builder, rig.seat, rig.turn);
    addLimbs(builder, rig);
    addScarf(builder, trunk, rig);
    addPack(trunk, rig);
    addFlap(builder, rig);
    if (rig.wing > 0.01f) {
        buildWing(trunk, rig.wing, frame.phase(/*period=*/0.7f, /*offset=*/0));
        // Specks in the air, which show the speed of flight. The argument scales their opacity.
        frame.motes(glm::smoothstep(0.0f, 1.0f, rig.wing));
    }
    const PartBuilder keel = turnedTo(builder, {}, rig.keel);
    // The rig's `sail` is the boom's angle in radians. The colours are the hull's and the sail's.
    if (rig.boat > 0.02f) buildBoat(keel, glm::smoothstep(0.0f, 1.0f, rig.boat), rig.sail, teal * 1.4f, cream);
    if (rig.board > 0.02f) {
        // The board, and its upturned nose.
        keel.ball(PartMaterial::plain, scarfWool, {0, 0.03f, 0}, glm::vec3{0.3f, 0.035f, 0.85f} * rig.board, 0.6f);
        keel.moved(glm::vec3{0, 0.08f, -0.78f} * rig.board, 0.5f, alongX)
            .ball(PartMaterial::plain, coat, {}, glm::vec3{0.2f, 0.03f, 0.22f} * rig.board, 0.6f);
    }
    throwSpray(frame, frame.localOf(feet), rig);
    for (std::size_t i = first; i < frame.parts.size(); ++i) {
        // A carried part moves with the character, and a restless one moves by itself.
        frame.parts[i].carried = followed;
        frame.parts[i].restless = frame.parts[i].restless || !followed;
        // A fixed random number keeps each part's pattern still as other parts come and go.
        frame.parts[i].random = 0;
    }
}

}  // namespace ridgeline::models
