#include "models/figures/trail_model.hpp"

namespace ridgeline::models {

void drawTrail(SceneryFrame& frame, const Trail& trail) {
    constexpr float minLiftMetres = 0.12f;
    constexpr float liftPerMetreAway = 0.004f;
    constexpr double gapThreshold = 1.01;  // A longer step than this many strides is a gap.
    constexpr float farthest = 40'000;     // Metres.
    const PartBuilder builder{frame.parts, /*hash=*/0};
    // Far ground is drawn coarsely, and would hide a line that lay exactly on it.
    const auto lifted = [&](const glm::dvec3& point) {
        return frame.localOf(point) + upright * (minLiftMetres + liftPerMetreAway * frame.distanceTo(point));
    };
    const std::vector<glm::dvec3>& points = trail.points;
    for (std::size_t from = 0; from + 1 < points.size();) {
        const float distance = frame.distanceTo(points[from]);
        // Far away, points are skipped, so that a segment is about 1.5% as long as its distance from the eye.
        const auto skipped = static_cast<std::size_t>(double{distance} * 0.015 / trail.stride);
        const std::size_t to = std::min(from + 1 + skipped, points.size() - 1);
        const glm::dvec3 line = points[to] - points[from];
        if (distance < farthest &&
            std::hypot(line.x, line.z) < gapThreshold * trail.stride * static_cast<double>(to - from))
            builder
                .addBeam(trail.colour, lifted(points[from]), lifted(points[to]),
                         /*halfWidth=*/0.06f + 0.0013f * distance)
                .material = PartMaterial::glow;
        from = to;
    }
    for (const glm::dvec3& post : trail.posts) {
        const float size = std::max(1.0f, 0.008f * frame.distanceTo(post));
        builder
            .addBeam(trail.colour, frame.localOf(post), frame.localOf(post) + upright * (3 * size),
                     /*halfWidth=*/0.08f * size)
            .material = PartMaterial::glow;
    }
}

}  // namespace ridgeline::models
