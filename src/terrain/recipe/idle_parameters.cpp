#include "terrain/recipe/idle_parameters.hpp"

#include <algorithm>
#include <initializer_list>

namespace ridgeline::terrain {

std::string_view whyIdle(const Recipe& recipe, std::string_view key, bool givenLand) {
    const auto among = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::find(keys, key) != keys.end();
    };
    const auto off = [&](std::string_view other) { return recipe.get(other) == 0; };
    // It also sets how fine simulated erosion goes.
    if (key == "octaves" && !off("weathering")) return {};
    if (givenLand && among({"rivers", "lakes"})) return off("drain") ? "drain is 0" : "";
    if (givenLand &&
        among({"octaves", "ridge", "warp", "noise", "frequency", "lacunarity", "gain", "ridge_mask", "hills", "valleys",
               "erosion", "relief", "ceiling", "land", "island", "island_size", "volcanoes"}))
        return "the heightmap gives the land's shape";
    if (among({"detail", "drain"}) && !givenLand) return "it is only for a heightmap";
    if (key == "island_size" && off("island")) return "island is 0";
    if (key == "land" && recipe.get("island") == 1) return "island is 1";
    if (among({"erosion", "lakes"}) && off("rivers")) return "rivers is 0";
    if (key == "roads" && off("villages")) return "villages is 0";
    return {};
}

}  // namespace ridgeline::terrain
