#include "audio/mixer.hpp"

#include <glm/exponential.hpp>
#include <utility>

namespace ridgeline::audio {

namespace {

constexpr float masterGain = 1.6f;

}  // namespace

Stereo Mixer::Echoes::next(Stereo in) {
    std::array<float, 4> out{};
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = dulled_[i].toward(lines_[i][time_ % lines_[i].size()], 4e-5f);
    const float sum = out[0] + out[1] + out[2] + out[3];
    for (std::size_t i = 0; i < out.size(); ++i) {
        lines_[i][time_ % lines_[i].size()] = (i % 2 == 0 ? in.x : in.y) + 0.72f * (out[i] - sum / 2);
    }
    ++time_;
    return Stereo{out[0] + out[3], out[1] + out[2]} * 0.35f;
}

void Mixer::beat(const Scene& scene) {
    wind_.retune(scene);
    river_.retune(scene.river, 0.75f + 0.25f * babble_.advance(beatSeconds * 7));
    falls_.retune(scene.falls, 1);
    rain_.retune({scene.rain}, 1);
    surf_.retune(scene.surf, breakers_.nextBeat());
    if (scene.river.loudness > 0.01f && rng_.happens(90, beatSeconds)) playBubble(scene.river, rng_, notes_);

    untilSong_ -= beatSeconds * scene.birds;
    if (untilSong_ < 0) {
        playBirdsong(0.5f + 0.5f * scene.birds, rng_, notes_);
        untilSong_ = rng_.between(0.6f, 4);
    }
    if (std::exchange(steps_, scene.steps) != scene.steps)
        playStep(scene.surface, scene.tread, steps_ % 2 == 0, rng_, notes_);
    if (std::exchange(chimes_, scene.chimes) != scene.chimes) playChime(notes_);
    if (std::exchange(thunderclaps_, scene.thunderclaps) != scene.thunderclaps) playThunder(rng_, notes_);
}

Stereo Mixer::next(const Scene& scene) {
    const Notes::Output notes = notes_.next();
    const Stereo open = rumble_.high(wind_.next() + river_.next() + falls_.next() + surf_.next() + rain_.next() +
                                     notes.dry + echoes_.next(notes.echoed));
    const Stereo heard =
        masterGain * glm::mix(open, underwater_.low(open) * 1.5f, depth_.toward(scene.submerged ? 1 : 0, 0.06f));
    // It bends toward 0.9 and never reaches it, whatever sounds at once.
    const Stereo limited = heard / glm::sqrt(1.0f + heard * heard / 0.81f);
    const float volume = volume_.toward(scene.volume, 0.02f);
    return limited * (volume * std::sqrt(volume));
}

void Mixer::render(const Scene& scene, std::span<std::int16_t> out) {
    for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
        if (untilBeat_-- == 0) {
            beat(scene);
            untilBeat_ = beatSamples - 1;
        }
        const Stereo sample = next(scene) * 32767.0f;
        out[i] = static_cast<std::int16_t>(std::lround(sample.x));
        out[i + 1] = static_cast<std::int16_t>(std::lround(sample.y));
    }
}

}  // namespace ridgeline::audio
