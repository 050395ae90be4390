// Wonders of timber and rope: a wreck, a hermit's hut and a bridge.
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
//   beam(colour, from, to, halfWidth)                a square bar
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   round()                                          makes a box an eight-sided prism
//   boulder(middle, half, radians, roundness)        a rough lump of the local rock, turned about y
//   collider(foot, top, half, use)                   an upright cylinder that is solid and is not drawn
//   seated(place)                                    `place`, with its y set to that of the ground
//   groundWithin(place, radius)                      the lowest and the highest ground, as a pair
//   around(radians, radius)                          a horizontal offset, at an angle from x toward z
//   shareOf(index, count)                            index / count
//   between(name, low, high)                         a random number, fixed by the name and not by the order of calls
//   of(index)                                        a separate set of random numbers for each index
// emit(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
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
        return glm::mix(from, to, shareOf(i, count)) - upright * (5 * shareOf(i, count) * (1 - shareOf(i, count)));
    };
    for (int i = 0; i < count; ++i) {
        builder.beam(hemp, at(i), at(i + 1), 0.015f);
        builder.moved((at(i) + at(i + 1)) / 2.0f, std::atan2(from.z - to.z, to.x - from.x))
            .stand(PartMaterial::cloth, dyes.at(static_cast<std::size_t>(i) % dyes.size()), {0, -0.9f, 0}, 0,
                   {0.03f, 0.01f})
            .tapered(12, 1);
    }
}

/// Builds a wreck's hull along x, `half` metres each way, with its bow at +x. Frames are its ribs, and strakes are its
/// rows of planks, counted from the keel up.
void buildHull(const PartBuilder& keel, float half, NamedRandom rng) {
    constexpr int frames = 18;
    constexpr int strakes = 7;
    // A point on the hull. Each side of a rib is a quarter of an ellipse, narrower and taller toward the ends.
    const auto point = [&](int frame, int strake, float side) {
        const float along = 2 * shareOf(frame, frames) - 1;
        const float angle = wholeTurn / 4 * shareOf(strake, strakes);
        const float beam = 0.27f * half * std::sqrt(1 - along * along * (along > 0 ? 0.99f : 0.7f));
        return glm::vec3{along * half * (1 + 0.1f * angle), (1 - std::cos(angle)) * (5.5f + 2.4f * along * along),
                         side * beam * std::sin(angle)};
    };
    const int breach = rng.whole("breach", 5, 10);
    for (int frame = 0; frame <= frames; ++frame) {
        for (int index = 0; index < 2 * strakes; ++index) {
            const int strake = index / 2;
            const float side = index % 2 == 0 ? -1 : 1;
            const NamedRandom own = rng.of(frame * 20 + index);
            // A length of rib, then the plank from it to the next rib. Planks are missing near the breach.
            keel.beam(driftwood * 0.7f, point(frame, strake, side * 0.95f), point(frame, strake + 1, side * 0.95f),
                      0.16f);
            if (frame == frames || std::abs(frame - breach) < own.whole("gap", 0, strake - 2)) continue;
            const glm::vec3 from = (point(frame, strake, side) + point(frame, strake + 1, side)) / 2.0f;
            const glm::vec3 to = (point(frame + 1, strake, side) + point(frame + 1, strake + 1, side)) / 2.0f;
            keel.beam(
                    strake == strakes - 1 ? Colour{0.22f, 0.05f, 0.03f} : driftwood * own.between("shade", 0.7f, 1.2f),
                    from, to, 0.1f)
                .half.x = 0.6f;
        }
    }
    // The bowsprit, then the cabin at the stern.
    keel.beam(driftwood, point(frames, strakes, 0), point(frames, strakes, 0) + glm::vec3{6, 2.5f, 0}, 0.2f);
    keel.add(PartMaterial::planks, driftwood, {-0.88f * half, 5.4f, 0}, {0.2f * half, 2.4f, 0.14f * half})
        .tapered(1.05f, 1.15f);
}

}  // namespace

