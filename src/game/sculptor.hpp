// The brush in the player's hand: where it points, and the dabs that it makes while it is pressed.
//
// A dab is one touch of the brush on the ground, and a stroke is all the dabs of one press.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <vector>

#include "ridgeline/terrain.hpp"

namespace ridgeline::game {

struct BrushSettings {
    std::optional<Brush> brush;  ///< Nothing, while it is put away.
    double radius = 10;          ///< Metres.
    double strength = 0.5;

    /// The same with another brush in hand. Mountains need a far larger radius than the other brushes, so going to or
    /// from that one starts at its usual size.
    [[nodiscard]] BrushSettings withBrush(std::optional<Brush> next) const;

    /// The same with its radius brought within what the brush allows.
    [[nodiscard]] BrushSettings withRadius(double metres) const;

    friend bool operator==(const BrushSettings&, const BrushSettings&) = default;
};

struct Aim {
    glm::dvec3 eye{0};
    glm::dvec3 direction{0, 0, -1};  ///< Of length 1.
    bool pressed = false;

    /// Whether it is the map's cursor, at the eye's x and z. Only the mountain brush paints there.
    bool isOnMap = false;
};

/// The point of the ground that is aimed at, if there is one within Sculptor::reach.
[[nodiscard]] std::optional<glm::dvec3> pointAimedAt(const Aim& aim, const Terrain& terrain);

class Sculptor {
public:
    static constexpr double reach = 4000;  ///< Metres from the eye.
    static constexpr double secondsADab = 0.05;

    /// One frame. With no aim, the brush is lifted.
    [[nodiscard]] std::vector<Dab> update(const std::optional<Aim>& aim, const Terrain& terrain, double seconds);

    [[nodiscard]] bool stroking() const { return stroke_.has_value(); }

    /// The point of the ground that it is over, if any.
    [[nodiscard]] const std::optional<glm::dvec3>& target() const { return target_; }

    /// Points on the ground round the brush's rim. Empty if there is no target.
    [[nodiscard]] const std::vector<glm::dvec3>& ring() const { return ring_; }

    BrushSettings settings;

private:
    struct Stroke {
        Terrain land;  ///< As it was at the start. Otherwise the aim would creep toward the eye as a mound grew.
        double level;  ///< Where `flatten` brings the ground.
        glm::dvec2 last;
        double pendingSeconds;  ///< Seconds of painting that have not yet become dabs.
    };

    std::optional<Stroke> stroke_;
    std::optional<glm::dvec3> target_;
    std::vector<glm::dvec3> ring_;
};

}  // namespace ridgeline::game
