// The character's limbs, clothes and gear, posed by a Rig (rig.hpp). The trunk is the body, which faces -z and is
// measured from its lowest point. The rig's `squash` is the share of the trunk's height that is lost, and its gear is
// deployed from 0 (put away) to 1. The vehicle is the boat or the board. Limb 0 is the left.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
#include "models/figures/character_model.hpp"

#include <algorithm>

namespace ridgeline::models {
namespace {

constexpr Colour cream{0.82f, 0.74f, 0.56f};
constexpr Colour teal{0.03f, 0.22f, 0.27f};
constexpr Colour leather{0.11f, 0.055f, 0.025f};
constexpr Colour scarfWool{0.9f, 0.55f, 0.04f};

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
    builder.addCapsule(colour, root, joint, radius);
    builder.addCapsule(colour, joint, tip, /*radius=*/radius * 0.88f);
}

/// Adds the legs with their boots, and the arms with their hands.
/// The origin of `builder` is the character's feet, and its axes are the world's, as those of the rig's points are.
void addLimbs(const PartBuilder& builder, const Rig& rig) {
    for (std::size_t limb = 0; limb < 2; ++limb) {
        const float side = sideOf(limb);
        addLimb(builder, teal, {rig.hip(limb), rig.ankles[limb]}, /*bend=*/rig.turn * glm::vec3{0.2f * side, 0.4f, -1},
                legLength, /*radius=*/0.082f);
        const glm::vec3 ahead = rig.turn * -alongZ;
        // A boot that trails behind points down.
        const float bootPitch = std::clamp(glm::dot(rig.ankles[limb] - rig.hip(limb), ahead) * 2.2f, -0.8f, 0.9f);
        builder.childFrame(rig.ankles[limb], std::atan2(-ahead.x, -ahead.z))
            .childFrame({}, /*radians=*/bootPitch * glm::smoothstep(0.1f, 0.2f, std::abs(rig.ankles[limb].y)), alongX)
            .addEllipsoid(PartMaterial::plain, leather, /*middle=*/{0, -0.005f, -0.05f},
                          /*halfSize=*/{0.1f, 0.08f, 0.16f}, /*roundness=*/0.7f);
        addLimb(builder, rig.coat, {rig.shoulder(limb), rig.hands[limb]},
                /*bend=*/rig.turn * glm::vec3{0.6f * side, -0.3f, 1}, armLength, /*radius=*/0.068f);
        builder.addEllipsoid(PartMaterial::plain, cream, rig.hands[limb], /*halfSize=*/glm::vec3{0.088f});
    }
}

/// Adds the scarf: a ring round the neck, then a flat strip between each pair of the rig's scarf points.
void addScarf(const PartBuilder& builder, const PartBuilder& trunk, const Rig& rig) {
    const float widening = glm::inversesqrt(1 - rig.squash);
    trunk.addEllipsoid(PartMaterial::cloth, scarfWool, /*middle=*/{0, collarHeight * (1 - rig.squash), 0},
                       /*halfSize=*/{0.435f * widening, 0.085f, 0.435f * widening}, /*roundness=*/0.6f);
    const glm::vec3 right = rig.turn * alongX;
    for (std::size_t i = 1; i < rig.scarf.size(); ++i) {
        const glm::vec3 line = rig.scarf[i] - rig.scarf[i - 1] + 1e-4f;
        const glm::vec3 along = glm::normalize(line);
        // Each strip is twisted a little more than the last, so that the scarf is never wholly edge-on.
        const glm::vec3 across = glm::angleAxis(0.2f * static_cast<float>(i), along) *
                                 glm::normalize(right - along * glm::dot(right, along) + 1e-3f);
        // The last strip but one is a stripe in the colour of the coat.
        Part& piece = builder.addBox(PartMaterial::cloth, i == rig.scarf.size() - 2 ? rig.coat : scarfWool,
                                     /*middle=*/rig.scarf[i] - line / 2.0f,
                                     /*halfSize=*/{0.095f, glm::length(line) * 0.58f, 0.014f});
        piece.rotation = glm::normalize(glm::quat_cast(glm::mat3{across, along, glm::cross(across, along)}));
    }
}

/// The origin of `trunk` is the trunk's lowest point, and its +z is behind the character.
void addPack(const PartBuilder& trunk, const Rig& rig) {
    const PartBuilder back = trunk.childFrame({0, 0.46f * (1 - rig.squash), 0.36f});
    // The backpack, its leather flap, and the bedroll under it.
    back.addEllipsoid(PartMaterial::plain, teal, /*middle=*/{}, /*halfSize=*/{0.24f, 0.21f, 0.15f},
                      /*roundness=*/0.55f);
    back.addEllipsoid(PartMaterial::plain, leather, /*middle=*/{0, 0.09f, 0.03f}, /*halfSize=*/{0.22f, 0.12f, 0.14f},
                      /*roundness=*/0.5f);
    back.addCapsule(cream, {-0.22f, -0.25f, 0.03f}, {0.22f, -0.25f, 0.03f}, /*radius=*/0.085f);
    if (!rig.carriesParcel) return;
    // The parcel, and the two strings that cross it.
    back.addBox(PartMaterial::plain, /*colour=*/{0.5f, 0.33f, 0.15f}, /*middle=*/{0, 0, 0.26f},
                /*halfSize=*/{0.19f, 0.15f, 0.12f});
    back.addBox(PartMaterial::plain, cream, /*middle=*/{0, 0, 0.26f}, /*halfSize=*/{0.015f, 0.155f, 0.125f});
    back.addBox(PartMaterial::plain, cream, /*middle=*/{0, 0, 0.26f}, /*halfSize=*/{0.195f, 0.015f, 0.125f});
}

/// It hangs from the pack on a short pole, and is lit at night.
void addLantern(SceneryFrame& frame, const PartBuilder& builder, glm::vec3 feet, const Rig& rig) {
    constexpr Colour flame{1.0f, 0.55f, 0.16f};
    constexpr float strength = 1.1f;
    const float night = frame.moment().night;
    const glm::vec3 tip = rig.onTrunk({-0.5f, 1.5f, 0.55f});
    const glm::vec3 lantern = tip - upright * 0.14f;
    builder.addCapsule(leather, rig.onTrunk({-0.2f, 0.5f, 0.42f}), tip, /*radius=*/0.015f);
    builder.addEllipsoid(night > 0.3f ? PartMaterial::glow : PartMaterial::plain, flame, lantern,
                         /*halfSize=*/{0.07f, 0.1f, 0.07f}, /*roundness=*/0.6f);
    frame.lamps.push_back({.place = feet + lantern + upright, .strength = strength * night});
}

/// For half a second after a flap, a fan of golden feathers opens along each arm.
void addFlap(const PartBuilder& builder, const Rig& rig) {
    constexpr float flapSeconds = 0.5f;
    constexpr int feathersPerArm = 5;
    const float shown = std::sin(std::min(rig.secondsSinceFlap / flapSeconds, 1.0f) * wholeTurn / 2);
    for (std::size_t limb = 0; shown > 0.05f && limb < 2; ++limb) {
        const glm::vec3 arm = rig.hands[limb] - rig.shoulder(limb);
        for (int i = 0; i < feathersPerArm; ++i) {
            const float share = static_cast<float>(i) / (feathersPerArm - 1);
            const glm::vec3 root = rig.shoulder(limb) + arm * (0.3f + 0.7f * share);
            const glm::vec3 way = glm::normalize(arm * (0.3f + 3 * share) + rig.turn * glm::vec3{0, -0.5f, 0.5f});
            Part& feather = builder.addCapsule(/*colour=*/{1, 0.62f, 0.1f}, root,
                                               root + way * (shown * (0.5f + 0.5f * share)), /*radius=*/0.075f * shown);
            feather.material = PartMaterial::glow;
            feather.roundness = 1;
        }
    }
}

/// Adds the snow, sand or water thrown up behind the character. Particles leave on alternate sides, in parabolas.
/// `foot` is the character's feet, measured from the frame's origin.
void throwSpray(SceneryFrame& frame, glm::vec3 foot, const Rig& rig) {
    constexpr int puffs = 36;
    for (int i = 0; rig.spray > 0.02f && i < puffs; ++i) {
        const float age = frame.phase(/*periodSeconds=*/0.55f, lowDiscrepancy(i, goldenRatioStep));
        const float side = i % 2 == 0 ? -1 : 1;
        const glm::vec3 flight{side * (0.3f + 0.4f * rig.boatDeployed + 1.3f * age * lowDiscrepancy(i, r2StepX)),
                               3.2f * age * (1 - age) * lowDiscrepancy(i, r2StepY) * rig.spray, 3.2f * age - 0.9f};
        frame.particles.push_back({.place = foot + rig.vehicleRotation * flight,
                                   .radius = 0.08f + 0.3f * age,
                                   .colour = rig.sprayColour,
                                   .opacity = 0.55f * rig.spray * (1 - age) + minOpacity});
    }
}

}  // namespace

