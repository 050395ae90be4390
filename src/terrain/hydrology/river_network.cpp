#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {

Segment segmentOf(Vector from, Vector to, float height, float endHeight, float reach) {
    const auto snapped = [](Vector place) {
        return Vector{std::floor(place.x * 16), std::floor(place.z * 16)} * (1.0 / 16);
    };
    const Vector start = snapped(from);
    const Vector end = snapped(to);
    const auto dx = static_cast<float>(end.x - start.x);
    const auto dz = static_cast<float>(end.z - start.z);
    return {start,  dx,
            dz,     1 / (dx * dx + dz * dz + 1e-6f),
            height, height - endHeight,
            reach,  Box::around(start).joined(Box::around(end)).grown(double{reach} * 1.001)};
}

float riverReach(float halfWidth, double spacing) { return halfWidth * 1.7f + 14 + 0.3f * static_cast<float>(spacing); }

float speedAlong(const Segment& segment) {
    return std::min(0.5f + 6.5f * std::sqrt(segment.fall * std::sqrt(segment.perSquareLength)), 5.5f);
}

}  // namespace ridgeline::terrain
