// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   round()                                          makes a box an eight-sided prism
//   around(radians, radius)                          a horizontal offset, at an angle from x toward z
//   shareOf(index, count)                            index / count
//   scatter(index, step)                             evenly spread from 0 to 1; each irrational step is a new sequence
//   phase(period, offset)                            rises from 0 to 1 every `period` seconds
//
// A particle is {place, radius, colour, cover, stretch}: a cover of 0 adds light, and stretch is height over width.
#include "models/wonders/shrine.hpp"

#include <algorithm>

#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour shrineGold{1.0f, 0.55f, 0.1f};

/// Adds sky lanterns that rise round the shrine and drift downwind. `seconds` is the time since the fire was lit.
void releaseLanterns(SceneryFrame& frame, glm::vec3 hearth, float seconds) {
    constexpr int lanterns = 260;
    constexpr float life = 70;
    for (int i = 0; i < lanterns; ++i) {
        const float since = seconds - 14 * scatter(i, 0.618034f) * static_cast<float>(1 + i % 4);
        if (since < 0) continue;
        const float age = std::fmod(since, life);
        const float out = 6 + 170 * scatter(i, 0.56984f) * scatter(i, 0.56984f);
        const glm::vec3 place = hearth + around(wholeTurn * scatter(i, 0.754878f), out) +
                                upright * (2.2f * age - 0.35f * out - 8) + frame.moment().downwind * age;
        frame.particles.push_back(
            {place, 0.45f + 0.006f * out, shrineGold * (5 * std::min({age, 1.0f, (life - age) / 10})), 0, 1.35f});
    }
}

}  // namespace

/// The shrine's parts, measured from `foot`. A solid post stops the character, but not the camera.
Piece shrinePiece(const glm::dvec3& foot) {
    constexpr Colour basalt{0.11f, 0.11f, 0.125f};
    Piece piece{.origin = foot};
    const PartBuilder builder{piece.parts, /*hash=*/0};
    // The spire, with four glowing bands.
    builder.stand(PartMaterial::masonry, basalt * 2.0f, {0, -14, 0}, spireHeight, {2.2f, 2.2f}).round().solid();
    for (int band = 1; band <= 4; ++band) {
        const float height = spireHeight * shareOf(band, 4) - 0.6f;
        builder.stand(PartMaterial::glow, shrineGold * 0.6f, {0, height, 0}, height + 0.14f, {2.23f, 2.23f}).round();
    }
    // The floating rock, the platform on it, and the bowl for the fire.
    builder.ball(PartMaterial::rock, basalt, shrineHearth - upright * 1.5f, {1.2f, 1.5f, 1.2f}, 0.3f)
        .tapered(2.5f, 2.5f)
        .shape = PartShape::lump;
    builder.stand(PartMaterial::masonry, basalt * 2.0f, shrineHearth - upright * 0.5f, shrineHearth.y, {3, 3})
        .round()
        .solid(Solidity::post);
    builder.stand(PartMaterial::plain, shrineGold * 0.5f, shrineHearth, shrineHearth.y + 0.35f, {0.6f, 0.6f})
        .round()
        .tapered(1.7f, 1.7f);
    piece.seal();
    return piece;
}

void drawShrine(SceneryFrame& frame, const ShrineView& shrine) {
    const float distance = frame.distanceTo(shrine.foot);
    const glm::vec3 hearth = frame.localOf(shrine.foot) + shrineHearth;
    frame.add(shrinePiece(shrine.foot), /*size=*/1, /*seen=*/true, /*signals=*/{});
    if (shrine.burning) {
        frame.fire(hearth + upright * 0.3f, /*random=*/0, 0.7f + distance * 0.002f, distance);
        if (distance < 2000) releaseLanterns(frame, hearth, static_cast<float>(*shrine.burning));
        return;
    }
    // Until it is lit, a star marks it from afar: a disc, a vertical streak and a horizontal one.
    if (distance > 150) {
        const glm::vec3 star = hearth + upright * (distance * 0.016f);
        const Colour light =
            Colour{4, 5, 7} * ((1 + distance / 5000) * (1 + 0.3f * std::sin(wholeTurn * frame.phase(2.5f, 0))));
        frame.particles.push_back({star, distance * 0.007f, light, 0});
        frame.particles.push_back({star, distance * 0.002f, light, 0, 14});
        frame.particles.push_back({star, distance * 0.02f, light, 0, 0.1f});
    }
    // A lamp for each of the journey's beacons circles the hearth. As many are gold as have been lit.
    for (int i = 0; distance < 400 && i < shrine.beacons; ++i) {
        const glm::vec3 place =
            hearth + around(wholeTurn * (shareOf(i, shrine.beacons) + frame.phase(30, 0)), 4.2f) + upright;
        frame.glow(place, /*radius=*/0.7f, i < shrine.lit ? shrineGold * 3.0f : Colour{0.1f, 0.16f, 0.3f});
    }
}

}  // namespace ridgeline::models
