// The camera, and the focus that land is loaded about.
#pragma once

#include <array>
#include <glm/glm.hpp>

#include "stream/layout.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::stream {

struct Camera {
    glm::dvec3 eye{0};
    glm::dvec3 forward{0, 0, -1};
    glm::dvec3 right{1, 0, 0};
    glm::dvec2 tanHalfFov{1, 0.5};  ///< The tangents of half the field of view, across and up.

    /// One that sees every way, for a renderer that culls by itself.
    [[nodiscard]] static Camera allRound(glm::dvec3 eye) { return {eye, glm::dvec3{0}, glm::dvec3{0}}; }

    [[nodiscard]] glm::dvec3 up() const { return glm::cross(right, forward); }
};

/// Metres, for land whose heights are not known yet.
inline constexpr terrain::HeightRange unknownHeightRange{-2000, 14000};

/// The four sides of what a camera sees.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    /// May be true of a box just outside, and is never false of one inside.
    [[nodiscard]] bool sees(const Square& square, terrain::HeightRange heights) const;

    /// The same, for land whose heights are not known yet.
    [[nodiscard]] bool maySee(const Square& square) const { return sees(square, unknownHeightRange); }

private:
    glm::dvec3 eye_;
    std::array<glm::dvec3, 4> inward_;
};

struct Viewpoint {
    Camera camera;
    glm::dvec2 focus{0};  ///< The levels are centred here: on the character, so that turning changes nothing.
    double altitude = 0;  ///< Metres above the ground. From high up, the finest levels are not needed.

    /// The radius on the ground that lies within `metres` of a point `altitude` above the focus.
    [[nodiscard]] double groundRadiusWithin(double metres) const {
        return std::sqrt(std::max(0.0, metres * metres - altitude * altitude));
    }
};

}  // namespace ridgeline::stream
