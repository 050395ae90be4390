// The rising air that a glider meets.
#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "game/environment/environment.hpp"
#include "models/thermals.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {

using models::Thermal, models::thermalCell, models::thermalIn;

/// Where the air rises: in thermals, and over slopes that face the wind.
/// It never carries a glider sideways. It remembers the last place, so it belongs to one thread.
class Updrafts {
public:
    Updrafts(Terrain terrain, const Wind& wind) : terrain_(std::move(terrain)), wind_(wind) {}

    void setWind(const Wind& wind) { wind_ = wind; }
    [[nodiscard]] const Wind& wind() const { return wind_; }

    /// Metres a second. `clearance` is the point's height above ground or water.
    [[nodiscard]] double updraftAt(const glm::dvec3& point, double clearance) const;

    /// The part of it that a thermal gives.
    [[nodiscard]] double thermalAt(const glm::dvec3& point) const;

private:
    /// Rise over run of the broad shape of the land, along the wind.
    [[nodiscard]] double windwardSlopeAt(glm::dvec2 place) const;

    Terrain terrain_;
    Wind wind_;
    mutable std::optional<Cell> thermalCell_;
    mutable std::optional<Thermal> thermal_;
    mutable std::optional<Cell> slopeCell_;
    mutable terrain::Raster heights_;
};

}  // namespace ridgeline::game