void buildWing(const PartBuilder& trunk, float spread, float ripplePhase) {
    // The wing is an arch of cloth cells, side by side over the pack.
    constexpr int cells = 13;
    const float open = glm::smoothstep(0.0f, 1.0f, spread);
    const glm::vec3 pack{0, 0.9f, 0.1f};
    const float radius = 2.9f * (0.2f + 0.8f * open);
    const float radiansPerCell = 0.155f * open;
    for (int i = 0; i < cells; ++i) {
        const auto cellsFromMiddle = static_cast<float>(i - (cells - 1) / 2.0);
        // The chord, the wing's depth from front to back, shortens toward the tips along an ellipse.
        const float chord = 1.0f * std::sqrt(1 - cellsFromMiddle * cellsFromMiddle / 44) * (0.3f + 0.7f * open);
        const float ripple = 0.03f * std::sin(wholeTurn * (ripplePhase + cellsFromMiddle * 0.17f));
        const PartBuilder cell = trunk.childFrame(pack, cellsFromMiddle * radiansPerCell, alongZ)
                                     .childFrame({0, radius, cellsFromMiddle * cellsFromMiddle * 0.008f - 0.25f},
                                                 /*radians=*/0.42f + ripple, alongX);
        const Colour colour = i % 4 == 2 ? cream : (i == 0 || i == cells - 1 ? teal : Colour{0.8f, 0.16f, 0.03f});
        const float width = radius * radiansPerCell * 0.54f + 0.01f;
        // Each cell is two tapered boxes: a long tail that thins to an edge, then a short, blunt nose.
        cell.childFrame({0, 0, -chord * 0.5f}, /*radians=*/wholeTurn / 4, alongX)
            .addUprightBox(PartMaterial::cloth, colour, /*foot=*/{}, /*topY=*/chord * 1.5f,
                           /*halfSize=*/{width, 0.12f * chord})
            .tapered(1, 0.08f);
        cell.childFrame({0, 0, -chord * 0.5f}, /*radians=*/-wholeTurn / 4, alongX)
            .addUprightBox(PartMaterial::cloth, cream, /*foot=*/{}, /*topY=*/chord * 0.4f,
                           /*halfSize=*/{width, 0.12f * chord})
            .tapered(1, 0.35f);
        // Two lines run from a hand to every other cell, except the middle one.
        if (i % 2 == 1 || i == cells / 2) continue;
        const glm::vec3 hand{cellsFromMiddle > 0 ? -0.52f : 0.52f, 1.08f, -0.05f};
        for (const float z : {-0.5f, 0.6f}) {
            const glm::vec3 rib = pack + glm::angleAxis(cellsFromMiddle * radiansPerCell, alongZ) *
                                             glm::vec3{0, radius - 0.4f * z * chord, z * chord - 0.2f};
            trunk.addBeam(cream * 0.5f, hand, rib, /*halfWidth=*/0.005f);
        }
    }
}

