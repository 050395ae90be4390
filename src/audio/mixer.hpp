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
    /// Four delay lines that feed each other (Stautner and Puckette, "Designing Multi-Channel Reverberators", 1982).
    class Echoes {
    public:
        Stereo next(Stereo in);

    private:
        std::array<std::vector<float>, 4> lines_{std::vector<float>(2113), std::vector<float>(3001),
                                                 std::vector<float>(4127), std::vector<float>(5501)};
        std::array<Eased<float>, 4> dulled_;
        std::size_t time_ = 0;
    };

    void beat(const Scene& scene);
    Stereo next(const Scene& scene);

    Wind wind_;
    Flow river_{"river", {0.055f, 350, 3600}};
    Flow falls_{"falls", {0.12f, 50, 1700}};
    Flow surf_{"surf", {0.12f, 70, 2600}};
    Flow rain_{"rain", {0.05f, 900, 7000}};
    Drift babble_{"babble"};
    Breakers breakers_;
    Notes notes_;
    Echoes echoes_;
    Rng rng_{"mixer"};

    Filter<Stereo> underwater_{380};
    Filter<Stereo> rumble_{35};
    Eased<float> depth_;
    Eased<float> volume_;
    int untilBeat_ = 0;
    float untilSong_ = 1.5f;
    std::uint32_t steps_ = 0;
    std::uint32_t chimes_ = 0;
    std::uint32_t thunderclaps_ = 0;
};

}  // namespace ridgeline::audio
