// How far long work is, and how long is left, as the terminal and the game both say it.
#pragma once

#include <chrono>
#include <string>

namespace ridgeline::jobs {

/// "40 s", "27 min" or "3.5 h".
[[nodiscard]] std::string durationText(double seconds);

struct WorkDone {
    using Clock = std::chrono::steady_clock;

    double share = 0;
    Clock::time_point began = Clock::now();

    [[nodiscard]] double secondsSpent(Clock::time_point now = Clock::now()) const;

    /// "42%, about 3 min left". The time is left out until two seconds have shown the pace.
    [[nodiscard]] std::string text(Clock::time_point now = Clock::now()) const;
};

}  // namespace ridgeline::jobs
