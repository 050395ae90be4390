// What movement may ask of the world: height, slope, water, obstacles and lift.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <vector>

#include "core/cache.hpp"
#include "game/environment/updrafts.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/structure_colliders.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::game {

enum class Footing : std::uint8_t { turf, scree, sand, snow };

/// What decides the footing. All but the slope, which is rise over run, are shares of the ground.
struct FootingCover {
    double slope = 0;
    float deposit = 0;
    float sand = 0;
    float snow = 0;
};

[[nodiscard]] Footing footingOf(const FootingCover& cover);

/// The collision surface. It has the finest mesh's triangles, but samples the terrain itself, so that nothing falls
/// through land that has not loaded. It caches the last few patches, so only one thread may use it.
class Ground {
public:
    struct Contact {
        double height = 0;      ///< Terrain::groundHeight.
        glm::dvec2 slope{0};    ///< Rise over run, eastward and southward.
        double waterLevel = 0;  ///< Below `height` on dry land.
        glm::dvec2 flow{0};
    };

    explicit Ground(const Terrain& terrain, const Wind& wind = {});

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] Contact at(glm::dvec2 place) const;
    [[nodiscard]] Footing footingAt(glm::dvec2 place) const;

    [[nodiscard]] const Obstacles& obstacles() const { return obstacles_; }
    [[nodiscard]] const Solids& solids() const { return solids_; }
    [[nodiscard]] const Updrafts& updrafts() const { return updrafts_; }

    /// Returns the Ground that a free camera should query. From high up that is the ground without earthworks, because
    /// no worker has routed the roads below, and the main thread must not. Otherwise it is this one.
    [[nodiscard]] const Ground& seenFrom(const glm::dvec3& eye) const;

    /// How wet the rock is, from 0 to 1.
    [[nodiscard]] double wetness() const { return wetness_; }

    void setAir(const Wind& wind, const models::Sunshine& sunshine) { updrafts_.setAir(wind, sunshine); }
    void setWetness(double wetness) { wetness_ = wetness; }
    void setSnowCover(bool covered) { snowCovered_ = covered; }
    /// Adds solids that the terrain does not know of. They replace any that were given before.
    void setExtraSolids(std::vector<Solid> solids) { solids_.setExtra(std::move(solids)); }
    /// Whether this is the ground without earthworks that seenFrom() returns from high up.
    [[nodiscard]] bool lacksEarthworks() const { return fromAfar_ == nullptr; }

    enum class Water : std::uint8_t { counted, ignored };

    /// The highest ground or water within a square. `halfWidth` is under half a metre.
    [[nodiscard]] double highestNear(glm::dvec2 place, double halfWidth, Water water = Water::counted) const;

private:
    static constexpr int patchCells = 7;
    static constexpr std::size_t patchSide = patchCells + 1;
    using Corners = std::array<float, patchSide * patchSide>;

    struct Patch {
        bool filled = false;
        Cell cell;
        Corners height{};
        Corners water{};
        Corners flowX{};
        Corners flowZ{};
    };

    Ground(Terrain terrain, const Wind& wind, std::shared_ptr<const Ground> fromAfar);

    const Patch& patchAt(Cell cell) const;

    Terrain terrain_;
    std::shared_ptr<const Ground> fromAfar_;  ///< The ground without earthworks. It is null in that ground itself.
    Obstacles obstacles_;
    Solids solids_;
    Updrafts updrafts_;
    bool snowCovered_ = false;
    double wetness_ = 0;
    mutable std::vector<Patch> patches_;
    mutable std::optional<Cell> footingCell_;
    mutable Footing footing_ = Footing::turf;
};

}  // namespace ridgeline::game
