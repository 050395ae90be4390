// The models of ancient wonders: a ruined keep and a fallen statue.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. feather(floor) puts its collectable feather over `floor`.
//
// solid(use) makes a part collide: as a wall (the default), a post that does not stop the camera, or a deck or an
// overhang, which have room beneath.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)              a box
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   limb(colour, from, to, radius)                   a rod with round ends
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   round()                                          makes a box an eight-sided prism
//   rubble(count, distance, size)                    fallen stones round the origin; the last two are random ranges
//   collider(foot, top, half, use)                   an upright cylinder that is solid and is not drawn
//   seated(place)                                    `place`, with its y set to that of the ground
//   groundWithin(place, radius)                      the lowest and the highest ground, as a pair
//   around(radians, radius)                          a horizontal offset, at an angle from x toward z
//   shareOf(index, count)                            index / count
//   between(name, low, high)                         a random number, fixed by the name and not by the order of calls
//   of(index)                                        a separate set of random numbers for each index
#include <algorithm>

#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

/// A stretch of wall from below the ground up to `top`, which faces outward at that angle.
/// `half` is half its thickness and half its length.
void raiseWall(const WonderBuilder& builder, glm::vec3 top, float radians, glm::vec2 half) {
    const float foot = builder.groundWithin(top, half.y).first - 0.5f;
    if (top.y < foot + 0.8f) return;
    builder.moved({top.x, 0, top.z}, -radians)
        .stand(PartMaterial::masonry, builder.stoneColour * 1.35f, {0, foot, 0}, top.y, half)
        .solid();
}

/// Adds a clump of ivy, except in desert and snow.
void hangIvy(const WonderBuilder& builder, glm::vec3 place, float radius) {
    if (builder.site->region == Region::desert || builder.site->region == Region::snow) return;
    builder.ball(PartMaterial::foliage, {0.04f, 0.1f, 0.02f}, place, {radius, 1.5f * radius, radius}).shape =
        PartShape::lump;
}

/// Builds the ruined keep. A stair winds up its outside, with some steps missing.
void raiseKeep(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const Colour stone = builder.stoneColour * 1.35f;
    const float radius = rng.between("radius", 4.2f, 5.4f);
    const float floor = builder.groundWithin({}, radius).second + rng.between("height", 14, 19);
    // The solid tower.
    builder
        .stand(PartMaterial::masonry, stone, {0, builder.groundWithin({}, radius).first - 1, 0}, floor,
               glm::vec2{radius})
        .round()
        .solid();
    const float first = builder.seated({radius + 1, 0, 0}).y;
    const int steps = static_cast<int>((floor - first) / 0.36f);
    const float turn = 1.0f / (radius + 0.9f);  // Radians for each step, which is about a metre of arc.
    for (int i = 0; i < steps; ++i) {
        // After the first nine steps, two in every eleven are missing, except near the top.
        if (i > 8 && i % 11 >= 9 && i + 3 < steps) continue;
        builder.moved({}, turn * static_cast<float>(i))
            .add(PartMaterial::masonry, stone * 0.85f,
                 {radius + 0.6f, first + 0.36f * static_cast<float>(i + 1) - 0.2f, 0}, {1.1f, 0.2f, 0.62f})
            .solid(Solidity::deck);
    }
    // The wall above is broken away on the side where the stair comes up.
    constexpr int piers = 16;
    for (int i = 2; i < piers - 1; ++i) {
        const float angle = turn * static_cast<float>(steps) + wholeTurn * shareOf(i, piers);
        const float height =
            (1 - std::cos(wholeTurn * shareOf(i, piers))) * 3.2f * rng.of(i).between("left", 0.6f, 1.2f);
        builder.moved({}, angle)
            .stand(PartMaterial::masonry, stone, {radius - 0.5f, floor - 1, 0}, floor + height, {0.52f, 0.2f * radius})
            .solid();
    }
    // Arrow slits.
    for (int i = 0; i < 8; ++i) {
        const float height = floor - 3 - 3.4f * static_cast<float>(i % 3);
        builder.moved({}, wholeTurn * shareOf(i, 8))
            .add(PartMaterial::plain, Colour{0.008f}, {radius, height, 0}, {0.03f, 0.85f, 0.22f});
    }
    builder.feather({0, floor, 0});
}

}  // namespace

