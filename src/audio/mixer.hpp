// Synthesises and mixes every sound, a block at a time.
#pragma once

#include <array>
#include <span>

#include "audio/ambience.hpp"
#include "audio/notes.hpp"

namespace ridgeline::audio {

/// Turns scenes into samples. It needs no device, and the same scenes always give the same sound.
class Mixer {
public:
    /// Fills `out` with left and right samples in turn. However the scene jumps, the sound moves to it smoothly.
    void render(const Scene& scene, std::span<std::int16_t> out);

private:
    /// A feedback delay network of four lines (Stautner and Puckette, "Designing Multi-Channel Reverberators", 1982).
    class Reverb {
    public:
        Stereo next(Stereo in);

    private:
        std::array<std::vector<float>, 4> lines_{std::vector<float>(2113), std::vector<float>(3001),
                                                 std::vector<float>(4127), std::vector<float>(5501)};
        std::array<Smoothed<float>, 4> damping_;
        std::size_t time_ = 0;
    };

    void updateControls(const Scene& scene);
    Stereo next(const Scene& scene);

    Wind wind_;
    Flow river_{"river", {.level = 0.055f, .lowHertz = 350, .highHertz = 3600}};
    Flow falls_{"falls", {.level = 0.12f, .lowHertz = 50, .highHertz = 1700}};
    Flow surf_{"surf", {.level = 0.12f, .lowHertz = 70, .highHertz = 2600}};
    Flow rain_{"rain", {.level = 0.05f, .lowHertz = 900, .highHertz = 7000}};
    Drift babble_{"babble"};
    Breakers breakers_;
    Notes notes_;
    Reverb reverb_;
    Rng rng_{"mixer"};

    Filter<Stereo> underwaterFilter_{380};
    Filter<Stereo> rumbleFilter_{35};
    Smoothed<float> submersion_;
    Smoothed<float> volume_;
    int untilControl_ = 0;
    float untilSong_ = 1.5f;
    std::uint32_t steps_ = 0;
    std::uint32_t chimes_ = 0;
    std::uint32_t chirps_ = 0;
    std::uint32_t thunderclaps_ = 0;
};

}  // namespace ridgeline::audio
