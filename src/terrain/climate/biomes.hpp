// The layer that decides forest, desert and snow.
//
// A biome, or Region, is meadow, forest, desert or snow. Of the Settings (recipe/parameters.hpp), `regions` is how much
// the climate varies, `warmth` and `moisture` shift it everywhere, and `ranges`, from 0 to 1, is how far it follows
// latitude and mountain belts (climate_map.hpp).
#pragma once

#include <vector>

#include "core/cache.hpp"
#include "terrain/climate/climate_map.hpp"

namespace ridgeline::terrain {

/// Biomes, and what grows or lies on them. They are warped Voronoi cells, each of the kind that suits the climate at
/// its centre. With `ranges` they follow the climate point by point instead.
class Biomes {
public:
    static constexpr double cellSize = 3400;         ///< Metres. Each cell holds one Voronoi site.
    static constexpr double borderWarpMetres = 560;  ///< Metres that a border may wander.
    /// Metres. Sites up to this much farther than the nearest are blended in.
    static constexpr double blendWidthMetres = 520;

    struct Site {
        double x;
        double z;
        Region kind;
    };

    struct Noises {
        noise::Octaves bendX;
        noise::Octaves bendZ;
        noise::Octaves temperature;
        noise::Octaves moisture;
        noise::Octaves groves;  ///< Clumps trees into woods, and makes the tree line ragged.
    };

    explicit Biomes(const Settings& settings);

    /// Fills `region`, and puts each region's share of a point in `forestBiome`, `desert` and `snowBiome`.
    void fillShares(const Points& points, const Detail& detail, Samples& out) const;

    /// Given those shares and the heights, fills `forest` and `snow`, and clears `road` and `field`.
    void fillCover(const Points& points, const Detail& detail, Samples& out) const;

private:
    void fillSharesFromSites(const Points& points, const Detail& detail, Samples& out) const;
    /// A cell's Voronoi site, jittered within the middle 60% of the cell. Its kind is not yet set.
    [[nodiscard]] Site jitteredSiteIn(Cell cell) const;
    /// The biome that the temperature and moisture noises give at a place.
    [[nodiscard]] Region kindAt(double x, double z) const;

    /// The sites that can have a share in any point of `box`, in the lattice's order.
    [[nodiscard]] std::vector<Site> sitesNear(const Box& box) const;

    Settings settings_;
    std::uint64_t seed_;
    Noises noises_;
    ClimateMap climate_;

    Cache<std::vector<Site>> patches_{1024};
};

}  // namespace ridgeline::terrain
