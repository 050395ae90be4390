// Roads and lanes (together, "ways"): lines over the land, with heights limited to a gentle grade.
//
// A grade is rise over run, and to grade a road is to choose its heights. A village's green is the flat, open ground at
// its centre. A route is the line of corners that road_routing.hpp finds, or that was drawn by hand.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "terrain/settlements/road_routing.hpp"

namespace ridgeline::terrain {

struct RoadNode {
    Vector place;
    float height = 0;
    bool bridge = false;  ///< Whether the stride from here to the next node is on a bridge.
};

struct RoadSpline {
    static constexpr double stride = 5;      ///< Roughly the metres between its points. One such piece is a "stride".
    static constexpr float shoulder = 0.9f;  ///< Metres of level ground beside its surface.
    /// Rise over run. The mesh's triangles may add a little to it on a bend.
    static constexpr float steepest = 0.13f;

    float halfWidth = 0;  ///< Of its surface.
    std::vector<RoadNode> points;

    [[nodiscard]] double length() const;
    /// The unit tangent at a point.
    [[nodiscard]] Vector headingAt(std::size_t index) const;
};

inline constexpr float roadHalfWidth = 2.3f;
inline constexpr float bridgeHalfWidth = 2.9f;  ///< To the outside of its parapets.
inline constexpr float parapetHeight = 0.95f;
inline constexpr float greenRadius = 17;  ///< Metres of level ground in the middle of a village.

/// A road, or else why and where it could not be built.
struct BuiltRoad {
    enum class Fault : std::uint8_t { none, noRoute, touchesItself, tooSteep, cuttingTooDeep, bridgeTooLong };

    std::optional<RoadSpline> road;
    Fault fault = Fault::none;
    Vector where;
};

/// Metres: the most by which a point of a built road lies from the nearest corner of its route. Each of the 46 passes
/// of smoothing moves a point by at most half a stride, and corners are at most 55 m apart.
inline constexpr double farthestSmoothing = 150;

inline constexpr float deepestCutting = 13;   ///< Metres.
inline constexpr double longestBridge = 220;  ///< Metres.

/// Smooths a route, grades it between the heights of its two greens, and bridges water and deep hollows. It
/// fails if the road would touch itself, be steeper than `steepest`, or need too deep a cutting or too long a bridge.
[[nodiscard]] BuiltRoad buildRoad(const HeightSource& land, std::span<const RouteCorner> route, float firstHeight,
                                  float lastHeight, float seaLevel, float steepest = RoadSpline::steepest);

}  // namespace ridgeline::terrain
