// The rising air that a glider meets.
#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "game/environment/environment.hpp"
#include "models/thermals.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {

using models::Thermal, models::thermalCell, models::thermalIn, models::thermalTopOf;

/// Metres a second that the air rises in a thermal's core.
[[nodiscard]] double thermalLiftOf(const Thermal& thermal, const models::Sunshine& sunshine);

/// Metres a second that the wind rises over a slope, or sinks in its lee. `clearance` is the point's height above the
/// ground, and `windwardSlope` is the ground's rise over run along the wind.
[[nodiscard]] double slopeLiftAt(const glm::dvec3& point, double clearance, double windwardSlope, const Wind& wind,
                                 const models::Sunshine& sunshine);

/// Metres a second, east and south, that lively air carries a glider that is well above the ground.
[[nodiscard]] glm::dvec2 driftIn(const Wind& wind);

/// Where the air rises: in thermals, and over slopes that face the wind. Air that is given sunshine, as on a journey,
/// is *lively*. Its thermals then follow the sun, it sinks in the lee of slopes, and it carries a glider downwind. It
/// caches the last place, so only one thread may use it.
class Updrafts {
public:
    Updrafts(Terrain terrain, const Wind& wind) : terrain_(std::move(terrain)), wind_(wind) {}

    void setAir(const Wind& wind, const models::Sunshine& sunshine) {
        wind_ = wind;
        sunshine_ = sunshine;
    }
    [[nodiscard]] const models::Sunshine& sunshine() const { return sunshine_; }
    [[nodiscard]] bool isLively() const { return sunshine_.has_value(); }
    [[nodiscard]] const Wind& wind() const { return wind_; }

    /// Returns how fast the air rises, in metres a second. `clearance` is the point's height above ground or water.
    [[nodiscard]] double updraftAt(const glm::dvec3& point, double clearance) const;

    /// Returns how fast the wind carries a glider along, in metres a second east and south.
    [[nodiscard]] glm::dvec2 driftAt(const glm::dvec3& point, double clearance) const;

    /// Returns how fast a thermal alone makes the air rise.
    [[nodiscard]] double thermalAt(const glm::dvec3& point) const;

    /// Returns the metres up to the top of the thermal that `point` is in, or 0 if it is in none.
    [[nodiscard]] double thermalHeadroomAt(const glm::dvec3& point) const {
        return thermalAt(point) > 0 ? thermalTopOf(thermal_.value(), sunshine_) - point.y : 0;
    }

private:
    /// Rise over run of the broad shape of the land, along the wind.
    [[nodiscard]] double windwardSlopeAt(glm::dvec2 place) const;

    Terrain terrain_;
    Wind wind_;
    models::Sunshine sunshine_;
    mutable std::optional<Cell> thermalCell_;
    mutable std::optional<Thermal> thermal_;
    mutable std::optional<Cell> slopeCell_;
    mutable terrain::Raster heights_;
};

}  // namespace ridgeline::game
