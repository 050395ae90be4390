// Hot springs and geysers, with their terraces of sinter, the pale mineral crust that hot water deposits.
//
// A wonder is a rare landmark. Its builder's origin is at its middle, on the ground or on water if that is higher, and
// +x is the way that it faces, mostly downhill. Each has one feather for the player to collect.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   addCollider(...)                   an upright cylinder that is solid and is not drawn
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
// addEmitter(kind, place, size) adds a light or an effect; Emitter, in part.hpp, says what `size` means for each kind.
#include "core/bearing.hpp"
#include "models/wonders/wonder_builder.hpp"
#include "models/wonders/wonder_models.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour sinter{0.6f, 0.54f, 0.42f};
constexpr Colour ochre{0.5f, 0.24f, 0.06f};

/// A round terrace, from below the ground up to `top`.
Part& addTerrace(const WonderBuilder& builder, glm::vec3 top, float radius, Colour colour) {
    const float half = (top.y - builder.groundRangeWithin(top, radius).lowest + 0.8f) / 2;
    Part& part = builder.addEllipsoid(PartMaterial::sandstone, colour, top - upright * half, {radius, half, radius},
                                      /*roundness=*/0.3f);
    part.shape = PartShape::lump;
    part.snowy = false;
    return part;
}

}  // namespace

void buildSprings(const WonderBuilder& builder) {
    const int count = builder.rng.intBetween("pools", 7, 10);
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = builder.rng.forIndex(i);
        const float radius = i == 0 ? 5.5f : own.between("size", 3.2f, 4.8f);
        // The pools lie on a sunflower spiral.
        glm::vec3 water =
            horizontalOffset(goldenRadians * static_cast<float>(i), /*radius=*/4.7f * std::sqrt(static_cast<float>(i)));
        water.y = builder.groundRangeWithin(water, radius).highest + 0.42f + 0.06f * static_cast<float>(count - i);
        // The mound under the pool, which flares toward its foot and is stained by the overflow.
        addTerrace(builder, water - upright * 0.25f, 1.35f * radius,
                   glm::mix(sinter, ochre, own.between("stain", 0.1f, 0.6f)))
            .tapered(0.7f, 0.7f)
            .roundness = 0.6f;
        builder.addCollider(/*foot=*/water - upright * 9.0f, /*topY=*/water.y - 0.4f, glm::vec2{radius});
        // The water, then a rim of crust round it.
        builder.addEllipsoid(PartMaterial::pool, /*colour=*/{0.12f, 0.36f, 0.36f}, /*middle=*/water - upright * 0.1f,
                             /*halfSize=*/{0.92f * radius, 0.1f, 0.92f * radius}, /*roundness=*/0.1f);
        constexpr int lips = 12;
        for (int lip = 0; lip < lips; ++lip) {
            const float angle = wholeTurn * fractionOf(lip, lips);
            const NamedRandom crust = own.forIndex(lip);
            Part& rim =
                builder
                    .childFrame(water + horizontalOffset(angle, /*radius=*/crust.between("out", 0.82f, 1) * radius) -
                                    upright * 0.55f,
                                /*radians=*/crust.between("turn", -0.4f, 0.4f) - angle)
                    .addEllipsoid(PartMaterial::sandstone, glm::mix(sinter, ochre, crust.between("stain", 0, 0.5f)),
                                  /*middle=*/{},
                                  /*halfSize=*/{crust.between("width", 0.7f, 1.3f), 0.68f, 0.42f * radius},
                                  /*roundness=*/0.85f);
            rim.snowy = false;
        }
        // The size is the steam's width and height, in metres.
        builder.addEmitter(Emitter::Kind::steam, water, /*size=*/{0.7f * radius, i == 0 ? 38 : 16});
        // The middle pool is the largest, and holds the wonder's collectable feather.
        if (i == 0) builder.placeFeatherOver(water);
    }
}

void buildGeyser(const WonderBuilder& builder) {
    const int tiers = builder.rng.intBetween("tiers", 6, 8);
    glm::vec3 vent{0, builder.groundRangeWithin({}, /*radius=*/9).highest, 0};
    // A mound of terraces, which grow narrower and paler toward the vent.
    for (int i = 0; i < tiers; ++i) {
        const NamedRandom own = builder.rng.forIndex(i);
        const float share = fractionOf(i, tiers - 1);
        vent.y += 0.34f;
        const glm::vec3 top =
            vent + horizontalOffset(/*radians=*/own.between("way", 0, wholeTurn), /*radius=*/1 - share);
        const float radius = glm::mix(11.0f, 2.4f, std::sqrt(share));
        addTerrace(builder, top, radius, glm::mix(ochre, sinter, share) * own.between("shade", 0.85f, 1.1f));
        builder.addCollider(/*foot=*/top - upright * 9.0f, top.y, /*halfSize=*/glm::vec2{0.95f * radius});
    }
    builder.addEllipsoid(PartMaterial::pool, /*colour=*/{0.04f, 0.2f, 0.3f}, vent, /*halfSize=*/{1.3f, 0.14f, 1.3f},
                         /*roundness=*/0.1f);
    // The steam's size is its width and height in metres. The jet uses only the height.
    builder.addEmitter(Emitter::Kind::steam, vent, /*size=*/{2.2f, 30});
    builder.addEmitter(Emitter::Kind::geyser, vent, /*size=*/{1, geyserHeight});
    // The wonder's collectable feather hangs at the top of the jet.
    builder.placeFeatherOver(vent + upright * geyserHeight);
}

}  // namespace ridgeline::models
