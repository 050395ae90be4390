// The models of ancient wonders: a ruined keep and a fallen statue.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. Each has one feather for the player to collect.
//
// solid(use) makes a part collide: as a wall (the default), a post that does not stop the camera, or a deck or an
// overhang, which have room beneath.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   addRubble(...)                     fallen stones round the origin; `distance` and `size` are random ranges
//   addCollider(...)                   an upright cylinder that is solid and is not drawn
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include <algorithm>

#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

/// A stretch of wall from below the ground up to `top`, which faces outward at that angle.
/// `half` is half its thickness and half its length.
void buildWall(const WonderBuilder& builder, glm::vec3 top, float radians, glm::vec2 half) {
    const float foot = builder.groundRangeWithin(top, half.y).lowest - 0.5f;
    if (top.y < foot + 0.8f) return;
    builder.childFrame({top.x, 0, top.z}, -radians)
        .addUprightBox(PartMaterial::masonry, builder.stoneColour * 1.35f, /*foot=*/{0, foot, 0}, top.y, half)
        .solid();
}

/// Adds a clump of ivy, except in desert and snow.
void hangIvy(const WonderBuilder& builder, glm::vec3 place, float radius) {
    if (builder.site->region == Region::desert || builder.site->region == Region::snow) return;
    builder
        .addEllipsoid(PartMaterial::foliage, /*colour=*/{0.04f, 0.1f, 0.02f}, place,
                      /*halfSize=*/{radius, 1.5f * radius, radius})
        .shape = PartShape::lump;
}

/// Builds the ruined keep. A stair winds up its outside, with some steps missing.
void buildKeep(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const Colour stone = builder.stoneColour * 1.35f;
    const float radius = rng.between("radius", 4.2f, 5.4f);
    const float floor = builder.groundRangeWithin({}, radius).highest + rng.between("height", 14, 19);
    // The solid tower.
    builder
        .addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, builder.groundRangeWithin({}, radius).lowest - 1, 0},
                       floor, glm::vec2{radius})
        .octagonal()
        .solid();
    constexpr float stepRiseMetres = 0.36f;
    const float stairFootY = builder.onGround({radius + 1, 0, 0}).y;
    const int steps = static_cast<int>((floor - stairFootY) / stepRiseMetres);
    const float radiansPerStep = 1.0f / (radius + 0.9f);  // A step is about a metre of arc.
    for (int i = 0; i < steps; ++i) {
        // After the first nine steps, two in every eleven are missing, except near the top.
        if (i > 8 && i % 11 >= 9 && i + 3 < steps) continue;
        builder.childFrame({}, radiansPerStep * static_cast<float>(i))
            .addBox(PartMaterial::masonry, stone * 0.85f,
                    /*middle=*/{radius + 0.6f, stairFootY + stepRiseMetres * static_cast<float>(i + 1) - 0.2f, 0},
                    /*halfSize=*/{1.1f, 0.2f, 0.62f})
            .solid(Solidity::deck);
    }
    // The wall above is broken away on the side where the stair comes up.
    constexpr int piers = 16;
    for (int i = 2; i < piers - 1; ++i) {
        const float angle = radiansPerStep * static_cast<float>(steps) + wholeTurn * fractionOf(i, piers);
        const float height =
            (1 - std::cos(wholeTurn * fractionOf(i, piers))) * 3.2f * rng.forIndex(i).between("left", 0.6f, 1.2f);
        builder.childFrame({}, angle)
            .addUprightBox(PartMaterial::masonry, stone, /*foot=*/{radius - 0.5f, floor - 1, 0}, floor + height,
                           /*halfSize=*/{0.52f, 0.2f * radius})
            .solid();
    }
    // Arrow slits.
    for (int i = 0; i < 8; ++i) {
        const float height = floor - 3 - 3.4f * static_cast<float>(i % 3);
        builder.childFrame({}, /*radians=*/wholeTurn * fractionOf(i, 8))
            .addBox(PartMaterial::plain, Colour{0.008f}, /*middle=*/{radius, height, 0},
                    /*halfSize=*/{0.03f, 0.85f, 0.22f});
    }
    builder.placeFeatherOver({0, floor, 0});
}

}  // namespace

void buildRuins(const WonderBuilder& builder) {
    buildKeep(builder);
    const NamedRandom& rng = builder.rng;
    // The curtain wall, of uneven height, with turrets. The stretches left out on the +x side make the gateway.
    const float radius = rng.between("bailey", 17, 22);
    constexpr int stretches = 44;
    for (int i = 2; i < stretches - 1; ++i) {
        const NamedRandom own = rng.forIndex(100 + i);
        const float angle = wholeTurn * fractionOf(i, stretches);
        const glm::vec3 foot = builder.onGround(horizontalOffset(angle, radius));
        const bool turret = i == 2 || i == stretches - 2 || i % 15 == 0;
        const float height =
            2.6f + 3.4f * std::sin(3 * angle + rng.between("breach", 0, 6)) + own.between("left", -0.8f, 0.8f);
        buildWall(builder, foot + upright * (turret ? own.between("turret", 8, 11) : height), angle,
                  turret ? glm::vec2{1.9f} : glm::vec2{0.7f, 0.076f * radius});
        if (height > 3 && own.chance("ivy", 0.3f)) hangIvy(builder, foot + upright * (0.6f * height), /*radius=*/1.7f);
    }
    // The lintel over the gateway.
    const float lintel = builder.groundRangeWithin({radius, 0, 0}, /*radius=*/5).highest + 5.6f;
    builder
        .addBox(PartMaterial::masonry, builder.stoneColour * 1.35f, /*middle=*/{radius * 0.96f, lintel, 0},
                /*halfSize=*/{0.9f, 0.9f, 0.26f * radius})
        .solid(Solidity::overhang);
    builder.addRubble(/*count=*/14, /*distance=*/{8, 25}, /*size=*/{0.35f, 0.9f});
}