void buildBoat(const PartBuilder& keel, float size, float boomRadians, Colour hull, Colour sail) {
    constexpr Colour timber{0.36f, 0.2f, 0.08f};
    // Points on the top edge of the starboard side, from stern to bow. The boat faces -z.
    constexpr std::array<glm::vec3, 6> gunwale{{{0.48f, 0.3f, 1.15f},
                                                {0.68f, 0.26f, 0.5f},
                                                {0.7f, 0.27f, -0.25f},
                                                {0.55f, 0.32f, -0.95f},
                                                {0.28f, 0.41f, -1.5f},
                                                {0, 0.5f, -1.85f}}};
    // The hull: for each stretch of each side, a slanted panel of planks and a rail along its top.
    for (const float side : {-1.0f, 1.0f}) {
        for (std::size_t i = 1; i < gunwale.size(); ++i) {
            const glm::vec3 from = gunwale[i - 1] * glm::vec3{side, 1, 1} * size;
            const glm::vec3 to = gunwale[i] * glm::vec3{side, 1, 1} * size;
            const glm::vec3 line = to - from;
            keel.childFrame((from + to) / 2.0f, std::atan2(line.x, line.z))
                .childFrame({}, -std::asin(line.y / glm::length(line)), alongX)
                .childFrame({}, /*radians=*/0.3f * side, alongZ)
                .addUprightBox(PartMaterial::planks, hull, /*foot=*/{0, -0.7f * size, 0}, /*topY=*/0,
                               /*halfSize=*/{0.03f * size, glm::length(line) * 0.46f})
                .tapered(1, 1.12f);
            keel.addCapsule(cream, from, to, /*radius=*/0.045f * size);
        }
    }
    // The floor, then the transom that closes the stern.
    keel.addEllipsoid(PartMaterial::plain, timber, /*middle=*/glm::vec3{0, -0.03f, -0.15f} * size,
                      /*halfSize=*/glm::vec3{0.62f, 0.12f, 1.38f} * size,
                      /*roundness=*/0.3f);
    keel.addUprightBox(PartMaterial::planks, hull, /*foot=*/glm::vec3{0, -0.3f, 1.15f} * size, /*topY=*/0.3f * size,
                       /*halfSize=*/glm::vec2{0.34f, 0.03f} * size)
        .tapered(1.4f, 1);
    // The mast and the boom, in a frame that swings with the sail.
    const PartBuilder mast = keel.childFrame(glm::vec3{0, 0, -0.95f} * size, boomRadians);
    mast.addCapsule(timber, {}, {0, 3.9f * size, 0}, /*radius=*/0.04f * size);
    mast.addCapsule(timber, glm::vec3{0, 1.75f, 0} * size, glm::vec3{0, 1.75f, 1.7f} * size, /*radius=*/0.03f * size);
    // The sail is a stack of cloth strips. Their front edges lie on the mast, and they narrow toward the top.
    constexpr int cloths = 7;
    for (int i = 0; i < cloths; ++i) {
        const float low = static_cast<float>(i) / cloths;
        const float width = 0.82f * size * (1 - low * low * 0.9f);
        mast.addUprightBox(PartMaterial::cloth, i % 3 == 1 ? hull : sail,
                           /*foot=*/{0, (1.78f + 2.05f * low) * size, width},
                           /*topY=*/(1.78f + 2.05f * (low + 1.0f / cloths)) * size, /*halfSize=*/{0.012f * size, width})
            .tapered(1, 1 - 0.25f * low);
    }
}

