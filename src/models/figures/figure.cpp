// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
#include "models/figures/figure.hpp"

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "models/figures/character_model.hpp"
#include "models/figures/figure_builders.hpp"

namespace ridgeline::models {
namespace {

/// Builds a body, and a tail fin that beats once a stride.
void buildFish(const PartBuilder& builder, const Figure& figure) {
    const Colour scales = NamedRandom{figure.hash}.oneOf(
        "scales", std::array<Colour, 3>{{{0.5f, 0.55f, 0.6f}, {0.75f, 0.25f, 0.05f}, {0.3f, 0.33f, 0.16f}}});
    builder.addEllipsoid(PartMaterial::plain, scales, /*middle=*/{}, /*halfSize=*/{0.07f, 0.12f, 0.36f});
    builder.childFrame({0, 0, 0.28f}, /*radians=*/0.5f * std::sin(wholeTurn * figure.strides))
        .childFrame({}, /*radians=*/wholeTurn / 4, alongX)
        .addUprightBox(PartMaterial::plain, scales * 0.7f, /*foot=*/{}, /*topY=*/0.22f, /*halfSize=*/{0.012f, 0.03f})
        .tapered(1, 4.5f);
}

/// Builds a gently rolling boat, a seated fisher and a fishing rod.
void buildFishingBoat(const PartBuilder& builder, const Figure& figure, bool showsDetail, float idlePhase) {
    constexpr std::array<Colour, 4> paints{
        {{0.5f, 0.06f, 0.03f}, {0.04f, 0.14f, 0.4f}, {0.06f, 0.25f, 0.1f}, {0.6f, 0.4f, 0.05f}}};
    const NamedRandom rng{figure.hash};
    const PartBuilder rolling = builder.childFrame({}, /*radians=*/0.05f * std::sin(wholeTurn * idlePhase), alongZ);
    buildBoat(rolling, /*size=*/1.8f, /*boomRadians=*/0.5f, rng.oneOf("paint", paints),
              /*sail=*/rng.chance("tan", 0.4f) ? Colour{0.5f, 0.15f, 0.05f} : Colour{0.85f, 0.8f, 0.68f});
    Figure fisher = figure;
    fisher.speedFraction = 0;
    fisher.restAmount = 1;
    buildVillager(rolling.childFrame({0, 0.3f, 0.9f}), fisher, showsDetail, idlePhase);
    rolling.addBeam(/*colour=*/{0.2f, 0.12f, 0.05f}, {-0.4f, 0.8f, 0.7f}, {-3, 2.2f, 0.4f}, /*halfWidth=*/0.015f);
}

}  // namespace

float drawDistanceOf(FigureKind kind) {
    if (kind == FigureKind::boat) return 460;
    return kind == FigureKind::fish ? 70 : 330;
}

void drawFigure(SceneryFrame& frame, const Figure& figure) {
    RIDGELINE_ASSERT(figure.size >= 0);
    const float distance = frame.distanceTo(figure.place);
    // The moment's `detail` is the quality setting's factor on how far things are drawn.
    const float range = drawDistanceOf(figure.kind) * std::sqrt(std::min(frame.moment().detail, 1.0f));
    // The figure shrinks to nothing over the last 15% of its range, so that it does not pop out of view.
    const float size = figure.size * glm::smoothstep(range, 0.85f * range, distance);
    if (size < 0.02f) return;
    const std::size_t first = frame.parts.size();
    const PartBuilder builder = PartBuilder{frame.parts, /*hash=*/0}
                                    .childFrame({}, -glm::radians(figure.heading))
                                    .childFrame({}, figure.pitch, alongX);
    constexpr float detailMetres = 70;
    const bool showsDetail = distance < detailMetres * frame.moment().detail;
    // Part of the figure's hash, as a number from 0 to 1, puts it out of step with the others.
    const float idlePhase = frame.phase(/*periodSeconds=*/3.1f, /*offset=*/unitFloat(figure.hash, 3));
    switch (figure.kind) {
    case FigureKind::villager: buildVillager(builder, figure, showsDetail, idlePhase); break;
    case FigureKind::fish: buildFish(builder, figure); break;
    case FigureKind::boat: buildFishingBoat(builder, figure, showsDetail, idlePhase); break;
    default: buildQuadruped(builder, figure, showsDetail, idlePhase);
    }
    // The parts were built at unit scale about the origin. Scale them and move them into place.
    for (Part& part : std::span{frame.parts}.subspan(first)) {
        part.middle = frame.localOf(figure.place) + part.middle * size;
        part.halfSize *= size;
        // `random` shifts a part's pattern, so a fixed one keeps it still.
        part.random = unitFloat(figure.hash);
        part.isSelfAnimated = true;
    }
}

}  // namespace ridgeline::models
