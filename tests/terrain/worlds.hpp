// Seeded worlds and places for property tests.
#pragma once

#include "ridgeline/terrain.hpp"
#include "support/samples.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::test {

/// A default world in which a few parameters are at an end of their ranges. It always has rivers.
inline Recipe extremeRecipe(Random& random) {
    Recipe recipe = Recipe::fromSeed(random.bits());
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        // It does nothing to generated land.
        if (parameter.key == "reshape") continue;
        if (random.bits() % 5 == 0) recipe.set(parameter.key, random.bits() % 2 == 0 ? parameter.low : parameter.high);
    }
    if (recipe.get("rivers") == 0) recipe.set("rivers", 0.05);
    return recipe;
}

/// In turn: the default world, a preset with rivers, and an extreme one.
inline Recipe variedRecipe(int trial, Random& random) {
    constexpr std::array presets{"continent", "alpine",      "glacial",     "plains", "volcanic",
                                 "mesas",     "canyonlands", "archipelago", "island"};
    if (trial % 3 == 0) return Recipe::fromSeed(random.bits());
    if (trial % 3 == 1)
        return Recipe::fromSeed(random.bits(), presets.at(static_cast<std::size_t>(trial / 3) % presets.size()));
    return extremeRecipe(random);
}

struct Spot {
    double x;
    double z;
};

/// Anywhere in the world, or on its island if it has one.
inline Spot placeIn(const Recipe& recipe, Random& random) {
    const double reach = recipe.get("island") > 0.5 ? recipe.get("island_size") / 5
                         : random.bits() % 2 == 0   ? 3e4
                                                    : 0.999e9;
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

inline std::vector<float> heightsOf(const Terrain& terrain, const Grid& grid) {
    std::vector<float> heights(grid.count());
    terrain.sampleHeights(grid, heights);
    return heights;
}

inline float largestDifference(const std::vector<float>& a, const std::vector<float>& b) {
    float largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) largest = std::max(largest, std::abs(a[i] - b.at(i)));
    return largest;
}

inline std::string describe(const Recipe& recipe) {
    std::string text = "--seed=" + std::to_string(recipe.seed());
    for (const std::string& key : Recipe::keys()) {
        if (recipe.get(key) != Recipe{}.get(key)) text += " --set=" + key + "=" + recipe.getText(key);
    }
    return text;
}

}  // namespace ridgeline::test
