// Temperature and rainfall from latitude and the mountain belts' rain shadows, for worlds with `ranges`.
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
    [[nodiscard]] std::vector<ClimateSample> makeTile(Cell cell) const;

    Settings settings_;
    Continents continents_;
    noise::Octaves heat_;
    noise::Octaves wet_;
    Cache<std::vector<ClimateSample>> tiles_{256};
};

}  // namespace ridgeline::terrain
