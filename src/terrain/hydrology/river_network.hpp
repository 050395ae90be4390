// What the rest of the program may ask of a land's rivers and lakes, however they were routed.
#pragma once

#include <vector>

#include "core/box.hpp"

namespace ridgeline::terrain {

/// A straight piece of a valley or a river. Nearby ground is shaped by its distance from the segment.
struct Segment {
    Vector start;  ///< A multiple of 1/16 m, so that subtracting whole metres from it is exact in floats.
    float dx = 0;  ///< Metres from its start to its end.
    float dz = 0;
    float inverseSquareLength = 0;
    float height = 0;     ///< Metres, at its start.
    float fall = 0;       ///< Metres by which its end is lower.
    float influence = 0;  ///< Metres from it beyond which it changes nothing.
    Box bounds;           ///< Of all within that distance.
};

/// A short piece of a river.
struct Reach : Segment {
    float halfWidth = 0;  ///< Metres, at its start.
    float widening = 0;   ///< Metres by which the half-width has grown at its end.
    float speed = 0;      ///< Metres a second.
};

inline constexpr float riverBankHeight = 0.9f;  ///< Metres from a river up to its valley's floor.

/// Builds a segment, with both ends rounded down to multiples of 1/16 m. Heights and `influence` are in metres.
[[nodiscard]] Segment segmentOf(Vector from, Vector to, float height, float endHeight, float influence);

/// Metres from the middle of a river within which it affects the ground. It grows with `spacing`, the metres between
/// the level's nodes, so that a coarse level can still show the river as a tint.
[[nodiscard]] float riverInfluence(float halfWidth, double spacing);

/// The speed of the current in metres a second, from the segment's slope.
[[nodiscard]] float speedAlong(const Segment& segment);

/// Queries for rivers and lakes. It is thread-safe, and the order of the results depends only on the arguments.
class RiverNetwork {
public:
    RiverNetwork() = default;
    RiverNetwork(const RiverNetwork&) = delete;
    RiverNetwork(RiverNetwork&&) = delete;
    RiverNetwork& operator=(const RiverNetwork&) = delete;
    RiverNetwork& operator=(RiverNetwork&&) = delete;
    virtual ~RiverNetwork() = default;

    /// Every piece of a river that reaches into `box`. Those that join have the very same place at their joint.
    [[nodiscard]] virtual std::vector<Reach> reachesIn(const Box& box) const = 0;

    /// One point for each lake, at its widest.
    [[nodiscard]] virtual std::vector<Vector> lakeCentresIn(const Box& box) const = 0;

    /// One for each trunk river, half-way between its source and where it ends or joins a larger one.
    [[nodiscard]] virtual std::vector<Vector> riverMidpointsIn(const Box& box, float seaLevel) const = 0;
};

}  // namespace ridgeline::terrain
