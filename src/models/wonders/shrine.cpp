// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   tapered(x, z)                      scales a part's top, relative to its foot
//   horizontalOffset(radians, radius)  a horizontal offset, at an angle from x toward z
//
// A particle whose opacity is 0 adds light.
#include "models/wonders/shrine.hpp"

#include <algorithm>

#include "models/shared_shaders.hpp"
#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour shrineGold{1.0f, 0.55f, 0.1f};
constexpr float spireHeight = 15;  ///< Metres.

/// Adds sky lanterns that rise round the shrine and drift downwind. `seconds` is the time since the fire was lit.
void releaseLanterns(SceneryFrame& frame, glm::vec3 hearth, float seconds) {
    constexpr int lanterns = 260;
    constexpr float lifeSeconds = 70;
    for (int i = 0; i < lanterns; ++i) {
        const float sinceRelease = seconds - 14 * lowDiscrepancy(i, goldenRatioStep) * static_cast<float>(1 + i % 4);
        if (sinceRelease < 0) continue;
        const float age = std::fmod(sinceRelease, lifeSeconds);
        const float radialMetres = 6 + 170 * lowDiscrepancy(i, r2StepY) * lowDiscrepancy(i, r2StepY);
        const glm::vec3 place = hearth + horizontalOffset(wholeTurn * lowDiscrepancy(i, r2StepX), radialMetres) +
                                upright * (2.2f * age - 0.35f * radialMetres - 8) + frame.moment().downwind * age;
        frame.particles.push_back({.place = place,
                                   .radius = 0.45f + 0.006f * radialMetres,
                                   .colour = shrineGold * (5 * std::min({age, 1.0f, (lifeSeconds - age) / 10})),
                                   .opacity = 0,
                                   .heightOverWidth = 1.35f});
    }
}

/// Adds the lanterns that the villages have sent up, which fill the air all the way home. There is one in each cell of
/// a rising lattice, and only those near the eye are made.
void driftLanterns(SceneryFrame& frame, float seconds) {
    constexpr double cellMetres = 70;
    constexpr int cellsAcross = 13;
    constexpr float farthest = (cellsAcross - 2) * static_cast<float>(cellMetres) / 2;
    constexpr float lastSeconds = 900;
    const float brightness = std::min({seconds / 20, 1.0f, (lastSeconds - seconds) / 60});
    const glm::dvec3 risen{0, 1.5 * double{seconds}, 0};
    const glm::ivec3 first = glm::ivec3{glm::floor((frame.moment().eye - risen) / cellMetres)} - cellsAcross / 2;
    for (int i = 0; brightness > 0 && i < cellsAcross * cellsAcross * cellsAcross; ++i) {
        const glm::ivec3 cell = first + glm::ivec3{i, i / cellsAcross, i / (cellsAcross * cellsAcross)} % cellsAcross;
        const glm::vec4 random = hashed(cell);
        // They gather in clouds, with clear air between.
        if (random.w > hashed({cell.x >> 3, 0, cell.z >> 3}).x) continue;
        const glm::dvec3 place = (glm::dvec3{cell} + glm::dvec3{random}) * cellMetres + risen;
        const float nearness = 1 - frame.distanceTo(place) / farthest;
        if (nearness <= 0) continue;
        frame.particles.push_back({.place = frame.localOf(place),
                                   .radius = 1.5f,
                                   .colour = shrineGold * (5 * brightness * std::min(3 * nearness, 1.0f)),
                                   .opacity = 0,
                                   .heightOverWidth = 1.35f});
    }
}

}  // namespace

