#include "audio/notes.hpp"

#include <array>

namespace ridgeline::audio {
namespace {

constexpr std::size_t maxVoices = 96;
constexpr float inaudible = 1e-5f;

/// A footstep is a thud of weight, and the ground's own noise under the heel and then the toe.
struct Footfall {
    float thudHertz;
    float thud;
    Note noise;
};

// clang-format off
/// In the order of Surface.
constexpr std::array<Footfall, 8> footfalls{{
    {85, 0.055f, {.hertz = 1500, .level = 0.034f, .attack = 0.014f, .decay = 0.035f, .width = 1.4f, .grit = 0.35f}},
    {80, 0.045f, {.hertz = 2900, .level = 0.036f, .attack = 0.010f, .decay = 0.055f, .width = 1.1f, .grit = 0.9f}},
    {70, 0.030f, {.hertz = 700, .level = 0.055f, .attack = 0.030f, .decay = 0.060f, .width = 1.1f, .grit = 0.15f}},
    {135, 0.050f, {.hertz = 2100, .level = 0.070f, .attack = 0.004f, .decay = 0.012f, .echo = 0.15f, .width = 0.7f, .grit = 0.3f}},
    {65, 0.035f, {.hertz = 1150, .level = 0.095f, .attack = 0.035f, .decay = 0.050f, .width = 0.45f, .grit = 1}},
    {165, 0.070f, {.hertz = 480, .level = 0.150f, .attack = 0.004f, .decay = 0.030f, .echo = 0.1f, .width = 0.25f}},
    {110, 0.015f, {.hertz = 1700, .level = 0.036f, .attack = 0.030f, .decay = 0.120f, .width = 1.2f, .grit = 0.6f}},
    {100, 0.050f, {.hertz = 2000, .level = 0.050f, .attack = 0.008f, .decay = 0.035f, .width = 0.9f, .grit = 1}},
}};
// clang-format on

/// One kind of bird: a run of like notes that rises or falls.
struct Song {
    int notes;
    float gap;      ///< Seconds from one note to the next.
    float hertz;    ///< Of the first.
    float fall;     ///< Octaves from the first to the last.
    float bend;     ///< As in Note.
    float liberty;  ///< Octaves by which a note may stray.
};

constexpr std::array<Song, 5> songs{{
    {11, 0.075f, 4300, -0.45f, -0.35f, 0.02f},  // A falling trill.
    {3, 0.34f, 2500, 0.05f, 0.5f, 0.03f},       // Rising whistles.
    {6, 0.17f, 2300, 0.1f, 0.2f, 0.3f},         // A warble.
    {2, 0.42f, 3600, -0.3f, -0.06f, 0.01f},     // Two plain notes.
    {5, 0.12f, 5000, 0, -0.6f, 0.05f},          // Chips.
}};

}  // namespace

void Notes::play(const Note& note) {
    if (voices_.size() >= maxVoices || note.level < inaudible) return;
    voices_.push_back({.note = note,
                       .gains = panned(note.side) * note.level,
                       .fade = std::exp(-sampleSeconds / note.decay),
                       .age = -note.delay,
                       .band = Filter<float>{note.hertz, note.width > 0 ? 1 / note.width : 1}});
}

Notes::Output Notes::next() {
    Output out;
    if (voices_.empty()) return out;
    const float hush = hush_.next().x;
    const float grain = grains_.advance(sampleSeconds * 320);
    for (Voice& voice : voices_) {
        const Note& note = voice.note;
        voice.age += sampleSeconds;
        if (voice.age < 0) continue;
        if (voice.age > note.attack) voice.left *= voice.fade;
        float wave = 0;
        if (note.width > 0) {
            wave = voice.band.band(hush * glm::mix(1.0f, 2.6f * grain * grain * grain, note.grit));
        } else {
            const float slid = note.bend * voice.age / (voice.age + note.attack + note.decay);
            voice.phase = glm::fract(voice.phase + note.hertz * std::exp2(slid) * sampleSeconds);
            wave = std::sin(turn * voice.phase);
        }
        const Stereo sound = voice.gains * (wave * voice.left * glm::smoothstep(0.0f, note.attack, voice.age));
        out.dry += sound;
        out.echoed += sound * note.echo;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.left * voice.note.level < inaudible; });
    return out;
}

void playStep(Surface surface, float tread, bool leftFoot, Rng& rng, Notes& notes) {
    const Footfall& footfall = footfalls.at(static_cast<std::size_t>(surface));
    const float weight = tread * rng.between(0.75f, 1);
    const float pitch = rng.between(0.88f, 1.12f);
    const float side = leftFoot ? -0.12f : 0.12f;
    notes.play({.hertz = footfall.thudHertz * pitch * 1.3f,
                .level = footfall.thud * weight,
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
    for (int drop = 0; drop < 4; ++drop) playBubble({0.4f * weight, side}, rng, notes);
}

/// A bubble rings at a pitch set by its size, which rises as it nears the surface (Minnaert; van den Doel).
void playBubble(const Source& river, Rng& rng, Notes& notes) {
    const float hertz = 420 * std::exp2(rng.between(0, 2.6f));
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
                    .hertz = song.hertz * std::exp2(pitch + song.fall * along + song.liberty * rng.between(-1, 1)),
                    .level = 0.03f * level * nearness * (0.55f + 1.8f * along * (1 - along)),
                    .attack = song.gap * 0.3f,
                    .decay = song.gap * 0.1f,
                    .bend = song.bend,
                    .side = side,
                    .echo = 1.1f - nearness});
    }
}

/// A rising chord, on bars whose overtones die before their note does.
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
                    .echo = 0.5f,
                    .width = 1.2f,
                    .grit = 0.4f});
        delay += rng.between(0.3f, 0.9f);
    }
}

void playChime(Notes& notes) {
    constexpr std::array<float, 4> chord{587.33f, 739.99f, 880.0f, 1174.66f};
    constexpr std::array<std::array<float, 3>, 4> partials{
        {{1, 0.05f, 0.9f}, {1.003f, 0.02f, 1.1f}, {2.756f, 0.012f, 0.3f}, {5.404f, 0.004f, 0.1f}}};
    for (std::size_t i = 0; i < chord.size(); ++i) {
        const auto place = static_cast<float>(i);
        for (const auto& [ratio, level, decay] : partials) {
            notes.play({.delay = 0.17f * place,
                        .hertz = chord[i] * ratio,
                        .level = level,
                        .attack = 0.006f,
                        .decay = decay,
                        .side = 0.25f * place - 0.375f,
                        .echo = 0.5f});
        }
    }
}

}  // namespace ridgeline::audio