void buildWreck(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float half = rng.between("length", 12, 16);
    // The hull's lean to one side, in radians.
    const float list = rng.between("list", -0.14f, 0.14f);
    const glm::vec3 bed = builder.seated({}) - upright * 0.6f;
    const PartBuilder keel = builder.moved(bed, list, alongX);
    buildHull(keel, half, rng);
    // The deck.
    keel.ball(PartMaterial::plain, driftwood * 0.5f, {0, 3.9f, 0}, {0.95f * half, 0.15f, 0.24f * half}, 0.2f);
    builder.collider(bed, bed.y + 4, {half, 0.26f * half});
    // The mast, with a platform on top.
    const float masthead = bed.y + rng.between("mast", 19, 24);
    builder.stand(PartMaterial::plain, driftwood, bed, masthead, {0.42f, 0.42f}).round().solid();
    builder.stand(PartMaterial::planks, driftwood, {0, masthead - 0.5f, 0}, masthead, {0.6f, 0.6f}).round().solid();
    // The yard, the spar across the mast, hung with rags of sail.
    const PartBuilder yard = builder.moved({0.5f, masthead - 4, 0}, rng.between("droop", -0.35f, 0.35f), alongX);
    yard.beam(driftwood, {0, 0, -6}, {0, 0, 6}, 0.16f);
    for (int i = 0; i < 10; ++i) {
        yard.stand(PartMaterial::cloth, {0.6f, 0.55f, 0.44f},
                   {0.1f, -rng.of(i).between("rag", 1.5f, 8), static_cast<float>(i) * 1.1f - 5}, 0, {0.02f, 0.25f})
            .tapered(1, 2.3f);
    }
    // Ropes from the masthead to bow and stern, then the stump of a second mast.
    for (const float end : {-1.0f, 1.0f})
        builder.beam(hemp * 0.5f, {0, masthead - 1, 0}, bed + glm::vec3{end * half, 6.5f, 0}, 0.04f);
    keel.beam(driftwood, {0.55f * half, 0, 0}, {0.55f * half + 3, rng.between("stump", 9, 14), 1}, 0.32f);
    builder.feather({0, masthead, 0});
}

void buildHut(const WonderBuilder& builder) {
    const NamedRandom& rng = builder.rng;
    const float radius = rng.between("size", 2.6f, 3.3f);
    const auto [low, high] = builder.groundWithin({}, radius);
    const float eaves = high + 2.2f;
    // The round stone wall, then the conical thatch.
    builder.stand(PartMaterial::masonry, builder.stoneColour * 1.6f, {0, low - 0.5f, 0}, eaves, glm::vec2{radius})
        .round()
        .solid();
    const float peak = eaves + rng.between("roof", 2.6f, 3.8f);
    builder.stand(PartMaterial::thatch, {0.3f, 0.21f, 0.08f}, {0, eaves - 0.1f, 0}, peak, glm::vec2{radius + 0.7f})
        .round()
        .tapered(0.06f, 0.06f);
    builder.collider({0, eaves, 0}, eaves + 1.3f, glm::vec2{0.7f * radius});
    // The door, a lantern beside it, and two windows.
    const glm::vec3 door = builder.seated({radius, 0, 0});
    builder.stand(PartMaterial::planks, {0.05f, 0.16f, 0.2f}, door, door.y + 2, {0.06f, 0.55f});
    builder.add(PartMaterial::lantern, Colour{0.5f}, door + glm::vec3{0.12f, 1.8f, 0.85f}, glm::vec3{0.13f});
    // The 1.5 is the lamp's strength.
    builder.emit(Emitter::Kind::lamp, door + glm::vec3{0.4f, 1.8f, 0.85f}, {1.5f, 0});
    for (const float angle : {-1.0f, 1.0f})
        builder.moved({}, angle * wholeTurn / 4)
            .add(PartMaterial::pane, Colour{0.1f}, {radius, eaves - 0.9f, 0}, {0.04f, 0.35f, 0.4f});
    // The 2.5 is added to the smoke's usual scale of 1.
    builder.emit(Emitter::Kind::chimney, {0, peak, 0}, {2.5f, 0});

    // A tall pole, with strings of pennants to five pegs round it.
    const glm::vec3 pole = builder.seated({-3, 0, 6.5f});
    const glm::vec3 top = pole + upright * rng.between("pole", 12, 15);
    builder.stand(PartMaterial::plain, driftwood, pole - upright, top.y, {0.16f, 0.16f}).round().solid(Solidity::post);
    for (int i = 0; i < 5; ++i) {
        const glm::vec3 peg = builder.seated(pole + around(wholeTurn * shareOf(i, 5), 8));
        builder.stand(PartMaterial::plain, driftwood, peg - upright * 0.3f, peg.y + 2.4f, {0.05f, 0.05f});
        stringPennants(builder, top, peg + upright * 2.3f);
    }
    // The stone over which the feather floats.
    const glm::vec3 shrine = builder.seated({5, 0, -4});
    builder.boulder(shrine, {0.7f, 0.7f, 0.7f}).solid();
    builder.feather(shrine + upright * 0.4f);
}

