// What one frame shows of the scenery. It needs no OpenGL.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "models/structures/part.hpp"
#include "models/thermals.hpp"

namespace ridgeline::models {

/// A soft disc that faces the eye: smoke, flame or glow.
struct Particle {
    glm::vec3 place;
    float radius;
    Colour colour;  ///< The colour it reflects or, if `opacity` is 0, the light that it adds.
    float opacity;
    float heightOverWidth = 1;
};

/// Added to a fading opacity to keep it above 0, at which the particle would add light instead.
inline constexpr float minOpacity = 1e-4f;

struct Lamp {
    glm::vec3 place;
    float strength;
};

/// Where a waterfall lands.
struct Pool {
    glm::vec3 place;
    float radius;
};

/// What the player has done to the scenery, and where they are to go.
struct Signals {
    std::vector<glm::dvec2> lit;      ///< Beacons.
    std::vector<glm::dvec2> claimed;  ///< Wonders whose feather has been taken.
    std::vector<glm::dvec3> goals;    ///< The foot of each beacon that a shaft of light marks.
};

// Irrational steps for `lowDiscrepancy`. Each gives a sequence that is unrelated to the others.
inline constexpr float goldenRatioStep = 0.618034f;
inline constexpr float r2StepX = 0.754878f;  ///< With `r2StepY`, the two-dimensional R2 sequence.
inline constexpr float r2StepY = 0.56984f;

/// Stands in for a random number from 0 to 1, but successive indices are spread evenly.
[[nodiscard]] inline float lowDiscrepancy(int index, float step) {
    return glm::fract(static_cast<float>(index) * step);
}

/// Collects one frame's parts, particles and lights. Their positions are in metres from the moment's `origin`.
class SceneryFrame {
public:
    struct Moment {
        glm::dvec3 origin{0};
        glm::dvec3 eye{0};
        double seconds = 0;
        float night = 0;        ///< 0 by day and 1 when the lamps are lit.
        float detail = 1;       ///< Scales the ranges of parts.
        glm::vec3 downwind{0};  ///< Its length is 1 on a fair day.
        Sunshine sunshine;
    };

    void begin(const Moment& moment);

    /// Adds a piece, scaled by `size` about its origin. If it is not `seen`, its parts are left out, but its lights and
    /// most of its other emitters still work.
    void add(const Piece& piece, float size, bool seen, const Signals& signals);
    /// Draws a shaft of light over a goal. It is gold, or red for the bold one of two.
    void markGoal(const glm::dvec3& foot, bool isBold);

    /// `force` runs from 0 to 1, and `age` is in seconds.
    void splash(const glm::dvec3& place, float force, float age);

    void glow(glm::vec3 place, float radius, Colour colour);
    /// Flames, with their glow, smoke and light. `random` offsets the animation, and `distance` is metres to the eye.
    void fire(glm::vec3 place, float random, float size, float distance);
    /// Specks in the air about the eye.
    void addAirSpecks(float opacityScale);

    [[nodiscard]] const Moment& moment() const { return moment_; }
    [[nodiscard]] glm::vec3 localOf(const glm::dvec3& place) const { return place - moment_.origin; }
    [[nodiscard]] float distanceTo(const glm::dvec3& place) const { return glm::distance(localOf(place), eye_); }

    /// Rises from 0 to 1 and starts again, every `periodSeconds`. `offset` is in cycles.
    [[nodiscard]] float phase(float periodSeconds, float offset) const;

    /// Puts the particles in order from far to near, and the lamps and pools from near to far.
    void finish();

    std::vector<Part> parts;
    std::vector<Particle> particles;
    std::vector<Lamp> lamps;
    std::vector<Pool> pools;

private:
    /// In these, `distance` is metres to the eye, and places are measured from the moment's `origin`.
    void addSmoke(glm::vec3 place, float random, float scale, float distance);
    void addNightLight(glm::vec3 place, const Emitter& light, float size, float distance);
    void addWaterfallSpray(glm::vec3 foot, const Emitter& fall, float distance);
    void addThermalMarkers(glm::vec3 foot, const Emitter& thermal);
    void addThermalWisps(glm::vec3 foot, const Emitter& thermal, float top, float strength);
    void addSteam(glm::vec3 place, const Emitter& pool, float distance);
    void addGeyserJet(glm::vec3 vent, const Emitter& geyser);
    void addCollectableFeather(glm::vec3 place, float size);

    Moment moment_;
    glm::vec3 eye_{0};
};

}  // namespace ridgeline::models