void buildRuins(const WonderBuilder& builder) {
    raiseKeep(builder);
    const NamedRandom& rng = builder.rng;
    // The curtain wall, of uneven height, with turrets. The stretches left out on the +x side make the gateway.
    const float radius = rng.between("bailey", 17, 22);
    constexpr int stretches = 44;
    for (int i = 2; i < stretches - 1; ++i) {
        const NamedRandom own = rng.of(100 + i);
        const float angle = wholeTurn * shareOf(i, stretches);
        const glm::vec3 foot = builder.seated(around(angle, radius));
        const bool turret = i == 2 || i == stretches - 2 || i % 15 == 0;
        const float height =
            2.6f + 3.4f * std::sin(3 * angle + rng.between("breach", 0, 6)) + own.between("left", -0.8f, 0.8f);
        raiseWall(builder, foot + upright * (turret ? own.between("turret", 8, 11) : height), angle,
                  turret ? glm::vec2{1.9f} : glm::vec2{0.7f, 0.076f * radius});
        if (height > 3 && own.chance("ivy", 0.3f)) hangIvy(builder, foot + upright * (0.6f * height), 1.7f);
    }
    // The lintel over the gateway.
    const float lintel = builder.groundWithin({radius, 0, 0}, 5).second + 5.6f;
    builder
        .add(PartMaterial::masonry, builder.stoneColour * 1.35f, {radius * 0.96f, lintel, 0},
             {0.9f, 0.9f, 0.26f * radius})
        .solid(Solidity::overhang);
    builder.rubble(14, {8, 25}, {0.35f, 0.9f});
}

/// A giant statue, whose head is buried to the chin. One hand reaches out of the ground beside it.
/// The builder's `stone` is the local rock's material, and `stoneColour` is its colour.
void buildColossus(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const Colour stone = builder.stoneColour * 1.5f;
    const float size = rng.between("size", 5.6f, 7);
    const float side = rng.chance("left", 0.5f) ? -1 : 1;
    const glm::vec3 middle = builder.seated({0, 0, -7 * side}) + upright * (0.85f * size);
    const PartBuilder head =
        builder.moved(middle, rng.between("turn", -0.3f, 0.3f)).moved({}, rng.between("tilt", -0.16f, 0.16f), alongX);
    // Adds a feature of the head, which faces +x. Positions and sizes are in units of `size`.
    const auto carve = [&](glm::vec3 place, glm::vec3 half, float roundness, float shade = 1) -> Part& {
        return head.ball(builder.stone, stone * shade, place * size, half * size, roundness);
    };
    // The skull, the nose, and the upper and lower lips.
    carve({}, {0.92f, 1.35f, 0.88f}, 0.6f);
    carve({0.92f, 0.1f, 0}, {0.27f, 0.38f, 0.21f}, 0.6f).tapered(0.4f, 0.45f);
    carve({0.8f, -0.43f, 0}, {0.17f, 0.06f, 0.34f}, 0.9f);
    carve({0.78f, -0.54f, 0}, {0.17f, 0.07f, 0.28f}, 0.9f);
    for (const float way : {-1.0f, 1.0f}) {
        // A brow, a dark eye, its lid, and an ear.
        carve({0.7f, 0.46f, 0.34f * way}, {0.25f, 0.08f, 0.33f}, 0.7f);
        carve({0.72f, 0.24f, 0.38f * way}, {0.16f, 0.1f, 0.22f}, 1, 0.25f);
        carve({0.72f, 0.28f, 0.38f * way}, {0.18f, 0.09f, 0.23f}, 1);
        carve({0, 0.05f, 0.88f * way}, {0.17f, 0.38f, 0.1f}, 0.8f);
    }
    // The crown: a band, and points broken to different lengths.
    carve({0, 0.85f, 0}, {0.97f, 0.14f, 0.94f}, 0.25f, 0.8f);
    const int points = rng.whole("points", 7, 11);
    for (int i = 0; i < points; ++i) {
        head.moved({}, wholeTurn * shareOf(i, points))
            .moved(glm::vec3{0.8f, 0.85f, 0} * size, -0.25f, alongZ)
            .stand(PartMaterial::rock, stone * 0.8f, {}, size * rng.of(i).between("broken", 0.4f, 0.95f),
                   glm::vec2{0.09f, 0.2f} * size)
            .tapered(0.4f, 0.25f);
    }
    builder.collider(middle - upright * (2 * size), middle.y + 1.33f * size, glm::vec2{0.9f * size});

    // The forearm, the palm, and five fingers of two joints each. Finger 0 is the thumb.
    const glm::vec3 elbow = builder.seated({4, 0, 11 * side});
    const glm::vec3 palm = elbow + upright * rng.between("arm", 13, 19);
    builder
        .ball(builder.stone, stone, (elbow + palm) / 2.0f - upright * 1.5f, {2.3f, (palm.y - elbow.y) / 2 + 1.5f, 2.3f},
              0.3f)
        .tapered(0.7f, 0.7f)
        .solid();
    builder.ball(builder.stone, stone, palm, {2.5f, 1.1f, 2.5f}, 0.75f).solid();
    for (int finger = 0; finger < 5; ++finger) {
        const float angle = finger == 0 ? 0.9f : 1.7f + 0.58f * static_cast<float>(finger);
        const glm::vec3 knuckle = palm + around(angle * side, 4) + upright * 1.6f;
        builder.limb(stone, palm + around(angle * side, 1.8f), knuckle, 0.66f).material = builder.stone;
        builder.limb(stone, knuckle, knuckle + upright * (finger == 0 ? 1.6f : 3) - around(angle * side, 0.4f), 0.56f)
            .material = builder.stone;
    }
    builder.rubble(8, {14, 22}, {0.6f, 1.5f});
    builder.feather(palm + upright * 1.1f);
}

}  // namespace ridgeline::models
