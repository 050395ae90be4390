// How much a guest may send. A host drops one who sends more, and the game itself sends at most half as much.
#pragma once

#include <algorithm>

namespace ridgeline::net {

/// A token bucket.
class RateLimit {
public:
    constexpr RateLimit(double perSecond, double burst) : perSecond_(perSecond), burst_(burst), left_(burst) {}

    /// Returns whether there is room for `amount` at that time, in seconds. If so, it is counted.
    [[nodiscard]] bool allows(double now, double amount = 1) {
        left_ = std::min(left_ + (now - countedAt_) * perSecond_, burst_);
        countedAt_ = now;
        if (amount > left_) return false;
        left_ -= amount;
        return true;
    }

private:
    double perSecond_;
    double burst_;
    double left_;
    double countedAt_ = 0;
};

/// Each burst has room for all that a guest can have sent during the longest silence that a connection survives.
struct GuestLimits {
    RateLimit poses{25, 400};
    RateLimit edits{80, 600};
    RateLimit others{8, 100};  ///< Profiles, signals and journeys.
    RateLimit bytes{128'000, 2'000'000};
};

}  // namespace ridgeline::net
