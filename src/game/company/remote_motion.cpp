#include "game/company/remote_motion.hpp"

#include <algorithm>

#include "core/bearing.hpp"

namespace ridgeline::game {
namespace {

constexpr double playbackDelay = 0.15;   ///< Seconds behind the newest sample, as it comes.
constexpr double longestGuess = 1.2;     ///< Seconds of extrapolation.
constexpr double shortestTeleport = 60;  ///< Metres from where a character was expected.

Character between(const BodySample& from, const BodySample& to, double seconds) {
    const double span = to.seconds - from.seconds;
    const double share = (seconds - from.seconds) / span;
    const Character& a = from.body;
    const Character& b = to.body;
    Character body = a;
    if (glm::distance(a.feet + a.velocity * span, b.feet) > shortestTeleport) return body;
    const double rest = 1 - share;
    body.feet += (b.feet - a.feet) * (share * share * (3 - 2 * share)) +
                 (a.velocity * rest - b.velocity * share) * (span * share * rest);
    body.velocity = glm::mix(a.velocity, b.velocity, share);
    body.heading = lerpYaw(a.heading, b.heading, share);
    body.glide.bank = glm::mix(a.glide.bank, b.glide.bank, share);
    body.glide.slope = glm::mix(a.glide.slope, b.glide.slope, share);
    body.sinceFlap += seconds - from.seconds;
    return body;
}

}  // namespace

void RemoteMotion::add(const BodySample& sample) {
    constexpr std::size_t mostKept = 64;
    const std::optional<Character> before = body();
    const auto next = std::ranges::lower_bound(samples_, sample.seconds, {}, &BodySample::seconds);
    if (next != samples_.end() && next->seconds == sample.seconds) return;
    if (next == samples_.end()) sinceNewest_ = 0;
    samples_.insert(next, sample);
    if (samples_.size() > mostKept) samples_.pop_front();
    // After a long silence, playback takes up again from the present.
    if (!before || std::abs(samples_.back().seconds + sinceNewest_ - playhead_) > 2 * longestGuess)
        playhead_ = samples_.back().seconds + sinceNewest_ - playbackDelay;
    error_ = before ? before->feet - bodyAtPlayhead().feet : glm::dvec3{0};
    if (glm::length(error_) > shortestTeleport) error_ = {};
}

void RemoteMotion::advance(double seconds) {
    constexpr double catchUpRate = 0.6;  // Per second, like the next.
    constexpr double errorFadeRate = 6;
    constexpr double mostPaceChange = 0.15;
    if (samples_.empty()) return;
    const double lag = samples_.back().seconds + sinceNewest_ - playbackDelay - playhead_;
    playhead_ += seconds * (1 + std::clamp(lag * catchUpRate, -mostPaceChange, mostPaceChange));
    sinceNewest_ += seconds;
    error_ *= 1 - dampFactor(errorFadeRate, seconds);
    while (samples_.size() > 1 && samples_[1].seconds <= playhead_) samples_.pop_front();
}

Character RemoteMotion::bodyAtPlayhead() const {
    const auto next = std::ranges::upper_bound(samples_, playhead_, {}, &BodySample::seconds);
    if (next == samples_.begin()) return next->body;
    const BodySample& last = *std::prev(next);
    if (next != samples_.end()) return between(last, *next, playhead_);
    Character body = last.body;
    const double past = playhead_ - last.seconds;
    body.feet += body.velocity * std::min(past, longestGuess);
    if (past > longestGuess) body.velocity = {};
    return body;
}

std::optional<Character> RemoteMotion::body() const {
    if (samples_.empty()) return std::nullopt;
    Character body = bodyAtPlayhead();
    body.feet = glm::clamp(body.feet + error_, -worldReach, worldReach);
    return body;
}

}  // namespace ridgeline::game
