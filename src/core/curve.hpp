// A smooth curve through points.
#pragma once

#include <span>
#include <vector>

#include "core/assert.hpp"
#include "core/vector.hpp"

namespace ridgeline {

/// Hermite's cubic from `points[index]` to the next, at `t` from 0 to 1. Its tangents are as long as the chord, so
/// that uneven points make no loop.
inline Vector alongCurve(std::span<const Vector> points, std::size_t index, double t) {
    const Vector chord = points[index + 1] - points[index];
    const auto tangentAt = [&](std::size_t i) {
        const Vector in = i > 0 ? (points[i] - points[i - 1]).unit() : Vector{};
        const Vector out = i + 1 < points.size() ? (points[i + 1] - points[i]).unit() : Vector{};
        return (in + out).unit() * chord.length();
    };
    return points[index] + chord * (t * t * (3 - 2 * t)) +
           (tangentAt(index) * (1 - t) - tangentAt(index + 1) * t) * (t * (1 - t));
}

/// Samples that curve through all of `points`, in pieces of about `step` metres or less.
inline std::vector<Vector> curveThrough(std::span<const Vector> points, double step) {
    RIDGELINE_ASSERT(!points.empty() && step > 0);
    std::vector<Vector> curve;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const int pieces = static_cast<int>((points[i + 1] - points[i]).length() / step) + 1;
        for (int piece = 0; piece < pieces; ++piece) curve.push_back(alongCurve(points, i, 1.0 * piece / pieces));
    }
    curve.push_back(points.back());
    return curve;
}

}  // namespace ridgeline
