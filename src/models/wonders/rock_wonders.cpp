// Wonders of bare rock: arches, sea stacks, caves, hoodoos and tors.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. Each has one feather for the player to collect.
//
// solid(use) makes a part collide: as a wall (the default), a post that does not stop the camera, or a deck or an
// overhang, which have room beneath.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   tilted(radians, axis)              turns a part about an axis of its own
//   addBoulder(middle, ...)            a rough lump of the local rock, turned about y
//   addRockPillar(...)                 stacked boulders from below the ground up to the point `top`
//   addRubble(...)                     fallen stones round the origin; `distance` and `size` are random ranges
//   addCollider(...)                   an upright cylinder that is solid and is not drawn
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
// addEmitter(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
#include <algorithm>

#include "core/bearing.hpp"
#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

/// Adds a cluster of five glowing crystals, each a prism with a pointed tip.
void growCrystals(const WonderBuilder& builder, glm::vec3 foot, NamedRandom choices) {
    for (int i = 0; i < 5; ++i) {
        const NamedRandom own = choices.forIndex(i);
        const float length = own.between("length", 0.7f, 2.6f);
        const Colour colour = glm::mix(Colour{0.03f, 0.4f, 0.6f}, Colour{0.35f, 0.12f, 0.7f}, own.between("hue", 0, 1));
        const PartBuilder crystal = builder.childFrame(foot, /*radians=*/own.between("way", 0, wholeTurn))
                                        .childFrame({}, /*radians=*/own.between("tilt", 0, 0.8f), alongX);
        crystal.addUprightBox(PartMaterial::glow, colour * 0.5f, /*foot=*/{0, -0.3f, 0}, length,
                              /*halfSize=*/glm::vec2{0.11f * length});
        crystal
            .addUprightBox(PartMaterial::glow, colour, /*foot=*/{0, length, 0}, /*topY=*/1.2f * length,
                           /*halfSize=*/glm::vec2{0.11f * length})
            .tapered(0, 0);
    }
    builder.addEmitter(Emitter::Kind::crystal, foot + upright);
}

}  // namespace

/// Builds a rock arch. It stands across the slope, so that the sky shows through it from below.
void buildArch(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float half = rng.between("span", 13, 20);
    const float thickness = rng.between("thickness", 3.8f, 5.2f);
    const float rise = half * rng.between("rise", 0.55f, 0.85f);
    // `curveStartY` is the height at which the curve starts. Below it, each side has a leg and a lower buttress.
    const float curveStartY = builder.groundRangeWithin({}, half).highest + rng.between("legs", 7, 13);
    for (const float side : {-1.0f, 1.0f}) {
        const NamedRandom own = rng.forIndex(side < 0 ? 1 : 2);
        builder.addRockPillar(/*top=*/{0, curveStartY + 1, side * half}, /*radius=*/thickness * 1.45f, /*taper=*/0.72f,
                              own);
        builder.addRockPillar(
            /*top=*/{own.between("aside", -3, 3), curveStartY * own.between("buttress", 0.3f, 0.8f),
                     side * (half + 1.5f * thickness)},
            thickness, /*taper=*/0.75f, own.forIndex(50));
    }
    // The span: boulders along half an ellipse, thinnest at the top.
    constexpr int stones = 14;
    float archTopY = 0;
    for (int i = 0; i <= stones; ++i) {
        const float angle = wholeTurn / 2 * fractionOf(i, stones);
        const float stoneRadius =
            thickness * glm::mix(1.05f, 0.62f, std::sin(angle)) * rng.forIndex(10 + i).between("girth", 0.92f, 1.1f);
        const glm::vec3 middle{0, curveStartY + rise * std::sin(angle), half * std::cos(angle)};
        builder
            .addBoulder(middle, /*halfSize=*/{stoneRadius * 1.15f, stoneRadius * 1.7f, stoneRadius}, /*radians=*/0,
                        /*roundness=*/0.6f)
            .tilted(-std::atan2(half * std::sin(angle), rise * std::cos(angle)), alongX);
        builder.addCollider(middle - upright * stoneRadius, middle.y + stoneRadius, glm::vec2{stoneRadius},
                            Solidity::overhang);
        archTopY = std::max(archTopY, middle.y + stoneRadius);
    }
    builder.addRubble(/*count=*/9, /*distance=*/{9, 27}, /*size=*/{0.7f, 2});
    builder.placeFeatherOver({0, archTopY, 0});
}

/// Builds sea stacks: one tall pillar with lower ones round it, each with spray at its foot.
void buildStacks(const WonderBuilder& builder) {
    const int count = builder.rng.intBetween("count", 3, 6);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.forIndex(i);
        const float height = i == 0 ? own.between("height", 25, 31) : own.between("height", 7, 22);
        const glm::vec3 top = horizontalOffset(goldenRadians * static_cast<float>(i),
                                               /*radius=*/i == 0 ? 0 : own.between("far", 15, 27)) +
                              upright * height;
        builder.addRockPillar(top, /*radius=*/3 + 0.14f * height, /*taper=*/own.between("taper", 0.45f, 0.7f), own);
        // A waterfall's mist serves for the spray. The size is the fall's half width and drop, in metres.
        builder.addEmitter(Emitter::Kind::cascade, {top.x, 0, top.z}, /*size=*/{5, 1});
        if (i == 0) builder.placeFeatherOver(top);
    }
}

