// Plays back the motion of a character on another machine, from samples that come late, out of order or not at all.
//
// It runs a little behind the newest sample, on a cubic Hermite curve between two. Past the newest it extrapolates, and
// the error of that guess is then faded out, so that the character never jumps.
#pragma once

#include <deque>
#include <optional>

#include "game/movement/character.hpp"

namespace ridgeline::game {

struct BodySample {
    double seconds = 0;  ///< On the sender's clock.
    Character body;      ///< Only what decides its place and its pose is sent.
};

class RemoteMotion {
public:
    void add(const BodySample& sample);
    void advance(double seconds);

    /// It is empty until there has been a sample.
    [[nodiscard]] std::optional<Character> body() const;

private:
    [[nodiscard]] Character bodyAtPlayhead() const;

    std::deque<BodySample> samples_;  ///< Oldest first.
    double playhead_ = 0;             ///< Seconds on the sender's clock.
    double sinceNewest_ = 0;          ///< Seconds since the newest sample came.
    glm::dvec3 error_{0};
};

}  // namespace ridgeline::game
