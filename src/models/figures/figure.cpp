// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   beam(colour, from, to, halfWidth)                a square bar
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   phase(period, offset)                            rises from 0 to 1 every `period` seconds
#include "models/figures/figure.hpp"

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "models/figures/character_model.hpp"
#include "models/figures/figure_builders.hpp"

namespace ridgeline::models {
namespace {

/// Builds a body, and a tail fin that beats once a stride.
void buildFish(const PartBuilder& builder, const Figure& figure) {
    const Colour scales = NamedRandom{figure.hash}.among(
        "scales", std::array<Colour, 3>{{{0.5f, 0.55f, 0.6f}, {0.75f, 0.25f, 0.05f}, {0.3f, 0.33f, 0.16f}}});
    builder.ball(PartMaterial::plain, scales, {}, {0.07f, 0.12f, 0.36f});
    builder.moved({0, 0, 0.28f}, 0.5f * std::sin(wholeTurn * figure.strides))
        .moved({}, wholeTurn / 4, alongX)
        .stand(PartMaterial::plain, scales * 0.7f, {}, 0.22f, {0.012f, 0.03f})
        .tapered(1, 4.5f);
}

/// Builds a gently rolling boat, a seated fisher and a fishing rod.
void buildFishingBoat(const PartBuilder& builder, const Figure& figure, bool detail, float idlePhase) {
    constexpr std::array<Colour, 4> paints{
        {{0.5f, 0.06f, 0.03f}, {0.04f, 0.14f, 0.4f}, {0.06f, 0.25f, 0.1f}, {0.6f, 0.4f, 0.05f}}};
    const NamedRandom rng{figure.hash};
    const PartBuilder rolling = builder.moved({}, 0.05f * std::sin(wholeTurn * idlePhase), alongZ);
    // The arguments are a scale, the boom's angle in radians, and the colours of the hull and the sail.
    buildBoat(rolling, 1.8f, 0.5f, rng.among("paint", paints),
              rng.chance("tan", 0.4f) ? Colour{0.5f, 0.15f, 0.05f} : Colour{0.85f, 0.8f, 0.68f});
    Figure fisher = figure;
    fisher.pace = 0;
    fisher.rest = 1;
    buildVillager(rolling.moved({0, 0.3f, 0.9f}), fisher, detail, idlePhase);
    rolling.beam({0.2f, 0.12f, 0.05f}, {-0.4f, 0.8f, 0.7f}, {-3, 2.2f, 0.4f}, 0.015f);
}

}  // namespace

float rangeOf(FigureKind kind) {
    if (kind == FigureKind::boat) return 460;
    return kind == FigureKind::fish ? 70 : 330;
}

void drawFigure(SceneryFrame& frame, const Figure& figure) {
    RIDGELINE_ASSERT(figure.size >= 0);
    const float distance = frame.distanceTo(figure.place);
    // The moment's `detail` is the quality setting's factor on how far things are drawn.
    const float range = rangeOf(figure.kind) * std::sqrt(std::min(frame.moment().detail, 1.0f));
    // The figure shrinks to nothing over the last 15% of its range, so that it does not pop out of view.
    const float size = figure.size * glm::smoothstep(range, 0.85f * range, distance);
    if (size < 0.02f) return;
    const std::size_t first = frame.parts.size();
    const PartBuilder builder =
        PartBuilder{frame.parts, /*hash=*/0}.moved({}, -glm::radians(figure.heading)).moved({}, figure.pitch, alongX);
    const bool detail = distance < 70 * frame.moment().detail;
    // Part of the figure's hash, as a number from 0 to 1, puts it out of step with the others.
    const float idlePhase = frame.phase(3.1f, unitFloat(figure.hash, 3));
    switch (figure.kind) {
    case FigureKind::villager: buildVillager(builder, figure, detail, idlePhase); break;
    case FigureKind::fish: buildFish(builder, figure); break;
    case FigureKind::boat: buildFishingBoat(builder, figure, detail, idlePhase); break;
    default: buildQuadruped(builder, figure, detail, idlePhase);
    }
    // The parts were built at unit scale about the origin. Scale them and move them into place.
    for (Part& part : std::span{frame.parts}.subspan(first)) {
        part.middle = frame.localOf(figure.place) + part.middle * size;
        part.half *= size;
        // `random` shifts a part's pattern, so a fixed one keeps it still. A restless part moves by itself.
        part.random = unitFloat(figure.hash);
        part.restless = true;
    }
}

}  // namespace ridgeline::models