void drawCharacter(SceneryFrame& frame, const glm::dvec3& feet, const Rig& rig, bool followed) {
    const std::size_t first = frame.parts.size();
    const PartBuilder builder = PartBuilder{frame.parts, /*hash=*/0}.childFrame(frame.localOf(feet));
    const PartBuilder trunk = builder.childFrame(rig.seat, rig.turn);
    addLimbs(builder, rig);
    addScarf(builder, trunk, rig);
    addPack(trunk, rig);
    addFlap(builder, rig);
    if (rig.carriesLantern) addLantern(frame, builder, frame.localOf(feet), rig);
    if (rig.gliderDeployed > 0.01f) {
        buildWing(trunk, rig.gliderDeployed, /*ripplePhase=*/frame.phase(/*periodSeconds=*/0.7f, /*offset=*/0));
        // The specks show the speed of flight.
        if (followed) frame.addAirSpecks(glm::smoothstep(0.0f, 1.0f, rig.gliderDeployed));
    }
    const PartBuilder keel = builder.childFrame({}, rig.vehicleRotation);
    if (rig.boatDeployed > 0.02f)
        buildBoat(keel, /*size=*/glm::smoothstep(0.0f, 1.0f, rig.boatDeployed), rig.boomRadians, /*hull=*/teal * 1.4f,
                  cream);
    if (rig.boardDeployed > 0.02f) {
        // The board, and its upturned nose.
        keel.addEllipsoid(PartMaterial::plain, scarfWool, /*middle=*/{0, 0.03f, 0},
                          /*halfSize=*/glm::vec3{0.3f, 0.035f, 0.85f} * rig.boardDeployed, /*roundness=*/0.6f);
        keel.childFrame(glm::vec3{0, 0.08f, -0.78f} * rig.boardDeployed, /*radians=*/0.5f, alongX)
            .addEllipsoid(PartMaterial::plain, rig.coat, /*middle=*/{},
                          /*halfSize=*/glm::vec3{0.2f, 0.03f, 0.22f} * rig.boardDeployed, /*roundness=*/0.6f);
    }
    throwSpray(frame, frame.localOf(feet), rig);
    for (std::size_t i = first; i < frame.parts.size(); ++i) {
        frame.parts[i].movesWithCharacter = followed;
        frame.parts[i].isSelfAnimated = frame.parts[i].isSelfAnimated || !followed;
        // A fixed random number keeps each part's pattern still as other parts come and go.
        frame.parts[i].random = 0;
    }
}

}  // namespace ridgeline::models
