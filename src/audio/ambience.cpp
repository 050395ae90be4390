#include "audio/ambience.hpp"

namespace ridgeline::audio {

/// Combines the breeze and the listener's air speed into one smoothed speed, in metres a second. That speed sets the
/// gain, the cutoff of the low-passed body, and the pitch of the resonant whistle.
void Wind::retune(const Scene& scene) {
    constexpr float secondsPerGust = 2.7f;
    constexpr float shelteredBreeze = 2.2f;
    constexpr float extraBreezeWhenExposed = 8;
    constexpr float maxAirSpeed = 90.0f;
    constexpr float smoothingSeconds = 0.25f;
    constexpr float flutterHertz = 9;
    const float gust = gusts_.advance(controlSeconds / secondsPerGust);
    const float breeze =
        (shelteredBreeze + extraBreezeWhenExposed * scene.exposure) * (0.7f + 0.6f * gust) * scene.wind;
    const float targetSpeed = std::hypot(breeze, std::min(scene.airSpeed, maxAirSpeed));
    speed_ += (targetSpeed - speed_) * (controlSeconds / smoothingSeconds);
    // This saturates toward 1 as the speed rises, so that the fastest flight is still bearable.
    const float force = speed_ * speed_ / (speed_ * speed_ + 900) * 0.7f + speed_ / (speed_ + 40) * 0.3f;
    const float hertz = 230 + 1100 * force;
    body_.tune(hertz, /*q=*/0.55f);
    whistle_.tune((520 + 900 * force) * (0.85f + 0.3f * gust), /*q=*/9);
    whistleGain_ = 0.15f + 0.5f * force;
    const float flutter = flutter_.advance(controlSeconds * flutterHertz) - 0.5f;
    // The square root makes up for the extra power that a wider band of noise has.
    targetGain_ = 0.3f * force * std::sqrt(600 / hertz) * (1 + 0.5f * force * flutter);
}

Stereo Wind::next() {
    const Stereo noise = noise_.next();
    // Subtracted, because above its cutoff the low-pass is out of phase with the whistle: a sum would have a notch.
    const Stereo sound = body_.low(noise) - whistle_.band(noise) * whistleGain_;
    return sound * gain_.toward(targetGain_, /*seconds=*/0.02f);
}

void Flow::retune(const Source& source, float swell) {
    // One-pole smoothing with a time constant of 0.2 s. The offset avoids denormal numbers, which are slow.
    loudness_ += (source.loudness - loudness_) * (controlSeconds / 0.2f) + 1e-12f;
    const float cutoffHertz = voice_.lowHertz + voice_.highHertz * (0.25f + 0.75f * loudness_) * (0.2f + 0.8f * swell);
    lowPass_.tune(cutoffHertz, /*q=*/0.55f);
    targetGain_ = panned(source.side) * (voice_.level * loudness_ * swell);
}

Stereo Flow::next() {
    const Stereo sound = lowPass_.low(highPass_.high(noise_.next()));
    // Partly the same in both ears, so that it has a direction as well as a width.
    return (sound * 0.6f + (sound.x + sound.y) * 0.3f) * gain_.toward(targetGain_, /*seconds=*/0.05f);
}

float Breakers::nextSwell() {
    phase_ += controlSeconds / period_;
    if (phase_ >= 1) {
        phase_ = 0;
        period_ = rng_.between(6, 10);
        height_ = rng_.between(0.6f, 1);
    }
    // A wave builds for the first 28% of its period, and dies away quadratically over the other 72%.
    const float runningBack = std::min(1.0f, (1 - phase_) / 0.72f);
    return 0.25f + 0.75f * height_ * glm::smoothstep(0.0f, 0.28f, phase_) * runningBack * runningBack;
}

}  // namespace ridgeline::audio
