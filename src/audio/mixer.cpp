#include "audio/mixer.hpp"

#include <glm/exponential.hpp>
#include <utility>

#include "core/assert.hpp"

namespace ridgeline::audio {

namespace {

constexpr float masterGain = 1.6f;

}  // namespace

Stereo Mixer::Reverb::next(Stereo in) {
    constexpr float dampingSeconds = 4e-5f;
    constexpr float feedback = 0.72f;
    constexpr float outputGain = 0.35f;
    std::array<float, 4> out{};
    for (std::size_t i = 0; i < out.size(); ++i)
        out[i] = damping_[i].toward(lines_[i][time_ % lines_[i].size()], dampingSeconds);
    // Subtracting half the sum from each line is a Householder feedback matrix, which keeps the energy.
    const float sum = out[0] + out[1] + out[2] + out[3];
    for (std::size_t i = 0; i < out.size(); ++i) {
        lines_[i][time_ % lines_[i].size()] = (i % 2 == 0 ? in.x : in.y) + feedback * (out[i] - sum / 2);
    }
    ++time_;
    return Stereo{out[0] + out[3], out[1] + out[2]} * outputGain;
}

void Mixer::updateControls(const Scene& scene) {
    constexpr float babbleHertz = 7;
    constexpr float bubblesPerSecond = 90;
    wind_.retune(scene);
    river_.retune(scene.river, /*swell=*/0.75f + 0.25f * babble_.advance(controlSeconds * babbleHertz));
    falls_.retune(scene.falls, /*swell=*/1);
    rain_.retune({.loudness = scene.rain}, /*swell=*/1);
    surf_.retune(scene.surf, breakers_.nextSwell());
    if (scene.river.loudness > 0.01f && rng_.happens(bubblesPerSecond, controlSeconds))
        playBubble(scene.river, rng_, notes_);

    // The countdown runs in proportion to `birds`, so fewer birds sing less often.
    untilSong_ -= controlSeconds * scene.birds;
    if (untilSong_ < 0) {
        playBirdsong(0.5f + 0.5f * scene.birds, rng_, notes_);
        untilSong_ = rng_.between(0.6f, 4);
    }
    // The scene counts steps, chimes and thunderclaps, so a changed count is a new one.
    if (std::exchange(steps_, scene.steps) != scene.steps)
        playStep(scene.surface, scene.stepWeight, /*leftFoot=*/steps_ % 2 == 0, rng_, notes_);
    if (std::exchange(chimes_, scene.chimes) != scene.chimes) playChime(notes_);
    if (std::exchange(chirps_, scene.chirps) != scene.chirps) playChirp(scene.chirper, notes_);
    if (std::exchange(thunderclaps_, scene.thunderclaps) != scene.thunderclaps) playThunder(rng_, notes_);
}

Stereo Mixer::next(const Scene& scene) {
    const Notes::Output notes = notes_.next();
    const Stereo open = rumbleFilter_.high(wind_.next() + river_.next() + falls_.next() + surf_.next() + rain_.next() +
                                           notes.dry + reverb_.next(notes.reverbSend));
    const Stereo heard = masterGain * glm::mix(open, underwaterFilter_.low(open) * 1.5f,
                                               submersion_.toward(scene.submerged ? 1 : 0, /*seconds=*/0.06f));
    // A soft limiter: the level approaches 0.9 and never reaches it, however much sounds at once.
    const Stereo limited = heard / glm::sqrt(1.0f + heard * heard / 0.81f);
    const float volume = volume_.toward(scene.volume, /*seconds=*/0.02f);
    // The gain is the volume to the power of 1.5, which gives finer control at low volumes.
    return limited * (volume * std::sqrt(volume));
}

void Mixer::render(const Scene& scene, std::span<std::int16_t> out) {
    RIDGELINE_ASSERT(out.size() % 2 == 0);
    for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
        if (untilControl_-- == 0) {
            updateControls(scene);
            untilControl_ = controlSamples - 1;
        }
        const Stereo sample = next(scene) * 32767.0f;
        out[i] = static_cast<std::int16_t>(std::lround(sample.x));
        out[i + 1] = static_cast<std::int16_t>(std::lround(sample.y));
    }
}

}  // namespace ridgeline::audio
