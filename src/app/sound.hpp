// Joins the listener and the mixer to a sound device or a recording.
#pragma once

#include <filesystem>
#include <memory>

#include "game/movement/player.hpp"
#include "jobs/ordered_jobs.hpp"

namespace ridgeline::app {

/// The game's sound, played or recorded.
class Sound {
public:
    /// Plays on the system's device. Having none is harmless.
    explicit Sound(jobs::Scheduler& scheduler);

    /// Records a WAV file, by the game's clock and with no device.
    explicit Sound(std::filesystem::path recording);

    Sound(const Sound&) = delete;
    Sound(Sound&&) = delete;
    Sound& operator=(const Sound&) = delete;
    Sound& operator=(Sound&&) = delete;
    ~Sound();

    /// Throws InputError if a recording cannot be that long.
    static void requireRecordable(double seconds);

    /// Once a frame. While the player is `paused`, only the surroundings are heard.
    void update(const game::Player& player, const game::Ground& ground, const game::Environment& environment,
                double seconds, bool paused);
    void chime();
    void chirp(std::uint32_t player);

    /// From 0, which is silence, to 1.
    void setVolume(double volume);

    /// Writes the recording, if this is one.
    void finish(const Progress& progress);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ridgeline::app
