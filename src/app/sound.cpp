#include "app/sound.hpp"

#include "audio/listener.hpp"
#include "audio/mixer.hpp"
#include "audio/speakers.hpp"
#include "io/wav_writer.hpp"

namespace ridgeline::app {

struct Sound::State {
    audio::Listener listener;
    std::filesystem::path recording;
    std::unique_ptr<audio::Speakers> speakers;
    audio::Scene scene;
    double seconds = 0;

    /// Each scene, and the audio sample at which it ends. They take far less room than their sound.
    std::vector<std::pair<audio::Scene, std::uint32_t>> scenes;
};

Sound::Sound(jobs::Scheduler& scheduler)
    : state_(std::make_unique<State>(
          State{audio::Listener{&scheduler}, /*recording=*/{}, std::make_unique<audio::Speakers>()})) {}

Sound::Sound(std::filesystem::path recording)
    : state_(std::make_unique<State>(State{audio::Listener{}, std::move(recording)})) {}

Sound::~Sound() = default;

void Sound::update(const game::Player& player, const game::Ground& ground, const game::Environment& environment,
                   double seconds, bool paused) {
    State& state = *state_;
    state.listener.update(player, ground, environment, paused ? 0 : seconds, state.scene);
    if (state.speakers) {
        state.speakers->play(state.scene);
        return;
    }
    state.seconds += seconds;
    requireRecordable(state.seconds);
    state.scenes.emplace_back(state.scene, static_cast<std::uint32_t>(std::llround(state.seconds * audio::sampleRate)));
}

void Sound::requireRecordable(double seconds) {
    // A WAV file counts its bytes in 32 bits.
    constexpr int maxSeconds = 6 * 3600;
    if (seconds > maxSeconds) throw InputError{"--sound: a WAV file holds 6 hours at most; shorten the script"};
}

void Sound::chime() { ++state_->scene.chimes; }

void Sound::chirp(std::uint32_t player) {
    ++state_->scene.chirps;
    state_->scene.chirper = player;
}

void Sound::setVolume(double volume) { state_->scene.volume = static_cast<float>(std::clamp(volume, 0.0, 1.0)); }

void Sound::finish(const Progress& progress) {
    if (state_->speakers) return;
    io::WavWriter file{state_->recording, audio::sampleRate, state_->scenes.empty() ? 0 : state_->scenes.back().second};
    audio::Mixer mixer;
    std::vector<std::int16_t> samples;
    std::uint32_t written = 0;
    for (const auto& [scene, end] : state_->scenes) {
        constexpr std::size_t stereoChannels = 2;
        samples.resize(stereoChannels * (end - written));
        mixer.render(scene, samples);
        file.write(samples);
        written = end;
        progress(static_cast<double>(written + 1) / (state_->scenes.back().second + 1));
    }
    file.commit();
}

}  // namespace ridgeline::app
