#include "app/sound.hpp"

#include "audio/listener.hpp"
#include "audio/mixer.hpp"
#include "audio/speakers.hpp"
#include "files/output_file.hpp"

namespace ridgeline::app {
namespace {

constexpr std::uint32_t bytesAFrame = 4;

/// A WAV file counts its bytes in 32 bits.
constexpr double longestRecording = 6 * 3600;

void appendLittle(std::uint32_t number, unsigned bytes, std::string& out) {
    for (unsigned i = 0; i < bytes; ++i) out += static_cast<char>(number >> (8 * i));
}

std::string wavHeader(std::uint32_t frames) {
    std::string header = "RIFF";
    appendLittle(36 + frames * bytesAFrame, 4, header);
    header += "WAVEfmt ";
    appendLittle(16, 4, header);  // The size of what follows.
    appendLittle(1, 2, header);   // Plain integers.
    appendLittle(2, 2, header);   // Channels.
    appendLittle(audio::sampleRate, 4, header);
    appendLittle(audio::sampleRate * bytesAFrame, 4, header);
    appendLittle(bytesAFrame, 2, header);
    appendLittle(16, 2, header);  // Bits.
    header += "data";
    appendLittle(frames * bytesAFrame, 4, header);
    return header;
}

}  // namespace

struct Sound::State {
    audio::Listener listener;
    std::filesystem::path recording;
    std::unique_ptr<audio::Speakers> speakers;
    audio::Scene scene;
    double seconds = 0;

    /// Each scene and the frame at which it ends. They take far less room than their sound.
    std::vector<std::pair<audio::Scene, std::uint32_t>> scenes;
};

Sound::Sound()
    : state_(std::make_unique<State>(
          State{audio::Listener{audio::Listener::Surveys::inBackground}, {}, std::make_unique<audio::Speakers>()})) {}

Sound::Sound(std::filesystem::path recording)
    : state_(std::make_unique<State>(State{audio::Listener{audio::Listener::Surveys::awaited}, std::move(recording)})) {
}

Sound::~Sound() = default;

void Sound::update(const game::Player& player, const game::Ground& ground, double hours, double seconds) {
    State& state = *state_;
    state.listener.update(player, ground, hours, seconds, state.scene);
    if (state.speakers) {
        state.speakers->play(state.scene);
        return;
    }
    state.seconds += seconds;
    if (state.seconds > longestRecording)
        throw InputError{"--sound: a WAV file holds 6 hours at most; shorten the script"};
    state.scenes.emplace_back(state.scene, static_cast<std::uint32_t>(std::llround(state.seconds * audio::sampleRate)));
}

void Sound::chime() { ++state_->scene.chimes; }

void Sound::setVolume(double volume) { state_->scene.volume = static_cast<float>(std::clamp(volume, 0.0, 1.0)); }

void Sound::finish() {
    if (state_->speakers) return;
    files::OutputFile file{state_->recording};
    file.write(wavHeader(state_->scenes.empty() ? 0 : state_->scenes.back().second));
    audio::Mixer mixer;
    std::vector<std::int16_t> samples;
    std::uint32_t written = 0;
    for (const auto& [scene, end] : state_->scenes) {
        samples.resize(std::size_t{2} * (end - written));
        mixer.render(scene, samples);
        std::string bytes;
        for (const std::int16_t sample : samples) appendLittle(static_cast<std::uint16_t>(sample), 2, bytes);
        file.write(bytes);
        written = end;
    }
    file.commit();
}

}  // namespace ridgeline::app
