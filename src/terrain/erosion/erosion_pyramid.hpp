// Erosion from the mountain's scale down to 4 m. Each level subdivides the one above, and erodes it further.
#pragma once

#include <deque>

#include "core/cache.hpp"
#include "terrain/bedrock/volcanoes.hpp"
#include "terrain/erosion/lattice_warp.hpp"
#include "terrain/erosion/level_window.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Makes tiles where they are asked for, and keeps a bounded number. It is thread-safe.
class ErosionPyramid {
public:
    /// `land` must outlive it.
    ErosionPyramid(const Settings& settings, const HeightSource& land);

    [[nodiscard]] std::shared_ptr<const ErodedSurface> surface(int level, Cell cell) const;
    [[nodiscard]] const LatticeWarp& warp() const { return warp_; }

    [[nodiscard]] float keptShare() const { return placeOn(0, {}).keptShare(); }

    /// Coarser levels only gather water.
    [[nodiscard]] int firstLevel() const;

private:
    [[nodiscard]] LevelPlace placeOn(int level, Cell cell) const {
        return {&settings_, &beds_, givenCell_, level, windowCorner(cell)};
    }
    [[nodiscard]] std::shared_ptr<const ErosionTile> tile(int level, Cell cell) const;
    [[nodiscard]] ErosionTile makeTile(int level, Cell cell) const;
    void inherit(int level, Cell cell, LevelWindow& window) const;
    void sampleLand(int level, Cell cell, LevelWindow& window) const;
    /// Metres below the land's own shape.
    [[nodiscard]] float deepestCutAt(Vector place) const;
    void sampleRock(const Points& points, const Samples& land, std::size_t first, LevelWindow& window) const;

    Settings settings_;
    const HeightSource* land_;
    float givenCell_;
    RockBeds beds_;
    Volcanoes volcanoes_;
    LatticeWarp warp_;
    noise::Octaves softness_;
    noise::Octaves soil_;
    noise::Octaves dip_;
    noise::Octaves bedded_;
    noise::Octaves spurs_;
    std::deque<Cache<ErosionTile>> tiles_;  ///< For each level.
    std::deque<Cache<ErodedSurface>> surfaces_;
};

}  // namespace ridgeline::terrain
