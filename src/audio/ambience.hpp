// The sounds that never stop: shaped noise. Call `retune` once a control period (1 ms), and `next` once a sample.
#pragma once

#include "audio/scene.hpp"
#include "audio/signal.hpp"

namespace ridgeline::audio {

/// A breeze that gusts, and the rush of the listener's own speed.
class Wind {
public:
    void retune(const Scene& scene);
    Stereo next();

private:
    NoiseSource noise_{"wind"};
    Drift gusts_{"gusts"};
    Drift flutter_{"flutter"};
    float speed_ = 0;
    float targetGain_ = 0;
    float whistleGain_ = 0;
    Smoothed<float> gain_;
    Filter<Stereo> body_;
    Filter<Stereo> whistle_;
};

/// The sound of moving water or of rain: band-limited noise from one side, which is duller from farther away.
class Flow {
public:
    struct Voice {
        float level;      ///< At its loudest.
        float lowHertz;   ///< Hertz.
        float highHertz;  ///< Hertz, from close by.
    };

    Flow(std::string_view name, const Voice& voice) : voice_(voice), noise_(name), highPass_(voice.lowHertz) {}

    /// `swell`, from 0 to 1, makes it louder and brighter.
    void retune(const Source& source, float swell);
    Stereo next();

private:
    Voice voice_;
    NoiseSource noise_;
    float loudness_ = 0;
    Stereo targetGain_{0};
    Smoothed<Stereo> gain_;
    Filter<Stereo> highPass_;
    Filter<Stereo> lowPass_;
};

/// The swell of waves that build, break and run back, each a little unlike the last.
class Breakers {
public:
    /// Advances by one control period, and returns the swell, from 0.25 to 1.
    float nextSwell();

private:
    Rng rng_{"breakers"};
    float phase_ = 0.1f;  ///< The phase of the present wave, from 0 to 1.
    float period_ = 8;    ///< Seconds.
    float height_ = 1;
};

}  // namespace ridgeline::audio
