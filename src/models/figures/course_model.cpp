// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
#include "models/figures/course_model.hpp"

#include "models/figures/character_model.hpp"

namespace ridgeline::models {
namespace {

/// Returns a builder at the ring's middle, whose -z is the ring's direction, levelled.
PartBuilder facingAlong(SceneryFrame& frame, const Ring& ring) {
    return PartBuilder{frame.parts, /*hash=*/0}.childFrame(frame.localOf(ring.middle),
                                                           static_cast<float>(std::atan2(-ring.way.x, -ring.way.z)));
}

/// Draws the windsock that marks the start of a course: a pole, and five swaying bands that point downwind.
/// `summit` is in the world.
void drawWindsock(SceneryFrame& frame, const glm::dvec3& summit) {
    const glm::vec3 wind = frame.moment().downwind;
    const PartBuilder pole = PartBuilder{frame.parts, /*hash=*/0}.childFrame(
        frame.localOf(summit) + glm::vec3{0.5f, 0, 0.5f}, std::atan2(wind.x, wind.z));
    pole.addUprightBox(PartMaterial::plain, Colour{0.7f}, /*foot=*/{0, -1, 0}, /*topY=*/9, /*halfSize=*/{0.06f, 0.06f})
        .octagonal();
    PartBuilder sock = pole.childFrame({0, 8.5f, 0}, /*radians=*/wholeTurn / 4, alongX);
    for (int i = 0; i < 5; ++i) {
        const auto along = static_cast<float>(i);
        Part& band = sock.addUprightBox(PartMaterial::cloth, i % 2 == 0 ? Colour{0.9f, 0.25f, 0.02f} : Colour{0.85f},
                                        /*foot=*/{}, /*topY=*/0.85f,
                                        /*halfSize=*/glm::vec2{0.55f - 0.08f * along});
        band.octagonal().tapered(0.84f, 0.84f).isSelfAnimated = true;
        sock = sock.childFrame({0, 0.8f, 0},
                               /*radians=*/0.14f *
                                   std::sin(wholeTurn * frame.phase(/*periodSeconds=*/1.3f, /*offset=*/-0.2f * along)),
                               alongZ)
                   .childFrame({}, /*radians=*/0.08f, alongX);
    }
}

/// Draws a ring as glowing boxes. Beyond about 140 m they thicken with distance, so that the ring stays visible.
/// `thickness` is a factor on their width.
void drawRing(SceneryFrame& frame, const Ring& ring, Colour colour, float thickness) {
    constexpr int pieces = 20;
    const PartBuilder builder = facingAlong(frame, ring);
    const float half = thickness * std::max(0.3f, frame.distanceTo(ring.middle) * 0.0022f);
    for (int i = 0; i < pieces; ++i) {
        builder.childFrame({}, wholeTurn * static_cast<float>(i) / pieces, alongZ)
            .addBox(PartMaterial::glow, colour, /*middle=*/{0, ringRadius, 0},
                    /*halfSize=*/{(ringRadius + half) * 0.16f, half, half});
    }
}

}  // namespace

void drawCourse(SceneryFrame& frame, const CourseView& course) {
    for (const glm::dvec3& summit : course.flags) drawWindsock(frame, summit);
    // Up to four rings are shown. The finish is green, the next is orange, and the others are grey. The next one
    // pulses.
    for (std::size_t i = 0; i < std::min<std::size_t>(course.rings.size(), 4); ++i) {
        const Colour colour = i + 1 == course.rings.size()
                                  ? Colour{0.1f, 0.9f, 0.3f}
                                  : (i == 0 ? Colour{1, 0.5f, 0.04f} : Colour{0.5f, 0.6f, 0.7f});
        drawRing(frame, course.rings[i], colour,
                 /*thickness=*/i == 0
                     ? 1.5f + 0.3f * std::sin(wholeTurn * frame.phase(/*periodSeconds=*/0.9f, /*offset=*/0))
                     : 0.7f);
    }
    // The ghost is hidden when close, where it would fill the picture.
    constexpr float ghostHiddenWithinMetres = 13;
    if (!course.ghost || frame.distanceTo(course.ghost->middle) < ghostHiddenWithinMetres) return;
    const std::size_t first = frame.parts.size();
    const PartBuilder ghost = facingAlong(frame, *course.ghost);
    ghost.addEllipsoid(PartMaterial::plain, /*colour=*/{}, /*middle=*/{0, 0.8f, 0},
                       /*halfSize=*/{trunkRadius, 0.8f, trunkRadius}, /*roundness=*/0.7f);
    // The ghost, a replay of the best run, flies a fully open paraglider.
    buildWing(ghost, /*spread=*/1, /*ripplePhase=*/frame.phase(/*periodSeconds=*/0.7f, /*offset=*/0));
    for (Part& part : std::span{frame.parts}.subspan(first)) {
        part.material = PartMaterial::glow;
        part.colour = {0.2f, 0.42f, 0.6f};
        part.isSelfAnimated = true;
    }
}

}  // namespace ridgeline::models
