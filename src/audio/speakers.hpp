// Plays the mixer through OpenAL, on a thread of its own.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "audio/scene.hpp"

namespace ridgeline::audio {

/// Mixes on a thread of its own, and plays through OpenAL. With no device it does nothing, and says nothing.
class Speakers {
public:
    Speakers() = default;
    Speakers(const Speakers&) = delete;
    Speakers(Speakers&&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    Speakers& operator=(Speakers&&) = delete;

    /// Fades out first.
    ~Speakers();

    /// Sets the scene that is played until the next call.
    void play(const Scene& scene);

private:
    void stream();

    /// Sleeps for that long, or until the destructor wakes it. Returns false once it is time to close.
    bool sleepUnlessClosing(int milliseconds);

    std::mutex mutex_;
    std::condition_variable woken_;
    Scene scene_{.volume = 0};
    bool closing_ = false;
    std::thread thread_{&Speakers::stream, this};
};

}  // namespace ridgeline::audio
