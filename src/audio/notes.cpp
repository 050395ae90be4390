#include "audio/notes.hpp"

#include <array>

#include "core/assert.hpp"

namespace ridgeline::audio {
namespace {

constexpr std::size_t maxVoices = 96;
constexpr float inaudible = 1e-5f;

/// A footstep is a thud of weight, and the ground's own noise under the heel and then the toe.
struct Footfall {
    float thudHertz;
    float thudLevel;
    Note noise;
};

// clang-format off
/// In the order of Surface.
constexpr std::array<Footfall, 8> footfalls{{
    {.thudHertz = 85, .thudLevel = 0.055f,
     .noise = {.hertz = 1500, .level = 0.034f, .attack = 0.014f, .decay = 0.035f,
               .bandwidth = 1.4f, .graininess = 0.35f}},
    {.thudHertz = 80, .thudLevel = 0.045f,
     .noise = {.hertz = 2900, .level = 0.036f, .attack = 0.010f, .decay = 0.055f,
               .bandwidth = 1.1f, .graininess = 0.9f}},
    {.thudHertz = 70, .thudLevel = 0.030f,
     .noise = {.hertz = 700, .level = 0.055f, .attack = 0.030f, .decay = 0.060f,
               .bandwidth = 1.1f, .graininess = 0.15f}},
    {.thudHertz = 135, .thudLevel = 0.050f,
     .noise = {.hertz = 2100, .level = 0.070f, .attack = 0.004f, .decay = 0.012f,
               .reverb = 0.15f, .bandwidth = 0.7f, .graininess = 0.3f}},
    {.thudHertz = 65, .thudLevel = 0.035f,
     .noise = {.hertz = 1150, .level = 0.095f, .attack = 0.035f, .decay = 0.050f,
               .bandwidth = 0.45f, .graininess = 1}},
    {.thudHertz = 165, .thudLevel = 0.070f,
     .noise = {.hertz = 480, .level = 0.150f, .attack = 0.004f, .decay = 0.030f,
               .reverb = 0.1f, .bandwidth = 0.25f}},
    {.thudHertz = 110, .thudLevel = 0.015f,
     .noise = {.hertz = 1700, .level = 0.036f, .attack = 0.030f, .decay = 0.120f,
               .bandwidth = 1.2f, .graininess = 0.6f}},
    {.thudHertz = 100, .thudLevel = 0.050f,
     .noise = {.hertz = 2000, .level = 0.050f, .attack = 0.008f, .decay = 0.035f,
               .bandwidth = 0.9f, .graininess = 1}},
}};
// clang-format on

/// One kind of bird: a run of like notes that rises or falls.
struct Song {
    int notes;
    float gap;          ///< Seconds from one note to the next.
    float hertz;        ///< Of the first.
    float glide;        ///< Octaves from the first to the last.
    float bend;         ///< As in Note.
    float pitchJitter;  ///< Octaves by which a note may stray.
};

constexpr std::array<Song, 5> songs{{
    // A falling trill.
    {.notes = 11, .gap = 0.075f, .hertz = 4300, .glide = -0.45f, .bend = -0.35f, .pitchJitter = 0.02f},
    // Rising whistles.
    {.notes = 3, .gap = 0.34f, .hertz = 2500, .glide = 0.05f, .bend = 0.5f, .pitchJitter = 0.03f},
    // A warble.
    {.notes = 6, .gap = 0.17f, .hertz = 2300, .glide = 0.1f, .bend = 0.2f, .pitchJitter = 0.3f},
    // Two plain notes.
    {.notes = 2, .gap = 0.42f, .hertz = 3600, .glide = -0.3f, .bend = -0.06f, .pitchJitter = 0.01f},
    // Chips.
    {.notes = 5, .gap = 0.12f, .hertz = 5000, .glide = 0, .bend = -0.6f, .pitchJitter = 0.05f},
}};

}  // namespace

void Notes::play(const Note& note) {
    RIDGELINE_ASSERT(note.hertz > 0 && note.attack > 0 && note.decay > 0);
    if (voices_.size() >= maxVoices || note.level < inaudible) return;
    voices_.push_back({.note = note,
                       .gains = panned(note.side) * note.level,
                       .decayFactor = std::exp(-sampleSeconds / note.decay),
                       .age = -note.delay,
                       .band = Filter<float>{note.hertz, note.bandwidth > 0 ? 1 / note.bandwidth : 1}});
}

Notes::Output Notes::next() {
    Output out;
    if (voices_.empty()) return out;
    const float noise = noise_.next().x;
    constexpr float grainsPerSecond = 320;
    const float grain = grains_.advance(sampleSeconds * grainsPerSecond);
    for (Voice& voice : voices_) {
        const Note& note = voice.note;
        voice.age += sampleSeconds;
        if (voice.age < 0) continue;
        if (voice.age > note.attack) voice.envelope *= voice.decayFactor;
        float wave = 0;
        if (note.bandwidth > 0) {
            const float crackle = 2.6f * grain * grain * grain;
            wave = voice.band.band(noise * glm::mix(1.0f, crackle, note.graininess));
        } else {
            const float bentOctaves = note.bend * voice.age / (voice.age + note.attack + note.decay);
            voice.phase = glm::fract(voice.phase + note.hertz * std::exp2(bentOctaves) * sampleSeconds);
            wave = std::sin(twoPi * voice.phase);
        }
        const Stereo sound = voice.gains * (wave * voice.envelope * glm::smoothstep(0.0f, note.attack, voice.age));
        out.dry += sound;
        out.reverbSend += sound * note.reverb;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.envelope * voice.note.level < inaudible; });
    return out;
}

