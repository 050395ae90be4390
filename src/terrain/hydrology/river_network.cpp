// Builds the straight segments that valleys and rivers are made of, and gives a river its influence and its current.
#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {

Segment segmentOf(Vector from, Vector to, float height, float endHeight, float influence) {
    const auto snapped = [](Vector place) {
        return Vector{std::floor(place.x * 16), std::floor(place.z * 16)} * (1.0 / 16);
    };
    const Vector start = snapped(from);
    const Vector end = snapped(to);
    const auto dx = static_cast<float>(end.x - start.x);
    const auto dz = static_cast<float>(end.z - start.z);
    constexpr double roundingAllowance = 1.001;
    return {.start = start,
            .dx = dx,
            .dz = dz,
            .inverseSquareLength = 1 / (dx * dx + dz * dz + 1e-6f),
            .height = height,
            .fall = height - endHeight,
            .influence = influence,
            .bounds = Box::around(start).joined(Box::around(end)).grown(double{influence} * roundingAllowance)};
}

float riverInfluence(float halfWidth, double spacing) {
    constexpr float halfWidths = 1.7f;
    constexpr float bankMetres = 14;
    constexpr float nodeSpacings = 0.3f;
    return halfWidth * halfWidths + bankMetres + nodeSpacings * static_cast<float>(spacing);
}

float speedAlong(const Segment& segment) {
    // As in Chezy's formula, the current grows with the square root of the slope.
    constexpr float slowest = 0.5f;  // Metres a second, like the next two.
    constexpr float fastest = 5.5f;
    constexpr float perRootOfSlope = 6.5f;
    const float slope = segment.fall * std::sqrt(segment.inverseSquareLength);
    return std::min(slowest + perRootOfSlope * std::sqrt(slope), fastest);
}

}  // namespace ridgeline::terrain
