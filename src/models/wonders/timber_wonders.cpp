// Wonders of timber and rope: a wreck, a hermit's hut and a bridge.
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
//   addBoulder(middle, ...)            a rough lump of the local rock, turned about y
//   addCollider(...)                   an upright cylinder that is solid and is not drawn
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
// addEmitter(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
#include <algorithm>

#include "models/wonders/wonder_builder.hpp"
#include "terrain/wonders/wonder_fit.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour driftwood{0.17f, 0.125f, 0.085f};
constexpr Colour hemp{0.42f, 0.32f, 0.17f};

/// Adds a cord that sags in a parabola between two points, with a triangular pennant about every 1.1 m.
void stringPennants(const WonderBuilder& builder, glm::vec3 from, glm::vec3 to) {
    constexpr std::array<Colour, 5> dyes{{{0.04f, 0.16f, 0.6f},
                                          {0.85f, 0.82f, 0.75f},
                                          {0.7f, 0.05f, 0.03f},
                                          {0.04f, 0.35f, 0.08f},
                                          {0.85f, 0.6f, 0.04f}}};
    const int count = static_cast<int>(glm::distance(from, to) / 1.1f);
    const auto at = [&](int i) {
        return glm::mix(from, to, fractionOf(i, count)) -
               upright * (5 * fractionOf(i, count) * (1 - fractionOf(i, count)));
    };
    for (int i = 0; i < count; ++i) {
        builder.addBeam(hemp, at(i), at(i + 1), /*halfWidth=*/0.015f);
        builder.childFrame((at(i) + at(i + 1)) / 2.0f, std::atan2(from.z - to.z, to.x - from.x))
            .addUprightBox(PartMaterial::cloth, dyes.at(static_cast<std::size_t>(i) % dyes.size()),
                           /*foot=*/{0, -0.9f, 0}, /*topY=*/0,
                           /*halfSize=*/{0.03f, 0.01f})
            .tapered(12, 1);
    }
}

/// Builds a wreck's hull along x, `half` metres each way, with its bow at +x. Rows of planks count from the keel.
void buildHull(const PartBuilder& keel, float half, NamedRandom rng) {
    constexpr int ribs = 18;
    constexpr int plankRows = 7;
    // A point on the hull. Each side of a rib is a quarter of an ellipse, narrower and taller toward the ends.
    const auto point = [&](int rib, int plankRow, float side) {
        const float along = 2 * fractionOf(rib, ribs) - 1;
        const float angle = wholeTurn / 4 * fractionOf(plankRow, plankRows);
        const float beam = 0.27f * half * std::sqrt(1 - along * along * (along > 0 ? 0.99f : 0.7f));
        return glm::vec3{along * half * (1 + 0.1f * angle), (1 - std::cos(angle)) * (5.5f + 2.4f * along * along),
                         side * beam * std::sin(angle)};
    };
    const int breach = rng.intBetween("breach", 5, 10);
    for (int rib = 0; rib <= ribs; ++rib) {
        for (int index = 0; index < 2 * plankRows; ++index) {
            const int plankRow = index / 2;
            const float side = index % 2 == 0 ? -1 : 1;
            const NamedRandom own = rng.forIndex(rib * 20 + index);
            // A length of rib, then the plank from it to the next rib. Planks are missing near the breach.
            keel.addBeam(driftwood * 0.7f, point(rib, plankRow, side * 0.95f), point(rib, plankRow + 1, side * 0.95f),
                         /*halfWidth=*/0.16f);
            if (rib == ribs || std::abs(rib - breach) < own.intBetween("gap", 0, plankRow - 2)) continue;
            const glm::vec3 from = (point(rib, plankRow, side) + point(rib, plankRow + 1, side)) / 2.0f;
            const glm::vec3 to = (point(rib + 1, plankRow, side) + point(rib + 1, plankRow + 1, side)) / 2.0f;
            keel.addBeam(plankRow == plankRows - 1 ? Colour{0.22f, 0.05f, 0.03f}
                                                   : driftwood * own.between("shade", 0.7f, 1.2f),
                         from, to, /*halfWidth=*/0.1f)
                .halfSize.x = 0.6f;
        }
    }
    // The bowsprit, then the cabin at the stern.
    keel.addBeam(driftwood, point(ribs, plankRows, 0), point(ribs, plankRows, 0) + glm::vec3{6, 2.5f, 0},
                 /*halfWidth=*/0.2f);
    keel.addBox(PartMaterial::planks, driftwood, /*middle=*/{-0.88f * half, 5.4f, 0},
                /*halfSize=*/{0.2f * half, 2.4f, 0.14f * half})
        .tapered(1.05f, 1.15f);
}

}  // namespace

