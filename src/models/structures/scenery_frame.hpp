// What one frame shows of the scenery. It needs no OpenGL.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "models/structures/part.hpp"

namespace ridgeline::models {

/// A soft disc that faces the eye: smoke, flame or glow.
struct Particle {
    glm::vec3 place;
    float radius;
    Colour colour;  ///< What it reflects; or if it has no cover, the light that it adds.
    float cover;
    float stretch = 1;  ///< Its height over its width.
};

struct Lamp {
    glm::vec3 place;
    float strength;
};

/// Where a waterfall lands.
struct Pool {
    glm::vec3 place;
    float radius;
};

/// What the beacons are doing.
struct Signals {
    std::vector<glm::dvec2> lit;
    std::optional<glm::dvec3> next;  ///< The foot of the one that a shaft of light marks.
};

/// The character's glider.
struct Wing {
    glm::dvec3 feet{0};
    glm::quat turn{1, 0, 0, 0};  ///< From a body that faces -z.
    float spread = 0;            ///< 0 when folded and 1 when open.
};

/// Places in it are measured from `origin`.
class SceneryFrame {
public:
    struct Moment {
        glm::dvec3 origin{0};
        glm::dvec3 eye{0};
        double seconds = 0;
        float night = 0;        ///< 0 by day and 1 when the lamps are lit.
        float detail = 1;       ///< Scales the ranges of parts.
        glm::vec3 downwind{0};  ///< Its length is 1 on a fair day.
    };

    void begin(const Moment& moment);

    /// `size` shrinks it toward its origin. What is not `seen` still gives its light.
    void add(const Piece& piece, float size, bool seen, const Signals& signals);
    void add(const Wing& wing);
    void markNext(const glm::dvec3& foot);

    /// `force` runs from 0 to 1, and `age` is in seconds.
    void splash(const glm::dvec3& place, float force, float age);

    /// Puts the particles in order from far to near, and the lamps and pools from near to far.
    void finish();

    std::vector<Part> parts;
    std::vector<Particle> particles;
    std::vector<Lamp> lamps;
    std::vector<Pool> pools;

private:
    void smoke(glm::vec3 place, float random, float scale, float distance);
    void glow(glm::vec3 place, float radius, Colour colour);
    void fire(glm::vec3 place, float random, float size, float distance);
    void motes(float cover);
    void spray(glm::vec3 foot, const Emitter& fall, float distance);
    void soar(glm::vec3 foot, const Emitter& thermal);
    /// Rises from 0 to 1 and starts again, every `period` seconds.
    [[nodiscard]] float phase(float period, float offset) const;

    Moment moment_;
    glm::vec3 eye_{0};
};

}  // namespace ridgeline::models
