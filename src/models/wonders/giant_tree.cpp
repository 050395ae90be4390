// A tree three times the height of the forest, with a stair of bracket fungi to its fork.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. Each has one feather for the player to collect.
//
// solid(use) makes a part collide: as a wall (the default), a post that does not stop the camera, or a deck or an
// overhang, which have room beneath.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour greyBark{0.13f, 0.095f, 0.065f};

/// `taper` is its thickness at `to` over that at `from`. A lump is a ball that noise has roughened.
void addBough(const WonderBuilder& builder, glm::vec3 from, glm::vec3 to, float radius, float taper) {
    Part& part = builder.addCapsule(greyBark, from, to, radius).tapered(taper, taper);
    part.material = PartMaterial::oldBark;
    part.shape = PartShape::lump;
    part.roundness = 0.3f;
}

/// Adds a mass of foliage: five lumps in a ring, and one on top.
void addLeaves(const WonderBuilder& builder, glm::vec3 middle, float radius, Colour colour, NamedRandom choices) {
    for (int i = 0; i < 6; ++i) {
        const NamedRandom own = choices.forIndex(i);
        const glm::vec3 offset =
            horizontalOffset(/*radians=*/wholeTurn * fractionOf(i, 5), /*radius=*/i == 5 ? 0 : 0.7f * radius) +
            upright * (radius * (i == 5 ? 0.35f : own.between("up", -0.2f, 0.15f)));
        builder.childFrame(middle + offset, /*radians=*/own.between("turn", 0, 6))
            .addEllipsoid(PartMaterial::foliage, colour * own.between("shade", 0.8f, 1.25f), /*middle=*/{},
                          /*halfSize=*/glm::vec3{1, 0.62f, 1} * (radius * own.between("size", 0.5f, 0.7f)))
            .shape = PartShape::lump;
    }
}

}  // namespace

void buildGiantTree(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float trunkRadius = rng.between("girth", 3.3f, 4.2f);
    const float forkHeight = rng.between("fork", 17, 23);
    const Colour leaves = rng.oneOf(
        "leaves", std::array<Colour, 4>{
                      {{0.06f, 0.13f, 0.02f}, {0.1f, 0.16f, 0.02f}, {0.4f, 0.22f, 0.02f}, {0.55f, 0.2f, 0.26f}}});
    // The trunk.
    const float foot = builder.groundRangeWithin({}, trunkRadius).lowest - 4;
    Part& trunk = builder.addEllipsoid(PartMaterial::oldBark, greyBark, /*middle=*/{0, (foot + forkHeight) / 2, 0},
                                       /*halfSize=*/{trunkRadius * 1.1f, (forkHeight - foot) / 2, trunkRadius * 1.1f},
                                       /*roundness=*/0.12f);
    trunk.tapered(0.85f, 0.85f).solid();

    // Nine roots, each running down from the trunk and then out along the ground.
    for (int i = 0; i < 9; ++i) {
        const NamedRandom own = rng.forIndex(i);
        const float angle = wholeTurn * (fractionOf(i, 9) + own.between("way", 0, 0.06f));
        const glm::vec3 knee = builder.onGround(horizontalOffset(angle, /*radius=*/trunkRadius * 1.6f));
        addBough(builder, horizontalOffset(angle, /*radius=*/trunkRadius * 0.6f) + upright * own.between("start", 3, 6),
                 knee, /*radius=*/1.5f,
                 /*taper=*/0.75f);
        addBough(builder, knee,
                 builder.onGround(horizontalOffset(/*radians=*/angle + own.between("bend", -0.3f, 0.3f),
                                                   /*radius=*/own.between("reach", 11, 15))) -
                     upright * 0.4f,
                 /*radius=*/1.05f, /*taper=*/0.35f);
    }
    // The boughs, alternately long and low or short and high, each ending in leaves.
    const int boughs = rng.intBetween("boughs", 7, 9);
    for (int i = 0; i < boughs; ++i) {
        const NamedRandom own = rng.forIndex(20 + i);
        const float angle = wholeTurn * fractionOf(i, boughs);
        const float reach = i % 2 == 0 ? own.between("reach", 19, 25) : own.between("reach", 8, 13);
        const glm::vec3 elbow =
            horizontalOffset(angle, /*radius=*/0.6f * reach) + upright * (forkHeight + 14 - 0.36f * reach);
        const glm::vec3 tip = horizontalOffset(/*radians=*/angle + own.between("bend", -0.3f, 0.3f), reach) +
                              upright * (forkHeight + 33 - 0.85f * reach);
        addBough(builder, horizontalOffset(angle, /*radius=*/0.75f * trunkRadius) + upright * (forkHeight - 1.5f),
                 elbow, /*radius=*/1.5f,
                 /*taper=*/0.65f);
        addBough(builder, elbow, tip, /*radius=*/1, /*taper=*/0.4f);
        addLeaves(builder, tip, /*radius=*/own.between("crown", 9, 12), leaves, own);
    }
    // The stair of bracket fungi, which spirals up a metre at each step.
    const float stairFootY = builder.onGround({trunkRadius + 1, 0, 0}).y + 1;
    const int steps = static_cast<int>(forkHeight - stairFootY);
    for (int i = 0; i < steps; ++i) {
        const glm::vec3 place =
            horizontalOffset(/*radians=*/0.5f * static_cast<float>(i), /*radius=*/trunkRadius + 0.6f) +
            upright * (stairFootY + static_cast<float>(i));
        builder
            .addEllipsoid(PartMaterial::plain,
                          Colour{0.62f, 0.3f, 0.08f} * rng.forIndex(40 + i).between("shade", 0.7f, 1.1f), place,
                          /*halfSize=*/{1.5f, 0.2f, 1.5f}, /*roundness=*/0.7f)
            .solid(Solidity::deck);
    }
    // The wonder's collectable feather, at the top of the climb.
    builder.placeFeatherOver({0, forkHeight, 0});
}

}  // namespace ridgeline::models