void buildWreck(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float half = rng.between("length", 12, 16);
    // The hull leans to one side.
    const float leanRadians = rng.between("list", -0.14f, 0.14f);
    const glm::vec3 bed = builder.onGround({}) - upright * 0.6f;
    const PartBuilder keel = builder.childFrame(bed, leanRadians, alongX);
    buildHull(keel, half, rng);
    // The deck.
    keel.addEllipsoid(PartMaterial::plain, driftwood * 0.5f, /*middle=*/{0, 3.9f, 0},
                      /*halfSize=*/{0.95f * half, 0.15f, 0.24f * half}, /*roundness=*/0.2f);
    builder.addCollider(bed, /*topY=*/bed.y + 4, /*halfSize=*/{half, 0.26f * half});
    // The mast, with a platform on top.
    const float masthead = bed.y + rng.between("mast", 19, 24);
    builder.addUprightBox(PartMaterial::plain, driftwood, bed, masthead, /*halfSize=*/{0.42f, 0.42f})
        .octagonal()
        .solid();
    builder
        .addUprightBox(PartMaterial::planks, driftwood, /*foot=*/{0, masthead - 0.5f, 0}, masthead,
                       /*halfSize=*/{0.6f, 0.6f})
        .octagonal()
        .solid();
    // The yard, the spar across the mast, hung with rags of sail.
    const PartBuilder yard =
        builder.childFrame({0.5f, masthead - 4, 0}, /*radians=*/rng.between("droop", -0.35f, 0.35f), alongX);
    yard.addBeam(driftwood, {0, 0, -6}, {0, 0, 6}, /*halfWidth=*/0.16f);
    for (int i = 0; i < 10; ++i) {
        yard.addUprightBox(PartMaterial::cloth, /*colour=*/{0.6f, 0.55f, 0.44f},
                           /*foot=*/{0.1f, -rng.forIndex(i).between("rag", 1.5f, 8), static_cast<float>(i) * 1.1f - 5},
                           /*topY=*/0, /*halfSize=*/{0.02f, 0.25f})
            .tapered(1, 2.3f);
    }
    // Ropes from the masthead to bow and stern, then the stump of a second mast.
    for (const float end : {-1.0f, 1.0f})
        builder.addBeam(hemp * 0.5f, {0, masthead - 1, 0}, bed + glm::vec3{end * half, 6.5f, 0}, /*halfWidth=*/0.04f);
    keel.addBeam(driftwood, {0.55f * half, 0, 0}, {0.55f * half + 3, rng.between("stump", 9, 14), 1},
                 /*halfWidth=*/0.32f);
    builder.placeFeatherOver({0, masthead, 0});
}

void buildHut(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float radius = rng.between("size", 2.6f, 3.3f);
    const auto [low, high] = builder.groundRangeWithin({}, radius);
    const float eaves = high + 2.2f;
    // The round stone wall, then the conical thatch.
    builder
        .addUprightBox(PartMaterial::masonry, builder.stoneColour * 1.6f, /*foot=*/{0, low - 0.5f, 0}, eaves,
                       glm::vec2{radius})
        .octagonal()
        .solid();
    const float peak = eaves + rng.between("roof", 2.6f, 3.8f);
    builder
        .addUprightBox(PartMaterial::thatch, /*colour=*/{0.3f, 0.21f, 0.08f}, /*foot=*/{0, eaves - 0.1f, 0}, peak,
                       /*halfSize=*/glm::vec2{radius + 0.7f})
        .octagonal()
        .tapered(0.06f, 0.06f);
    builder.addCollider(/*foot=*/{0, eaves, 0}, /*topY=*/eaves + 1.3f, /*halfSize=*/glm::vec2{0.7f * radius});
    // The door, a lantern beside it, and two windows.
    const glm::vec3 door = builder.onGround({radius, 0, 0});
    builder.addUprightBox(PartMaterial::planks, /*colour=*/{0.05f, 0.16f, 0.2f}, door, /*topY=*/door.y + 2,
                          /*halfSize=*/{0.06f, 0.55f});
    builder.addBox(PartMaterial::lantern, Colour{0.5f}, /*middle=*/door + glm::vec3{0.12f, 1.8f, 0.85f},
                   /*halfSize=*/glm::vec3{0.13f});
    // The 1.5 is the lamp's strength.
    builder.addEmitter(Emitter::Kind::lamp, door + glm::vec3{0.4f, 1.8f, 0.85f}, /*size=*/{1.5f, 0});
    for (const float angle : {-1.0f, 1.0f})
        builder.childFrame({}, /*radians=*/angle * wholeTurn / 4)
            .addBox(PartMaterial::pane, Colour{0.1f}, /*middle=*/{radius, eaves - 0.9f, 0},
                    /*halfSize=*/{0.04f, 0.35f, 0.4f});
    // The 2.5 is added to the smoke's usual scale of 1.
    builder.addEmitter(Emitter::Kind::chimney, {0, peak, 0}, /*size=*/{2.5f, 0});

    // A tall pole, with strings of pennants to five pegs round it.
    const glm::vec3 pole = builder.onGround({-3, 0, 6.5f});
    const glm::vec3 top = pole + upright * rng.between("pole", 12, 15);
    builder.addUprightBox(PartMaterial::plain, driftwood, pole - upright, top.y, /*halfSize=*/{0.16f, 0.16f})
        .octagonal()
        .solid(Solidity::post);
    for (int i = 0; i < 5; ++i) {
        const glm::vec3 peg =
            builder.onGround(pole + horizontalOffset(/*radians=*/wholeTurn * fractionOf(i, 5), /*radius=*/8));
        builder.addUprightBox(PartMaterial::plain, driftwood, /*foot=*/peg - upright * 0.3f, /*topY=*/peg.y + 2.4f,
                              /*halfSize=*/{0.05f, 0.05f});
        stringPennants(builder, top, peg + upright * 2.3f);
    }
    // The stone over which the feather floats.
    const glm::vec3 shrine = builder.onGround({5, 0, -4});
    builder.addBoulder(shrine, /*halfSize=*/{0.7f, 0.7f, 0.7f}).solid();
    builder.placeFeatherOver(shrine + upright * 0.4f);
}

