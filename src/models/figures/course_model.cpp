// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)              a box
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   round()                                          makes a box an eight-sided prism
//   phase(period, offset)                            rises from 0 to 1 every `period` seconds
#include "models/figures/course_model.hpp"

#include "models/figures/character_model.hpp"

namespace ridgeline::models {
namespace {

/// Returns a builder at the ring's middle, whose -z is the ring's direction, levelled.
PartBuilder facingAlong(SceneryFrame& frame, const Ring& ring) {
    return PartBuilder{frame.parts, /*hash=*/0}.moved(frame.localOf(ring.middle),
                                                      static_cast<float>(std::atan2(-ring.way.x, -ring.way.z)));
}

/// Draws the windsock that marks the start of a course: a pole, and five swaying bands that point downwind.
/// `summit` is in the world. A restless part is one that moves by itself.
void drawFlag(SceneryFrame& frame, const glm::dvec3& summit) {
    const glm::vec3 wind = frame.moment().downwind;
    const PartBuilder pole = PartBuilder{frame.parts, /*hash=*/0}.moved(
        frame.localOf(summit) + glm::vec3{0.5f, 0, 0.5f}, std::atan2(wind.x, wind.z));
    pole.stand(PartMaterial::plain, Colour{0.7f}, {0, -1, 0}, 9, {0.06f, 0.06f}).round();
    PartBuilder sock = pole.moved({0, 8.5f, 0}, wholeTurn / 4, alongX);
    for (int i = 0; i < 5; ++i) {
        const auto along = static_cast<float>(i);
        Part& band = sock.stand(PartMaterial::cloth, i % 2 == 0 ? Colour{0.9f, 0.25f, 0.02f} : Colour{0.85f}, {}, 0.85f,
                                glm::vec2{0.55f - 0.08f * along});
        band.round().tapered(0.84f, 0.84f).restless = true;
        sock = sock.moved({0, 0.8f, 0}, 0.14f * std::sin(wholeTurn * frame.phase(1.3f, -0.2f * along)), alongZ)
                   .moved({}, 0.08f, alongX);
    }
}

/// Draws a ring as glowing boxes. Beyond about 140 m they thicken with distance, so that the ring stays visible.
/// `thickness` is a factor on their width.
void drawRing(SceneryFrame& frame, const Ring& ring, Colour colour, float thickness) {
    constexpr int pieces = 20;
    const PartBuilder builder = facingAlong(frame, ring);
    const float half = thickness * std::max(0.3f, frame.distanceTo(ring.middle) * 0.0022f);
    for (int i = 0; i < pieces; ++i) {
        builder.moved({}, wholeTurn * static_cast<float>(i) / pieces, alongZ)
            .add(PartMaterial::glow, colour, {0, ringRadius, 0}, {(ringRadius + half) * 0.16f, half, half});
    }
}

}  // namespace

void drawCourse(SceneryFrame& frame, const CourseView& course) {
    for (const glm::dvec3& summit : course.flags) drawFlag(frame, summit);
    // Up to four rings are shown. The finish is green, the next is orange, and the others are grey. The next one
    // pulses.
    for (std::size_t i = 0; i < std::min<std::size_t>(course.rings.size(), 4); ++i) {
        const Colour colour = i + 1 == course.rings.size()
                                  ? Colour{0.1f, 0.9f, 0.3f}
                                  : (i == 0 ? Colour{1, 0.5f, 0.04f} : Colour{0.5f, 0.6f, 0.7f});
        drawRing(frame, course.rings[i], colour,
                 i == 0 ? 1.5f + 0.3f * std::sin(wholeTurn * frame.phase(0.9f, 0)) : 0.7f);
    }
    // The ghost is hidden when close, where it would fill the picture.
    if (!course.ghost || frame.distanceTo(course.ghost->middle) < 13) return;
    const std::size_t first = frame.parts.size();
    const PartBuilder ghost = facingAlong(frame, *course.ghost);
    ghost.ball(PartMaterial::plain, {}, {0, 0.8f, 0}, {trunkRadius, 0.8f, trunkRadius}, 0.7f);
    // The ghost, a replay of the best run, flies a fully open paraglider. The last argument ripples its cloth.
    buildWing(ghost, 1, frame.phase(0.7f, 0));
    for (Part& part : std::span{frame.parts}.subspan(first)) {
        part.material = PartMaterial::glow;
        part.colour = {0.2f, 0.42f, 0.6f};
        part.restless = true;
    }
}

}  // namespace ridgeline::models