/// A height field cannot be hollow, so a cave is a knoll of rock against the hill, with a chamber that opens downhill.
void buildCave(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float chamberRadius = rng.between("room", 12, 15);
    const float ceiling =
        builder.groundRangeWithin({}, /*radius=*/chamberRadius * 0.6f).highest + rng.between("height", 5, 7);
    // The walls: a ring of pillars with a gap toward +x, each with a boulder outside it and crystals inside.
    constexpr int walls = 11;
    for (int i = 0; i < walls; ++i) {
        const NamedRandom own = rng.forIndex(i);
        const float angle = glm::mix(0.66f, wholeTurn - 0.66f, fractionOf(i, walls - 1));
        builder.addRockPillar(
            /*top=*/horizontalOffset(angle, chamberRadius) + upright * (ceiling + own.between("top", 1, 4)),
            /*radius=*/own.between("width", 5, 6),
            /*taper=*/0.85f, own);
        const glm::vec3 skirt = builder.onGround(horizontalOffset(angle, /*radius=*/chamberRadius + 5.5f));
        builder.addBoulder(skirt, /*halfSize=*/glm::vec3{4, own.between("skirt", 2, 6), 4}, angle, /*roundness=*/0.7f)
            .solid();
        growCrystals(builder,
                     builder.onGround(horizontalOffset(/*radians=*/angle + 0.2f, /*radius=*/chamberRadius - 6.4f)),
                     own);
    }
    // The roof: six boulders in a ring, and a thicker one in the middle.
    for (int i = 0; i < 7; ++i) {
        const float height = rng.forIndex(20 + i).between("roof", 2.6f, 4) * (i == 6 ? 1.6f : 1);
        const glm::vec3 middle =
            horizontalOffset(/*radians=*/wholeTurn * fractionOf(i, 6), /*radius=*/i == 6 ? 0 : chamberRadius * 0.66f) +
            upright * (ceiling + height);
        builder
            .addBoulder(middle, /*halfSize=*/{chamberRadius * 0.6f, height, chamberRadius * 0.6f},
                        static_cast<float>(i), /*roundness=*/0.6f)
            .solid(Solidity::overhang);
    }
    builder.placeFeatherOver(builder.onGround({-0.2f * chamberRadius, 0, 0}));
}

/// Builds hoodoos, thin spires of rock, on a sunflower spiral with the tallest near the middle.
void buildHoodoos(const WonderBuilder& builder) {
    const int count = builder.rng.intBetween("count", 8, 13);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.forIndex(i);
        const float height = glm::mix(23.0f, 7.0f, fractionOf(i, count)) * own.between("height", 0.8f, 1.1f);
        const glm::vec3 foot = builder.onGround(horizontalOffset(goldenRadians * static_cast<float>(i),
                                                                 /*radius=*/7.4f * std::sqrt(static_cast<float>(i))));
        const float radius = 1.9f + 0.09f * height;
        builder.addRockPillar(foot + upright * height, radius, /*taper=*/0.3f, own);
        // A hoodoo has a wide cap of harder rock.
        builder
            .addBoulder(foot + upright * (height + 0.5f), /*halfSize=*/glm::vec3{0.75f, 0.3f, 0.62f} * radius,
                        /*radians=*/own.between("turn", 0, 3), /*roundness=*/0.7f)
            .solid()
            .colour *= 0.55f;
        if (i == 0) builder.placeFeatherOver(foot + upright * (height + 0.5f + 0.3f * radius));
    }
}

/// Builds a tor: a rock plinth, a stack of narrowing slabs, and a wide boulder balanced on top.
void buildTor(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float base = builder.groundRangeWithin({}, /*radius=*/7).highest;
    float level = base + rng.between("plinth", 4, 7);
    builder.addRockPillar(/*top=*/{0, level, 0}, /*radius=*/7, /*taper=*/0.8f, rng.forIndex(0));
    builder.addRockPillar(
        /*top=*/horizontalOffset(/*radians=*/rng.between("way", 0, wholeTurn), /*radius=*/10) + upright * (base + 2.5f),
        /*radius=*/5, /*taper=*/0.8f, rng.forIndex(1));
    const int slabs = rng.intBetween("slabs", 2, 3);
    for (int i = 0; i <= slabs; ++i) {
        const NamedRandom own = rng.forIndex(2 + i);
        const bool last = i == slabs;
        const float width = last ? own.between("width", 5.5f, 7) : glm::mix(4.2f, 1.6f, fractionOf(i, slabs - 1));
        const float half = last ? own.between("height", 3, 4) : own.between("height", 1.2f, 1.8f);
        builder
            .addBoulder({0, level + 0.8f * half, 0}, /*halfSize=*/{width, half, width * (last ? 0.68f : 0.85f)},
                        /*radians=*/own.between("turn", 0, 3), /*roundness=*/0.55f)
            .tapered(last ? 0.7f : 1, 1)
            .solid(last ? Solidity::overhang : Solidity::wall);
        // The feather lies on the plinth, under the overhang, where a climber can reach it.
        if (i == 0) builder.placeFeatherOver({width + 0.9f, level, 0});
        level += 1.7f * half;
    }
    builder.addRubble(/*count=*/7, /*distance=*/{10, 16}, /*size=*/{0.6f, 1.6f});
}

}  // namespace ridgeline::models