void playStep(Surface surface, float stepWeight, bool leftFoot, Rng& rng, Notes& notes) {
    const Footfall& footfall = footfalls.at(static_cast<std::size_t>(surface));
    const float weight = stepWeight * rng.between(0.75f, 1);
    const float pitch = rng.between(0.88f, 1.12f);
    const float side = leftFoot ? -0.12f : 0.12f;
    notes.play({.hertz = footfall.thudHertz * pitch * 1.3f,
                .level = footfall.thudLevel * weight,
                .attack = 0.006f,
                .decay = 0.022f,
                .bend = -0.9f,
                .side = side});
    Note heel = footfall.noise;
    heel.hertz *= pitch;
    heel.level *= weight;
    heel.side = side;
    notes.play(heel);
    Note toe = heel;
    toe.delay = rng.between(0.05f, 0.08f);
    toe.hertz *= 1.2f;
    toe.level *= 0.45f;
    notes.play(toe);
    if (surface != Surface::water) return;
    constexpr int splashBubbles = 4;
    for (int drop = 0; drop < splashBubbles; ++drop) playBubble({.loudness = 0.4f * weight, .side = side}, rng, notes);
}

/// A bubble rings at a pitch set by its size, which rises as it nears the surface (Minnaert; van den Doel).
void playBubble(const Source& river, Rng& rng, Notes& notes) {
    constexpr float lowestHertz = 420;
    constexpr float rangeOctaves = 2.6f;
    const float hertz = lowestHertz * std::exp2(rng.between(0, rangeOctaves));
    const float size = rng.between(0.2f, 1);
    notes.play({.delay = rng.between(0, 0.15f),
                .hertz = hertz,
                .level = 0.075f * river.loudness * size * size * size,
                .attack = 0.003f,
                .decay = 0.004f + 7 / hertz,
                .bend = rng.between(0.3f, 1),
                .side = std::clamp(river.side + rng.between(-0.3f, 0.3f), -1.0f, 1.0f)});
}

void playBirdsong(float level, Rng& rng, Notes& notes) {
    const Song& song = songs.at(static_cast<std::size_t>(rng.between(0, songs.size())));
    const float pitch = rng.between(-0.15f, 0.15f);
    const float side = rng.between(-1, 1);
    const float nearness = rng.between(0.3f, 1);
    const int count = song.notes + static_cast<int>(rng.between(0, 0.5f) * static_cast<float>(song.notes));
    for (int i = 0; i < count; ++i) {
        const float along = static_cast<float>(i) / static_cast<float>(count - 1);
        notes.play({.delay = song.gap * (static_cast<float>(i) + rng.between(0, 0.1f)),
                    .hertz = song.hertz * std::exp2(pitch + song.glide * along + song.pitchJitter * rng.between(-1, 1)),
                    .level = 0.03f * level * nearness * (0.55f + 1.8f * along * (1 - along)),
                    .attack = song.gap * 0.3f,
                    .decay = song.gap * 0.1f,
                    .bend = song.bend,
                    .side = side,
                    .reverb = 1.1f - nearness});
    }
}

/// Four overlapping rumbles of noise, each deeper than the last.
void playThunder(Rng& rng, Notes& notes) {
    const float side = rng.between(-0.6f, 0.6f);
    float delay = rng.between(0.6f, 2);
    for (const float hertz : {190.0f, 110.0f, 75.0f, 60.0f}) {
        notes.play({.delay = delay,
                    .hertz = hertz,
                    .level = 0.12f,
                    .attack = 0.12f,
                    .decay = 0.9f,
                    .bend = -0.5f,
                    .side = side,
                    .reverb = 0.5f,
                    .bandwidth = 1.2f,
                    .graininess = 0.4f});
        delay += rng.between(0.3f, 0.9f);
    }
}

/// A rising chord, on struck bars: their inharmonic overtones decay faster than the fundamental.
void playChirp(std::uint32_t player, Notes& notes) {
    constexpr std::array<float, 5> pentatonic{587.33f, 739.99f, 987.77f, 659.25f, 880.0f};  // Hertz.
    const float hertz = pentatonic.at(player % pentatonic.size());
    for (const float second : {0.0f, 1.0f}) {
        notes.play({.delay = 0.11f * second,
                    .hertz = hertz * (1 + 0.5f * second),
                    .level = 0.07f,
                    .attack = 0.015f,
                    .decay = 0.08f,
                    .bend = 0.15f,
                    .reverb = 0.4f});
    }
}

void playChime(Notes& notes) {
    constexpr std::array<float, 4> chord{587.33f, 739.99f, 880.0f, 1174.66f};  // D major, in hertz.
    struct Partial {
        float ratio;  ///< Of its frequency to the note's.
        float level;
        float decay;  ///< Seconds.
    };
    constexpr std::array<Partial, 4> partials{{{.ratio = 1, .level = 0.05f, .decay = 0.9f},
                                               {.ratio = 1.003f, .level = 0.02f, .decay = 1.1f},
                                               {.ratio = 2.756f, .level = 0.012f, .decay = 0.3f},
                                               {.ratio = 5.404f, .level = 0.004f, .decay = 0.1f}}};
    for (std::size_t i = 0; i < chord.size(); ++i) {
        const auto place = static_cast<float>(i);
        for (const auto& [ratio, level, decay] : partials) {
            notes.play({.delay = 0.17f * place,
                        .hertz = chord[i] * ratio,
                        .level = level,
                        .attack = 0.006f,
                        .decay = decay,
                        .side = 0.25f * place - 0.375f,
                        .reverb = 0.5f});
        }
    }
}

}  // namespace ridgeline::audio