/// The bridge runs along x, and its site's `radius` is half its span. The origin is at the mean height of its ends.
void buildRopeBridge(const WonderBuilder& builder) {
    const float half = builder.site->radius;
    const std::array ends{builder.onGround({-half, 0, 0}), builder.onGround({half, 0, 0})};
    const int planks = static_cast<int>(2 * half / 0.8f);
    const auto deck = [&](int plank) {
        const float share = fractionOf(plank, planks);
        return glm::mix(ends[0], ends[1], share) + upright * (0.12f - terrain::bridgeSag(2 * half, share));
    };
    // The hand ropes are 1.1 m above the deck in the middle, and curve up to the gates at the ends.
    const auto rail = [&](int plank, float side) {
        const float outward = std::abs(2 * fractionOf(plank, planks) - 1);
        return deck(plank) + glm::vec3{0, 1.1f + 4.5f * outward * outward * outward, 1.05f * side};
    };
    for (int i = 0; i < planks; ++i) {
        const glm::vec3 line = deck(i + 1) - deck(i);
        const PartBuilder plank = builder.childFrame(deck(i) + line / 2.0f, std::atan2(line.y, line.x), alongZ);
        const NamedRandom own = builder.rng.forIndex(i);
        plank
            .addBox(PartMaterial::plain, driftwood * own.between("shade", 1.2f, 2),
                    /*middle=*/{0, 0, own.between("shift", -0.08f, 0.08f)}, /*halfSize=*/{0.35f, 0.05f, 1.1f})
            .solid(Solidity::deck)
            .drawDistance = 1200;
        for (const float side : {-1.0f, 1.0f}) {
            builder.addBeam(hemp, rail(i, side), rail(i + 1, side), /*halfWidth=*/0.05f).drawDistance = 700;
            if (i % 2 == 0) builder.addBeam(hemp, deck(i) + alongZ * side, rail(i, side), /*halfWidth=*/0.02f);
            // An invisible barrier along each side, except near the ends.
            if (i > 1 && i < planks - 2)
                plank
                    .addBox(PartMaterial::plain, /*colour=*/{}, /*middle=*/{0, 0.55f, 1.15f * side},
                            /*halfSize=*/{0.42f, 0.55f, 0.08f})
                    .solid(Solidity::post)
                    .drawDistance = neverDrawn;
        }
    }
    for (const int end : {0, planks}) {
        // A gate at each end: two red posts, a crossbar and a string of pennants.
        const glm::vec3 gate = deck(end) + upright * 7.0f;
        for (const float side : {-1.25f, 1.25f})
            builder
                .addUprightBox(PartMaterial::plain, /*colour=*/{0.45f, 0.06f, 0.03f},
                               /*foot=*/deck(end) + glm::vec3{0, -3, side}, /*topY=*/gate.y + 0.6f,
                               /*halfSize=*/{0.2f, 0.2f})
                .octagonal()
                .solid(Solidity::post);
        builder.addBeam(/*colour=*/{0.45f, 0.06f, 0.03f}, gate - alongZ * 2.2f, gate + alongZ * 2.2f,
                        /*halfWidth=*/0.2f);
        stringPennants(builder, gate + alongZ * 1.2f, rail(end == 0 ? planks / 3 : planks - planks / 3, 1) + upright);
    }
    builder.placeFeatherOver(deck(planks / 2));
}

}  // namespace ridgeline::models
