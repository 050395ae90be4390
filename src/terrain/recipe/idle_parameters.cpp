#include "terrain/recipe/idle_parameters.hpp"

#include <algorithm>
#include <initializer_list>

namespace ridgeline::terrain {

std::string_view whyIdle(const Recipe& recipe, std::string_view key, bool givenLand) {
    const auto among = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::find(keys, key) != keys.end();
    };
    const auto off = [&](std::string_view other) { return recipe.get(other) == 0; };
    // `octaves` also sets how fine simulated erosion goes.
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
    if (key == "erosion" && off("ridge")) return "ridge is 0";
    const bool oneOctave = recipe.get("octaves") == 1;
    if (oneOctave && (among({"lacunarity", "erosion"}) || (key == "gain" && off("rivers")))) return "octaves is 1";
    if (key == "ridge_mask" && off("rivers") && off("ridge")) return "ridge and rivers are 0";
    if (among({"octaves", "noise", "lacunarity", "gain"}) && off("rivers") && off("ridge") && off("hills"))
        return "ridge, hills and rivers are 0";
    return {};
}

std::string idleWords(const Recipe& recipe, std::string_view key, bool givenLand) {
    if (const std::string_view cause = whyIdle(recipe, key, givenLand); !cause.empty())
        return "does nothing here, since " + std::string{cause};
    const auto butFor = [](const std::string& cause, const std::string& effect) {
        return "does nothing to the land's shape here, since " + cause + "; it only " + effect;
    };
    if (key == "glaciers" && givenLand && recipe.get("weathering") == 0) return butFor("weathering is 0", "lays ice");
    if (key != "ranges") return {};
    if (givenLand) return butFor("the heightmap gives that", "changes the climate");
    if (recipe.get("rivers") == 0) return butFor("rivers is 0", "changes the climate");
    return recipe.get("island") == 1 ? butFor("island is 1", "changes the climate") : "";
}

}  // namespace ridgeline::terrain
