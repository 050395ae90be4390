#include "jobs/work_done.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ridgeline::jobs {

std::string durationText(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
    return seconds < 90 * 60 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

double WorkDone::secondsSpent(Clock::time_point now) const {
    return std::chrono::duration<double>{now - began}.count();
}

std::string WorkDone::text(Clock::time_point now) const {
    const double spent = secondsSpent(now);
    std::string line = fmt::format("{}%", static_cast<int>(share * 100));
    if (share > 0 && share < 1 && spent > 2)
        line += fmt::format(", about {} left", durationText(spent * (1 - share) / share));
    return line;
}

}  // namespace ridgeline::jobs
