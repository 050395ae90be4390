// Temperature and rainfall from latitude and the mountain belts' rain shadows, for worlds with `ranges`.
//
// A belt is a long chain of mountains, and a rain shadow is the dry land downwind of one. Of the Settings
// (recipe/parameters.hpp), `ranges` is how far mountains gather into belts, `regions` is how much the climate varies,
// `island` is how far the land is one island, and `warmth` and `moisture` shift the climate everywhere.
#pragma once

#include "core/cache.hpp"
#include "terrain/bedrock/continents.hpp"

namespace ridgeline::terrain {

/// The climate is computed on a coarse grid, in cached tiles, and interpolated bilinearly. It is thread-safe.
class ClimateMap {
public:
    explicit ClimateMap(const Settings& settings);

    /// Fills each point's temperature and wetness at sea level, each from about -1 to 1.
    void fill(const Points& points, Block<float>& heat, Block<float>& wet) const;

private:
    struct ClimateSample {
        float heat;
        float wet;
    };
    /// The climate at the grid's points in one square tile, row by row from the north-west, including all four edges.
    [[nodiscard]] std::vector<ClimateSample> makeTile(Cell cell) const;

    Settings settings_;
    Continents continents_;
    noise::Octaves heat_;
    noise::Octaves wet_;
    Cache<std::vector<ClimateSample>> tiles_{256};
};

}  // namespace ridgeline::terrain