/// The shrine's parts, measured from `foot`. A solid post stops the character, but not the camera.
Piece shrinePiece(const glm::dvec3& foot) {
    constexpr Colour basalt{0.11f, 0.11f, 0.125f};
    Piece piece{.origin = foot};
    const PartBuilder builder{piece.parts, /*hash=*/0};
    // The spire, with four glowing bands.
    builder
        .addUprightBox(PartMaterial::masonry, basalt * 2.0f, /*foot=*/{0, -14, 0}, spireHeight,
                       /*halfSize=*/{2.2f, 2.2f})
        .octagonal()
        .solid();
    for (int band = 1; band <= 4; ++band) {
        const float height = spireHeight * fractionOf(band, 4) - 0.6f;
        builder
            .addUprightBox(PartMaterial::glow, shrineGold * 0.6f, /*foot=*/{0, height, 0}, /*topY=*/height + 0.14f,
                           /*halfSize=*/{2.23f, 2.23f})
            .octagonal();
    }
    // The plinth, and the bowl for the fire.
    builder
        .addUprightBox(PartMaterial::masonry, basalt * 2.0f, /*foot=*/shrineHearth - upright * 12.0f, shrineHearth.y,
                       /*halfSize=*/{1.4f, 1.4f})
        .octagonal()
        .solid(Solidity::post);
    builder
        .addUprightBox(PartMaterial::plain, shrineGold * 0.5f, shrineHearth, /*topY=*/shrineHearth.y + 0.35f,
                       /*halfSize=*/{0.6f, 0.6f})
        .octagonal()
        .tapered(1.7f, 1.7f);
    // The fire keeps people out.
    builder.addUprightBox(PartMaterial::plain, basalt, shrineHearth, shrineHearth.y + 3, /*halfSize=*/{1.3f, 1.3f})
        .octagonal()
        .solid(Solidity::post)
        .drawDistance = neverDrawn;
    piece.sortAndMeasure();
    return piece;
}

void drawShrine(SceneryFrame& frame, const ShrineView& shrine) {
    const float distance = frame.distanceTo(shrine.foot);
    const glm::vec3 hearth = frame.localOf(shrine.foot) + shrineHearth;
    frame.add(shrinePiece(shrine.foot), /*size=*/1, /*seen=*/true, /*signals=*/{});
    if (shrine.burning) {
        frame.fire(hearth + upright * 0.3f, /*random=*/0, /*size=*/2.0f + distance * 0.002f, distance);
        if (distance < 2000) releaseLanterns(frame, hearth, static_cast<float>(*shrine.burning));
        driftLanterns(frame, static_cast<float>(*shrine.burning));
        return;
    }
    // Until it is lit, a star marks it from afar: a disc, a vertical streak and a horizontal one.
    if (distance > 150) {
        const glm::vec3 star = hearth + upright * (spireHeight + distance * 0.016f);
        const Colour light =
            Colour{4, 5, 7} * ((1 + distance / 5000) *
                               (1 + 0.3f * std::sin(wholeTurn * frame.phase(/*periodSeconds=*/2.5f, /*offset=*/0))));
        frame.particles.push_back({.place = star, .radius = distance * 0.007f, .colour = light, .opacity = 0});
        frame.particles.push_back(
            {.place = star, .radius = distance * 0.002f, .colour = light, .opacity = 0, .heightOverWidth = 14});
        frame.particles.push_back(
            {.place = star, .radius = distance * 0.02f, .colour = light, .opacity = 0, .heightOverWidth = 0.1f});
    }
    // A lamp for each of the journey's beacons circles the hearth. As many are gold as have been lit.
    for (int i = 0; distance < 400 && i < shrine.beacons; ++i) {
        const glm::vec3 place =
            hearth +
            horizontalOffset(/*radians=*/wholeTurn *
                                 (fractionOf(i, shrine.beacons) + frame.phase(/*periodSeconds=*/30, /*offset=*/0)),
                             /*radius=*/2.6f) +
            upright * 2.5f;
        frame.glow(place, /*radius=*/0.7f, i < shrine.lit ? shrineGold * 3.0f : Colour{0.1f, 0.16f, 0.3f});
    }
}

}  // namespace ridgeline::models