/// The bridge runs along x, and its site's `radius` is half its span. The origin is at the mean height of its ends. A
/// part's `range` is the metres beyond which it is not drawn, so -1 hides it.
void buildRopeBridge(const WonderBuilder& builder) {
    const float half = builder.site->radius;
    const std::array ends{builder.seated({-half, 0, 0}), builder.seated({half, 0, 0})};
    const int planks = static_cast<int>(2 * half / 0.8f);
    const auto deck = [&](int plank) {
        const float share = shareOf(plank, planks);
        return glm::mix(ends[0], ends[1], share) + upright * (0.12f - terrain::bridgeSag(2 * half, share));
    };
    // The hand ropes are 1.1 m above the deck in the middle, and curve up to the gates at the ends.
    const auto rail = [&](int plank, float side) {
        const float outward = std::abs(2 * shareOf(plank, planks) - 1);
        return deck(plank) + glm::vec3{0, 1.1f + 4.5f * outward * outward * outward, 1.05f * side};
    };
    for (int i = 0; i < planks; ++i) {
        const glm::vec3 line = deck(i + 1) - deck(i);
        const PartBuilder plank = builder.moved(deck(i) + line / 2.0f, std::atan2(line.y, line.x), alongZ);
        const NamedRandom own = builder.rng.of(i);
        plank
            .add(PartMaterial::plain, driftwood * own.between("shade", 1.2f, 2),
                 {0, 0, own.between("shift", -0.08f, 0.08f)}, {0.35f, 0.05f, 1.1f})
            .solid(Solidity::deck)
            .range = 1200;
        for (const float side : {-1.0f, 1.0f}) {
            builder.beam(hemp, rail(i, side), rail(i + 1, side), 0.05f).range = 700;
            if (i % 2 == 0) builder.beam(hemp, deck(i) + alongZ * side, rail(i, side), 0.02f);
            // An invisible barrier along each side, except near the ends.
            if (i > 1 && i < planks - 2)
                plank.add(PartMaterial::plain, {}, {0, 0.55f, 1.15f * side}, {0.42f, 0.55f, 0.08f})
                    .solid(Solidity::post)
                    .range = -1;
        }
    }
    for (const int end : {0, planks}) {
        // A gate at each end: two red posts, a crossbar and a string of pennants.
        const glm::vec3 gate = deck(end) + upright * 7.0f;
        for (const float side : {-1.25f, 1.25f})
            builder
                .stand(PartMaterial::plain, {0.45f, 0.06f, 0.03f}, deck(end) + glm::vec3{0, -3, side}, gate.y + 0.6f,
                       {0.2f, 0.2f})
                .round()
                .solid(Solidity::post);
        builder.beam({0.45f, 0.06f, 0.03f}, gate - alongZ * 2.2f, gate + alongZ * 2.2f, 0.2f);
        stringPennants(builder, gate + alongZ * 1.2f, rail(end == 0 ? planks / 3 : planks - planks / 3, 1) + upright);
    }
    builder.feather(deck(planks / 2));
}

}  // namespace ridgeline::models
