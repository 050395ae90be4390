// Wonders of bare rock: arches, sea stacks, caves, hoodoos and tors.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. feather(floor) puts its collectable feather over `floor`.
//
// solid(use) makes a part collide: as a wall (the default), a post that does not stop the camera, or a deck or an
// overhang, which have room beneath.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   stand(material, colour, foot, top, half)   an upright box from `foot` up to y = `top`; `half` is in x and z
//   moved(place, radians, axis)                a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                              scales a part's top, relative to its foot
//   tilted(radians, axis)                      turns a part about an axis of its own
//   boulder(middle, half, radians, roundness)  a rough lump of the local rock, turned about y
//   pillar(top, radius, taper, choices)        stacked boulders from below the ground up to the point `top`
//   rubble(count, distance, size)              fallen stones round the origin; the last two are random ranges
//   collider(foot, top, half, use)             an upright cylinder that is solid and is not drawn
//   seated(place)                              `place`, with its y set to that of the ground
//   groundWithin(place, radius)                the lowest and the highest ground, as a pair
//   around(radians, radius)                    a horizontal offset, at an angle from x toward z
//   shareOf(index, count)                      index / count
//   between(name, low, high)                   a random number, fixed by the name and not by the order of calls
//   of(index)                                  a separate set of random numbers for each index
// emit(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
#include <algorithm>

#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

constexpr float goldenAngle = 2.39996f;

/// Adds a cluster of five glowing crystals, each a prism with a pointed tip.
void growCrystals(const WonderBuilder& builder, glm::vec3 foot, NamedRandom choices) {
    for (int i = 0; i < 5; ++i) {
        const NamedRandom own = choices.of(i);
        const float length = own.between("length", 0.7f, 2.6f);
        const Colour colour = glm::mix(Colour{0.03f, 0.4f, 0.6f}, Colour{0.35f, 0.12f, 0.7f}, own.between("hue", 0, 1));
        const PartBuilder crystal =
            builder.moved(foot, own.between("way", 0, wholeTurn)).moved({}, own.between("tilt", 0, 0.8f), alongX);
        crystal.stand(PartMaterial::glow, colour * 0.5f, {0, -0.3f, 0}, length, glm::vec2{0.11f * length});
        crystal.stand(PartMaterial::glow, colour, {0, length, 0}, 1.2f * length, glm::vec2{0.11f * length})
            .tapered(0, 0);
    }
    builder.emit(Emitter::Kind::crystal, foot + upright);
}

}  // namespace

/// Builds a rock arch. It stands across the slope, so that the sky shows through it from below.
void buildArch(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float half = rng.between("span", 13, 20);
    const float thick = rng.between("thickness", 3.8f, 5.2f);
    const float rise = half * rng.between("rise", 0.55f, 0.85f);
    // `spring` is the height at which the curve starts. Below it, each side has a leg and a lower buttress.
    const float spring = builder.groundWithin({}, half).second + rng.between("legs", 7, 13);
    for (const float side : {-1.0f, 1.0f}) {
        const NamedRandom own = rng.of(side < 0 ? 1 : 2);
        builder.pillar({0, spring + 1, side * half}, thick * 1.45f, 0.72f, own);
        builder.pillar(
            {own.between("aside", -3, 3), spring * own.between("buttress", 0.3f, 0.8f), side * (half + 1.5f * thick)},
            thick, 0.75f, own.of(50));
    }
    // The span: boulders along half an ellipse, thinnest at the top.
    constexpr int stones = 14;
    float crown = 0;
    for (int i = 0; i <= stones; ++i) {
        const float angle = wholeTurn / 2 * shareOf(i, stones);
        const float girth =
            thick * glm::mix(1.05f, 0.62f, std::sin(angle)) * rng.of(10 + i).between("girth", 0.92f, 1.1f);
        const glm::vec3 middle{0, spring + rise * std::sin(angle), half * std::cos(angle)};
        builder.boulder(middle, {girth * 1.15f, girth * 1.7f, girth}, 0, 0.6f)
            .tilted(-std::atan2(half * std::sin(angle), rise * std::cos(angle)), alongX);
        builder.collider(middle - upright * girth, middle.y + girth, glm::vec2{girth}, Solidity::overhang);
        crown = std::max(crown, middle.y + girth);
    }
    builder.rubble(9, {9, 27}, {0.7f, 2});
    builder.feather({0, crown, 0});
}

