// The sounds that begin and end: footsteps, bubbles, birdsong and the chime.
#pragma once

#include <vector>

#include "audio/scene.hpp"
#include "audio/signal.hpp"

namespace ridgeline::audio {

/// A sine or a band of noise that swells and dies away, so that neither of its ends clicks.
struct Note {
    float delay = 0;  ///< Seconds.
    float hertz = 440;
    float level = 0;
    float attack = 0.005f;  ///< Seconds. Under 0.002 is heard as a click.
    float decay = 0.05f;    ///< Seconds in which it falls by a factor of e.
    float bend = 0;         ///< Octaves that the pitch slides by, most of them within the attack and one decay.
    float side = 0;         ///< -1 is to the left and 1 to the right.
    float reverb = 0;       ///< The share that goes to the reverberation.
    float bandwidth = 0;    ///< 0 for a sine. Otherwise noise, in a band this many times `hertz` wide.
    float graininess = 0;   ///< 0 to 1: how far the noise breaks up into grains.
};

class Notes {
public:
    /// A note beyond the most that can sound at once is left out, since cutting another short would click.
    void play(const Note& note);

    struct Output {
        Stereo dry{0};
        Stereo reverbSend{0};
    };
    Output next();

private:
    struct Voice {
        Note note;
        Stereo gains;
        float decayFactor;  ///< For each sample.
        float age;          ///< Seconds. It is negative during the note's delay.
        float envelope = 1;
        float phase = 0;
        Filter<float> band;
    };

    std::vector<Voice> voices_;
    NoiseSource noise_{"notes"};
    Drift grains_{"grains"};
};

void playStep(Surface surface, float stepWeight, bool leftFoot, Rng& rng, Notes& notes);
void playBubble(const Source& river, Rng& rng, Notes& notes);
void playBirdsong(float level, Rng& rng, Notes& notes);
void playChime(Notes& notes);
/// Each player has a pitch of their own.
void playChirp(std::uint32_t player, Notes& notes);
void playThunder(Rng& rng, Notes& notes);

}  // namespace ridgeline::audio
