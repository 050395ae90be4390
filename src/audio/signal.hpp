// The parts that sounds are built from. Each moves on by one sample a call.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <numbers>

#include "core/hash.hpp"

namespace ridgeline::audio {

inline constexpr int sampleRate = 48000;
inline constexpr float sampleSeconds = 1.0f / sampleRate;
inline constexpr float twoPi = 2 * std::numbers::pi_v<float>;

/// Left and right.
using Stereo = glm::vec2;

/// Equal-power panning. `side` runs from -1 on the left to 1 on the right, and the far ear always hears a little.
inline Stereo panned(float side) { return {std::sqrt(0.5f - 0.45f * side), std::sqrt(0.5f + 0.45f * side)}; }

class Rng {
public:
    explicit Rng(std::string_view purpose) : state_(hashOf(0, purpose)) {}

    float between(float low, float high) { return low + (high - low) * unitFloat(mixBits(state_++)); }

    /// Whether a random event, which happens `rate` times a second on average, falls within the next `seconds`.
    bool happens(float rate, float seconds) {
        // The top 24 bits make a uniform number from 0 to 1.
        return static_cast<float>(mixBits(state_++) >> 40U) * 0x1p-24f < rate * seconds;
    }

private:
    std::uint64_t state_;
};

/// A one-pole smoother. It follows its target with a time constant of `seconds`, so that no change can click.
template <class Value>
struct Smoothed {
    Value now{0};

    Value toward(Value target, float seconds) {
        // The offset keeps a fade out of the denormal numbers, which are slow.
        return now += (target + 1e-12f - now) * (sampleSeconds / seconds);
    }
};

/// A state-variable filter by the trapezoidal rule (after Andrew Simper), which may be retuned while it runs.
template <class Value>
class Filter {
public:
    explicit Filter(float hertz = 1000, float q = 0.707f) { tune(hertz, q); }

    void tune(float hertz, float q = 0.707f) {
        gain_ = std::tan(twoPi / 2 * hertz * sampleSeconds);
        damping_ = 1 / q;
        scale_ = 1 / (1 + gain_ * (gain_ + damping_));
    }

    /// Low-pass, band-pass and high-pass outputs. Each advances the filter, so call only one of them for a sample.
    Value low(Value in) { return run(in).low; }
    Value band(Value in) { return run(in).band * damping_; }
    Value high(Value in) {
        const Outputs out = run(in);
        return in - out.band * damping_ - out.low;
    }

private:
    struct Outputs {
        Value band;
        Value low;
    };

    Outputs run(Value in) {
        const Value band = (bandState_ + (in - lowState_) * gain_) * scale_;
        const Value low = lowState_ + band * gain_;
        bandState_ = band * 2.0f - bandState_;
        lowState_ = low * 2.0f - lowState_;
        return {band, low};
    }

    float gain_ = 0;
    float damping_ = 0;
    float scale_ = 0;
    Value bandState_{0};
    Value lowState_{0};
};

/// Uncorrelated white noise for each ear, through a fourth-order Butterworth low-pass filter that takes away its hiss.
class NoiseSource {
public:
    explicit NoiseSource(std::string_view purpose) : rng_(purpose) {}

    Stereo next() { return second_.low(first_.low({rng_.between(-3, 3), rng_.between(-3, 3)})); }

private:
    Rng rng_;
    Filter<Stereo> first_{6500, 0.54f};
    Filter<Stereo> second_{6500, 1.31f};
};

/// Value noise in time: it wanders smoothly between 0 and 1.
class Drift {
public:
    explicit Drift(std::string_view purpose) : rng_(purpose) {}

    /// It reaches a new value with each whole `step`.
    float advance(float step) {
        along_ += step;
        if (along_ >= 1) {
            along_ -= 1;
            from_ = to_;
            to_ = rng_.between(0, 1);
        }
        return glm::mix(from_, to_, glm::smoothstep(0.0f, 1.0f, along_));
    }

private:
    Rng rng_;
    float along_ = 0;
    float from_ = 0.5f;
    float to_ = 0.5f;
};

/// The control period: filters are retuned and notes begun once in this many samples.
inline constexpr int controlSamples = 48;
inline constexpr float controlSeconds = controlSamples * sampleSeconds;

}  // namespace ridgeline::audio