/// Builds sea stacks: one tall pillar with lower ones round it, each with spray at its foot.
void buildStacks(const WonderBuilder& builder) {
    const int count = builder.rng.whole("count", 3, 6);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.of(i);
        const float height = i == 0 ? own.between("height", 25, 31) : own.between("height", 7, 22);
        const glm::vec3 top =
            around(goldenAngle * static_cast<float>(i), i == 0 ? 0 : own.between("far", 15, 27)) + upright * height;
        builder.pillar(top, 3 + 0.14f * height, own.between("taper", 0.45f, 0.7f), own);
        // A waterfall's mist serves for the spray. The size is the fall's half width and drop, in metres.
        builder.emit(Emitter::Kind::cascade, {top.x, 0, top.z}, {5, 1});
        if (i == 0) builder.feather(top);
    }
}

/// A height field cannot be hollow, so a cave is a knoll of rock against the hill, with a chamber that opens downhill.
void buildCave(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float room = rng.between("room", 12, 15);
    const float ceiling = builder.groundWithin({}, room * 0.6f).second + rng.between("height", 5, 7);
    // The walls: a ring of pillars with a gap toward +x, each with a boulder outside it and crystals inside.
    constexpr int walls = 11;
    for (int i = 0; i < walls; ++i) {
        const NamedRandom own = rng.of(i);
        const float angle = glm::mix(0.66f, wholeTurn - 0.66f, shareOf(i, walls - 1));
        builder.pillar(around(angle, room) + upright * (ceiling + own.between("top", 1, 4)), own.between("width", 5, 6),
                       0.85f, own);
        const glm::vec3 skirt = builder.seated(around(angle, room + 5.5f));
        builder.boulder(skirt, glm::vec3{4, own.between("skirt", 2, 6), 4}, angle, 0.7f).solid();
        growCrystals(builder, builder.seated(around(angle + 0.2f, room - 6.4f)), own);
    }
    // The roof: six boulders in a ring, and a thicker one in the middle.
    for (int i = 0; i < 7; ++i) {
        const float height = rng.of(20 + i).between("roof", 2.6f, 4) * (i == 6 ? 1.6f : 1);
        const glm::vec3 middle =
            around(wholeTurn * shareOf(i, 6), i == 6 ? 0 : room * 0.66f) + upright * (ceiling + height);
        builder.boulder(middle, {room * 0.6f, height, room * 0.6f}, static_cast<float>(i), 0.6f)
            .solid(Solidity::overhang);
    }
    builder.feather(builder.seated({-0.2f * room, 0, 0}));
}

/// Builds hoodoos, thin spires of rock, on a sunflower spiral with the tallest near the middle.
void buildHoodoos(const WonderBuilder& builder) {
    const int count = builder.rng.whole("count", 8, 13);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.of(i);
        const float height = glm::mix(23.0f, 7.0f, shareOf(i, count)) * own.between("height", 0.8f, 1.1f);
        const glm::vec3 foot =
            builder.seated(around(goldenAngle * static_cast<float>(i), 7.4f * std::sqrt(static_cast<float>(i))));
        const float radius = 1.9f + 0.09f * height;
        builder.pillar(foot + upright * height, radius, 0.3f, own);
        // A hoodoo has a wide cap of harder rock.
        builder
            .boulder(foot + upright * (height + 0.5f), glm::vec3{0.75f, 0.3f, 0.62f} * radius,
                     own.between("turn", 0, 3), 0.7f)
            .solid()
            .colour *= 0.55f;
        if (i == 0) builder.feather(foot + upright * (height + 0.5f + 0.3f * radius));
    }
}

/// Builds a tor: a rock plinth, a stack of narrowing slabs, and a wide boulder balanced on top.
void buildTor(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float base = builder.groundWithin({}, 7).second;
    float level = base + rng.between("plinth", 4, 7);
    builder.pillar({0, level, 0}, 7, 0.8f, rng.of(0));
    builder.pillar(around(rng.between("way", 0, wholeTurn), 10) + upright * (base + 2.5f), 5, 0.8f, rng.of(1));
    const int slabs = rng.whole("slabs", 2, 3);
    for (int i = 0; i <= slabs; ++i) {
        const NamedRandom own = rng.of(2 + i);
        const bool last = i == slabs;
        const float width = last ? own.between("width", 5.5f, 7) : glm::mix(4.2f, 1.6f, shareOf(i, slabs - 1));
        const float half = last ? own.between("height", 3, 4) : own.between("height", 1.2f, 1.8f);
        builder
            .boulder({0, level + 0.8f * half, 0}, {width, half, width * (last ? 0.68f : 0.85f)},
                     own.between("turn", 0, 3), 0.55f)
            .tapered(last ? 0.7f : 1, 1)
            .solid(last ? Solidity::overhang : Solidity::wall);
        // The feather lies on the plinth, under the overhang, where a climber can reach it.
        if (i == 0) builder.feather({width + 0.9f, level, 0});
        level += 1.7f * half;
    }
    builder.rubble(7, {10, 16}, {0.6f, 1.6f});
}

}  // namespace ridgeline::models
