// Turns the flow over a grid into smooth lines whose level never rises.
//
// A level here is the height of the water's surface. A cell's receiver is the cell that it drains to, and its spill is
// the height to which water there would have to rise to leave (flow_grid.hpp).
#pragma once

#include <functional>
#include <optional>

#include "terrain/drain/flow_grid.hpp"

namespace ridgeline::terrain {

struct CoursePoint {
    Vector place;
    float level = 0;      ///< Metres: the water's surface.
    float halfWidth = 0;  ///< Metres from the river's middle to its bank.
};

/// A river, from upstream to downstream.
using Course = std::vector<CoursePoint>;

/// Water that a river must meet at its own level.
struct Waterside {
    CoursePoint point;
    bool open = false;  ///< Whether it is a lake or the sea, where a river needs no bed.
};

/// The inputs of `traceRivers`.
struct Tracing {
    std::vector<float> drained;                                  ///< Square metres that drain through each cell.
    float riverThreshold = 0;                                    ///< The square metres at which a river starts.
    float widths = 1;                                            ///< The recipe's `rivers`: scales widths.
    std::function<std::optional<Waterside>(CellIndex)> waterAt;  ///< The other water at a cell, if there is any.
    bool narrowsDryEnds = true;  ///< Whether a river that reaches a dry outlet dwindles away.
};

/// Each river runs from its spring, or from a lake, to a larger river, to other water, or to a dry outlet, where it
/// dwindles away. A tributary ends on the very point of the river that it joins.
[[nodiscard]] std::vector<Course> traceRivers(const FlowGrid& flow, const Tracing& tracing);

/// Metres over which a tributary is level, before it joins a river of this half-width.
[[nodiscard]] constexpr float levelDistanceBefore(float halfWidth) { return 1.5f * halfWidth + 8; }

/// Rounds the corners of a line from cell to cell. Its ends stay.
void roundCorners(Course& course);

/// Resamples a course into short pieces along a smooth curve through its points. The water is made level over the last
/// `levelDistance` metres.
[[nodiscard]] Course subdivided(const Course& course, float levelDistance);

}  // namespace ridgeline::terrain
