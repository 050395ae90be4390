#include "audio/speakers.hpp"

#if __has_include(<AL/al.h>)
#include <AL/al.h>
#include <AL/alc.h>
#else
#include <al.h>
#include <alc.h>
#endif

#include <memory>
#include <numbers>

#include "audio/mixer.hpp"
#include "platform/process.hpp"

namespace ridgeline::audio {
namespace {

/// 64 ms in all. A shorter queue underruns on a busy machine, and a longer one makes footsteps audibly late.
constexpr std::size_t bufferCount = 6;
constexpr std::size_t bufferFrames = 512;

/// One stereo source, fed from a ring of buffers.
class Device {
public:
    Device() {
        if (!device_) return;
        // The mixer has placed each sound already, so it is not filtered again for headphones.
        const std::array<ALCint, 3> plain{alcGetEnumValue(device_.get(), "ALC_HRTF_SOFT"), ALC_FALSE, 0};
        context_.reset(alcCreateContext(device_.get(), plain.data()));
        if (!context_ || alcMakeContextCurrent(context_.get()) == ALC_FALSE) return;
        free_.resize(bufferCount);
        alGenSources(1, &source_);
        alGenBuffers(bufferCount, free_.data());
        works_ = alGetError() == AL_NO_ERROR;
        buffers_ = free_;
        // Hard left and right. Direct channels would do that too, but are dropped by a device that has neither.
        if (alIsExtensionPresent("AL_EXT_STEREO_ANGLES") != AL_FALSE) {
            constexpr std::array<ALfloat, 2> angles{std::numbers::pi_v<float> / 2, -std::numbers::pi_v<float> / 2};
            alSourcefv(source_, alGetEnumValue("AL_STEREO_ANGLES"), angles.data());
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

    /// Refills and queues the buffers that have been played, and restarts the source if it has stopped.
    void topUp(Mixer& mixer, const Scene& scene) {
        // A source that has run dry counts all that is queued as played, so it is emptied before it starts again.
        const bool playing = sourceProperty(AL_SOURCE_STATE) == AL_PLAYING;
        for (ALint played = sourceProperty(AL_BUFFERS_PROCESSED); played > 0; --played) {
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
    [[nodiscard]] ALint sourceProperty(ALenum what) const {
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

bool Speakers::sleepUnlessClosing(int milliseconds) {
    std::unique_lock lock{mutex_};
    return !woken_.wait_for(lock, std::chrono::milliseconds{milliseconds}, [&] { return closing_; });
}

void Speakers::stream() {
    constexpr int topUpMilliseconds = 5;
    constexpr int fadeOutTopUps = 25;
    constexpr int reconnectMilliseconds = 1000;
    platform::quietenSoundDrivers();
    Mixer mixer;
    Scene scene;
    bool hadDevice = false;
    // When headphones are pulled out, the sound moves to whatever the system offers next.
    do {
        Device device;
        hadDevice = hadDevice || device.connected();
        while (device.connected() && sleepUnlessClosing(topUpMilliseconds)) {
            {
                const std::scoped_lock lock{mutex_};
                scene = scene_;
            }
            device.topUp(mixer, scene);
        }
        // Play on briefly at no volume, so that the sound fades and does not click off.
        scene.volume = 0;
        for (int fading = 0; fading < fadeOutTopUps && device.connected(); ++fading) {
            device.topUp(mixer, scene);
            std::this_thread::sleep_for(std::chrono::milliseconds{topUpMilliseconds});
        }
    } while (hadDevice && sleepUnlessClosing(reconnectMilliseconds));
}

}  // namespace ridgeline::audio
