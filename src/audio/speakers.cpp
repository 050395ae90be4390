#include "audio/speakers.hpp"

#include <al.h>
#include <alc.h>

#include <memory>

#include "audio/mixer.hpp"
#include "platform/process.hpp"

namespace ridgeline::audio {
namespace {

/// 64 ms in all. Less runs dry on a busy machine, and more is heard to lag behind the feet.
constexpr std::size_t bufferCount = 6;
constexpr std::size_t bufferFrames = 512;

/// One stereo source, fed from a ring of buffers.
class Device {
public:
    Device() {
        if (device_) context_.reset(alcCreateContext(device_.get(), nullptr));
        if (!context_ || alcMakeContextCurrent(context_.get()) == ALC_FALSE) return;
        free_.resize(bufferCount);
        alGenSources(1, &source_);
        alGenBuffers(bufferCount, free_.data());
        works_ = alGetError() == AL_NO_ERROR;
        buffers_ = free_;
        // The mixer has placed each sound already.
        if (alIsExtensionPresent("AL_SOFT_direct_channels") != AL_FALSE) {
            alSourcei(source_, alGetEnumValue("AL_DIRECT_CHANNELS_SOFT"), AL_TRUE);
        }
    }
    Device(const Device&) = delete;
    Device(Device&&) = delete;
    Device& operator=(const Device&) = delete;
    Device& operator=(Device&&) = delete;

    ~Device() {
        if (works_) {
            alDeleteSources(1, &source_);
            alDeleteBuffers(bufferCount, buffers_.data());
        }
        alcMakeContextCurrent(nullptr);
    }

    [[nodiscard]] bool connected() const {
        ALCint connected = works_ ? 1 : 0;
        if (works_ && alcIsExtensionPresent(device_.get(), "ALC_EXT_disconnect") != ALC_FALSE) {
            alcGetIntegerv(device_.get(), alcGetEnumValue(device_.get(), "ALC_CONNECTED"), 1, &connected);
        }
        return connected != 0;
    }

    void topUp(Mixer& mixer, const Scene& scene) {
        // A source that has run dry counts all that is queued as played, so it is emptied before it starts again.
        const bool playing = ask(AL_SOURCE_STATE) == AL_PLAYING;
        for (ALint played = ask(AL_BUFFERS_PROCESSED); played > 0; --played) {
            alSourceUnqueueBuffers(source_, 1, &free_.emplace_back());
        }
        std::array<std::int16_t, 2 * bufferFrames> samples{};
        for (const ALuint buffer : free_) {
            mixer.render(scene, samples);
            alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), sizeof samples, sampleRate);
            alSourceQueueBuffers(source_, 1, &buffer);
        }
        free_.clear();
        if (!playing) alSourcePlay(source_);
    }

private:
    [[nodiscard]] ALint ask(ALenum what) const {
        ALint answer = 0;
        alGetSourcei(source_, what, &answer);
        return answer;
    }

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_{alcOpenDevice(nullptr), alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context_{nullptr, alcDestroyContext};
    ALuint source_ = 0;
    std::vector<ALuint> buffers_;
    std::vector<ALuint> free_;
    bool works_ = false;
};

}  // namespace

Speakers::~Speakers() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    woken_.notify_all();
    thread_.join();
}

void Speakers::play(const Scene& scene) {
    const std::scoped_lock lock{mutex_};
    scene_ = scene;
}

bool Speakers::rest(int milliseconds) {
    std::unique_lock lock{mutex_};
    return !woken_.wait_for(lock, std::chrono::milliseconds{milliseconds}, [&] { return closing_; });
}

void Speakers::stream() {
    platform::quietenSoundDrivers();
    Mixer mixer;
    Scene scene;
    bool hadDevice = false;
    // When headphones are pulled out, the sound moves to whatever the system offers next.
    do {
        Device device;
        hadDevice = hadDevice || device.connected();
        while (device.connected() && rest(5)) {
            {
                const std::scoped_lock lock{mutex_};
                scene = scene_;
            }
            device.topUp(mixer, scene);
        }
        scene.volume = 0;
        for (int fading = 0; fading < 25 && device.connected(); ++fading) {
            device.topUp(mixer, scene);
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
    } while (hadDevice && rest(1000));
}

}  // namespace ridgeline::audio
