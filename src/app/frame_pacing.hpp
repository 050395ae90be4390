// How long the game waits between frames.
#pragma once

#include <algorithm>

namespace ridgeline::app {

/// Returns the least seconds from the start of one frame to that of the next. `frameLimit` is in frames a second, or 0
/// for none. A window that is not attended to draws at most ten frames a second, and rests for most of the time even
/// if its frames are slow.
constexpr double framePeriod(double frameLimit, bool isAttended, double lastFrameSeconds) {
    constexpr double idlePeriod = 0.1;
    constexpr double longestIdleRest = 0.5;
    const double limited = frameLimit > 0 ? 1 / frameLimit : 0;
    if (isAttended) return limited;
    return std::max({limited, idlePeriod, lastFrameSeconds + std::min(3 * lastFrameSeconds, longestIdleRest)});
}

}  // namespace ridgeline::app
