// Points and rectangles on the ground plane.
#pragma once

#include <algorithm>
#include <cmath>

namespace ridgeline {

/// A place or a step, seen from above.
struct Vector {
    double x = 0;
    double z = 0;

    friend bool operator==(const Vector&, const Vector&) = default;
    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.z + b.z}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.z - b.z}; }
    friend Vector operator*(Vector a, double b) { return {a.x * b, a.z * b}; }
    [[nodiscard]] double dot(Vector other) const { return x * other.x + z * other.z; }
    [[nodiscard]] double length() const { return std::sqrt(x * x + z * z); }
    [[nodiscard]] Vector unit() const { return *this * (1 / (length() + 1e-9)); }
    /// A quarter turn to the right.
    [[nodiscard]] Vector perpendicular() const { return {-z, x}; }
};

/// The distance from `place` to the segment between `from` and `to`.
inline double distanceToSegment(Vector place, Vector from, Vector to) {
    const Vector line = to - from;
    return (place - from - line * std::clamp((place - from).dot(line) / (line.dot(line) + 1e-9), 0.0, 1.0)).length();
}

/// A rectangle at any angle.
struct Plot {
    Vector middle;
    Vector axis{1, 0};  ///< Along its length.
    float halfLength = 0;
    float halfWidth = 0;

    friend bool operator==(const Plot&, const Plot&) = default;

    /// `along` and `across` run from -1 to 1.
    [[nodiscard]] Vector at(double along, double across) const {
        return middle + axis * (along * double{halfLength}) + axis.perpendicular() * (across * double{halfWidth});
    }
    [[nodiscard]] Plot grown(float metres) const { return {middle, axis, halfLength + metres, halfWidth + metres}; }
    [[nodiscard]] double radius() const { return Vector{double{halfLength}, double{halfWidth}}.length(); }

    /// Metres from its edge; negative inside.
    [[nodiscard]] double distanceTo(Vector place) const {
        const double along = std::abs((place - middle).dot(axis)) - double{halfLength};
        const double across = std::abs((place - middle).dot(axis.perpendicular())) - double{halfWidth};
        return along > 0 && across > 0 ? Vector{along, across}.length() : std::max(along, across);
    }

    /// The separating axis test: the widest gap along any axis of either plot. It is negative only if they overlap.
    [[nodiscard]] double gapTo(const Plot& other) const {
        double gap = -1e9;
        for (const Vector direction : {axis, axis.perpendicular(), other.axis, other.axis.perpendicular()}) {
            const double betweenMiddles = std::abs((other.middle - middle).dot(direction));
            gap = std::max(gap, betweenMiddles - reachAlong(direction) - other.reachAlong(direction));
        }
        return gap;
    }

    /// Half its extent along the unit vector `direction`.
    [[nodiscard]] double reachAlong(Vector direction) const {
        return std::abs(axis.dot(direction)) * double{halfLength} +
               std::abs(axis.perpendicular().dot(direction)) * double{halfWidth};
    }
};

}  // namespace ridgeline
