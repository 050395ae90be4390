// Hot springs and geysers, with their terraces of sinter, the pale mineral crust that hot water deposits.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. feather(floor) puts its collectable feather over `floor`.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   collider(foot, top, half, use)                   an upright cylinder that is solid and is not drawn
//   groundWithin(place, radius)                      the lowest and the highest ground, as a pair
//   around(radians, radius)                          a horizontal offset, at an angle from x toward z
//   shareOf(index, count)                            index / count
//   between(name, low, high)                         a random number, fixed by the name and not by the order of calls
//   of(index)                                        a separate set of random numbers for each index
// emit(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
#include "models/wonders/wonder_builder.hpp"
#include "models/wonders/wonder_models.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour sinter{0.6f, 0.54f, 0.42f};
constexpr Colour ochre{0.5f, 0.24f, 0.06f};

/// A round terrace, from below the ground up to `top`.
Part& terrace(const WonderBuilder& builder, glm::vec3 top, float radius, Colour colour) {
    const float half = (top.y - builder.groundWithin(top, radius).first + 0.8f) / 2;
    Part& part = builder.ball(PartMaterial::sandstone, colour, top - upright * half, {radius, half, radius}, 0.3f);
    part.shape = PartShape::lump;
    part.snowy = false;
    return part;
}

}  // namespace

void buildSprings(const WonderBuilder& builder) {
    const int count = builder.rng.whole("pools", 7, 10);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.of(i);
        const float radius = i == 0 ? 5.5f : own.between("size", 3.2f, 4.8f);
        // The pools lie on a sunflower spiral: 2.39996 is the golden angle.
        glm::vec3 water = around(2.39996f * static_cast<float>(i), 4.7f * std::sqrt(static_cast<float>(i)));
        water.y = builder.groundWithin(water, radius).second + 0.42f + 0.06f * static_cast<float>(count - i);
        // The mound under the pool, which flares toward its foot and is stained by the overflow.
        terrace(builder, water - upright * 0.25f, 1.35f * radius,
                glm::mix(sinter, ochre, own.between("stain", 0.1f, 0.6f)))
            .tapered(0.7f, 0.7f)
            .roundness = 0.6f;
        builder.collider(water - upright * 9.0f, water.y - 0.4f, glm::vec2{radius});
        // The water, then a rim of crust round it.
        builder.ball(PartMaterial::pool, {0.12f, 0.36f, 0.36f}, water - upright * 0.1f,
                     {0.92f * radius, 0.1f, 0.92f * radius}, 0.1f);
        constexpr int lips = 12;
        for (int lip = 0; lip < lips; ++lip) {
            const float angle = wholeTurn * shareOf(lip, lips);
            const NamedRandom crust = own.of(lip);
            Part& rim = builder
                            .moved(water + around(angle, crust.between("out", 0.82f, 1) * radius) - upright * 0.55f,
                                   crust.between("turn", -0.4f, 0.4f) - angle)
                            .ball(PartMaterial::sandstone, glm::mix(sinter, ochre, crust.between("stain", 0, 0.5f)), {},
                                  {crust.between("width", 0.7f, 1.3f), 0.68f, 0.42f * radius}, 0.85f);
            rim.snowy = false;
        }
        // The size is the steam's width and height, in metres.
        builder.emit(Emitter::Kind::steam, water, {0.7f * radius, i == 0 ? 38 : 16});
        // The middle pool is the largest, and holds the wonder's collectable feather.
        if (i == 0) builder.feather(water);
    }
}

void buildGeyser(const WonderBuilder& builder) {
    const int tiers = builder.rng.whole("tiers", 6, 8);
    glm::vec3 vent{0, builder.groundWithin({}, 9).second, 0};
    // A mound of terraces, which grow narrower and paler toward the vent.
    for (int i = 0; i < tiers; ++i) {
        const NamedRandom own = builder.rng.of(i);
        const float share = shareOf(i, tiers - 1);
        vent.y += 0.34f;
        const glm::vec3 top = vent + around(own.between("way", 0, wholeTurn), 1 - share);
        const float radius = glm::mix(11.0f, 2.4f, std::sqrt(share));
        terrace(builder, top, radius, glm::mix(ochre, sinter, share) * own.between("shade", 0.85f, 1.1f));
        builder.collider(top - upright * 9.0f, top.y, glm::vec2{0.95f * radius});
    }
    builder.ball(PartMaterial::pool, {0.04f, 0.2f, 0.3f}, vent, {1.3f, 0.14f, 1.3f}, 0.1f);
    // The steam's size is its width and height in metres. The jet uses only the height.
    builder.emit(Emitter::Kind::steam, vent, {2.2f, 30});
    builder.emit(Emitter::Kind::geyser, vent, {1, geyserHeight});
    // The wonder's collectable feather hangs at the top of the jet.
    builder.feather(vent + upright * geyserHeight);
}

}  // namespace ridgeline::models