/// A giant statue, whose head is buried to the chin. One hand reaches out of the ground beside it.
void buildColossus(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const Colour stone = builder.stoneColour * 1.5f;
    const float size = rng.between("size", 5.6f, 7);
    const float side = rng.chance("left", 0.5f) ? -1 : 1;
    const glm::vec3 middle = builder.onGround({0, 0, -7 * side}) + upright * (0.85f * size);
    const PartBuilder head = builder.childFrame(middle, /*radians=*/rng.between("turn", -0.3f, 0.3f))
                                 .childFrame({}, /*radians=*/rng.between("tilt", -0.16f, 0.16f), alongX);
    // Adds a feature of the head, which faces +x. Positions and sizes are in units of `size`.
    const auto carve = [&](glm::vec3 place, glm::vec3 half, float roundness, float shade = 1) -> Part& {
        return head.addEllipsoid(builder.stoneMaterial, stone * shade, place * size, half * size, roundness);
    };
    // The skull, the nose, and the upper and lower lips.
    carve(/*place=*/{}, /*half=*/{0.92f, 1.35f, 0.88f}, /*roundness=*/0.6f);
    carve(/*place=*/{0.92f, 0.1f, 0}, /*half=*/{0.27f, 0.38f, 0.21f}, /*roundness=*/0.6f).tapered(0.4f, 0.45f);
    carve(/*place=*/{0.8f, -0.43f, 0}, /*half=*/{0.17f, 0.06f, 0.34f}, /*roundness=*/0.9f);
    carve(/*place=*/{0.78f, -0.54f, 0}, /*half=*/{0.17f, 0.07f, 0.28f}, /*roundness=*/0.9f);
    for (const float way : {-1.0f, 1.0f}) {
        // A brow, a dark eye, its lid, and an ear.
        carve(/*place=*/{0.7f, 0.46f, 0.34f * way}, /*half=*/{0.25f, 0.08f, 0.33f}, /*roundness=*/0.7f);
        carve(/*place=*/{0.72f, 0.24f, 0.38f * way}, /*half=*/{0.16f, 0.1f, 0.22f}, /*roundness=*/1, /*shade=*/0.25f);
        carve(/*place=*/{0.72f, 0.28f, 0.38f * way}, /*half=*/{0.18f, 0.09f, 0.23f}, /*roundness=*/1);
        carve(/*place=*/{0, 0.05f, 0.88f * way}, /*half=*/{0.17f, 0.38f, 0.1f}, /*roundness=*/0.8f);
    }
    // The crown: a band, and points broken to different lengths.
    carve(/*place=*/{0, 0.85f, 0}, /*half=*/{0.97f, 0.14f, 0.94f}, /*roundness=*/0.25f, /*shade=*/0.8f);
    const int points = rng.intBetween("points", 7, 11);
    for (int i = 0; i < points; ++i) {
        head.childFrame({}, wholeTurn * fractionOf(i, points))
            .childFrame(glm::vec3{0.8f, 0.85f, 0} * size, /*radians=*/-0.25f, alongZ)
            .addUprightBox(PartMaterial::rock, stone * 0.8f, /*foot=*/{},
                           /*topY=*/size * rng.forIndex(i).between("broken", 0.4f, 0.95f),
                           /*halfSize=*/glm::vec2{0.09f, 0.2f} * size)
            .tapered(0.4f, 0.25f);
    }
    builder.addCollider(/*foot=*/middle - upright * (2 * size), /*topY=*/middle.y + 1.33f * size,
                        /*halfSize=*/glm::vec2{0.9f * size});

    // The forearm, the palm, and five fingers of two joints each. Finger 0 is the thumb.
    const glm::vec3 elbow = builder.onGround({4, 0, 11 * side});
    const glm::vec3 palm = elbow + upright * rng.between("arm", 13, 19);
    builder
        .addEllipsoid(builder.stoneMaterial, stone, /*middle=*/(elbow + palm) / 2.0f - upright * 1.5f,
                      /*halfSize=*/{2.3f, (palm.y - elbow.y) / 2 + 1.5f, 2.3f},
                      /*roundness=*/0.3f)
        .tapered(0.7f, 0.7f)
        .solid();
    builder.addEllipsoid(builder.stoneMaterial, stone, palm, /*halfSize=*/{2.5f, 1.1f, 2.5f}, /*roundness=*/0.75f)
        .solid();
    for (int finger = 0; finger < 5; ++finger) {
        const float angle = finger == 0 ? 0.9f : 1.7f + 0.58f * static_cast<float>(finger);
        const glm::vec3 knuckle = palm + horizontalOffset(angle * side, /*radius=*/4) + upright * 1.6f;
        builder.addCapsule(stone, palm + horizontalOffset(angle * side, /*radius=*/1.8f), knuckle, /*radius=*/0.66f)
            .material = builder.stoneMaterial;
        builder
            .addCapsule(stone, knuckle,
                        knuckle + upright * (finger == 0 ? 1.6f : 3) - horizontalOffset(angle * side, /*radius=*/0.4f),
                        /*radius=*/0.56f)
            .material = builder.stoneMaterial;
    }
    builder.addRubble(/*count=*/8, /*distance=*/{14, 22}, /*size=*/{0.6f, 1.5f});
    builder.placeFeatherOver(palm + upright * 1.1f);
}

}  // namespace ridgeline::models
