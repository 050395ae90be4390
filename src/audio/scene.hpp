// All that the mixer is told: what there is to hear at one moment.
#pragma once

#include <cstdint>

namespace ridgeline::audio {

enum class Surface : std::uint8_t { grass, leaves, sand, rock, snow, wood, water, gravel };

/// Every piece of one kind of water, heard as one.
struct Source {
    float loudness = 0;  ///< 0 to 1.
    float side = 0;      ///< -1 is to the left and 1 to the right.
};

struct Scene {
    float volume = 1;    ///< 0 to 1.
    float airSpeed = 0;  ///< Metres a second.
    float exposure = 0;  ///< 0 in a lowland wood, 1 on a high summit.
    float birds = 0;     ///< 0 to 1.
    float wind = 1;      ///< 1 on a fair day.
    float rain = 0;      ///< 0 to 1.
    bool submerged = false;

    Source river;
    Source falls;
    Source surf;

    Surface surface = Surface::grass;
    float stepWeight = 1;  ///< How heavy the last step was: about 1 when running, and up to 2 on landing.

    /// These count up, so that the mixer still notices one if it misses a scene.
    std::uint32_t steps = 0;
    std::uint32_t chimes = 0;
    std::uint32_t chirps = 0;
    std::uint32_t chirper = 0;  ///< The number of the player who chirped last.
    std::uint32_t thunderclaps = 0;
};

}  // namespace ridgeline::audio
