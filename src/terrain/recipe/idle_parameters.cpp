#include "terrain/recipe/idle_parameters.hpp"

#include <algorithm>
#include <initializer_list>

namespace ridgeline::terrain {

std::string_view whyIdle(const Recipe& recipe, std::string_view key, bool givenLand) {
    const auto among = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::find(keys, key) != keys.end();
    };
    const auto off = [&](std::string_view other) { return recipe.get(other) == 0; };
    // `weathering` is the strength of simulated erosion, which wears any land after it is shaped. `erosion` is another
    // thing: the depth of the gullies that the river network puts on mountain slopes. `octaves` counts layers of noise.
    // `octaves` also sets how fine simulated erosion goes.
    if (key == "octaves" && !off("weathering")) return {};
    // `rivers` is their width, and `lakes` how often they pool. A heightmap has neither until `drain` finds them.
    if (givenLand && among({"rivers", "lakes"})) return off("drain") && off("reshape") ? "drain is 0" : "";
    // `reshape` erodes a heightmap into new mountains, and always gives them rivers.
    if (givenLand && key == "drain" && !off("reshape")) return "reshape brings rivers and lakes anyway";
    // These keys shape only the generated ground, which a heightmap replaces.
    if (givenLand &&
        among({"octaves", "ridge", "warp", "noise", "frequency", "lacunarity", "gain", "ridge_mask", "hills", "valleys",
               "erosion", "relief", "ceiling", "land", "island", "island_size", "volcanoes"}))
        return "the heightmap gives the land's shape";
    // `detail` is fine noise between a heightmap's samples.
    if (among({"detail", "drain", "reshape"}) && !givenLand) return "it is only for a heightmap";
    // `island`, 0 to 1, blends the continents toward one island, `island_size` metres wide. At 1 it replaces them, and
    // `land` is only how far they spread.
    if (key == "island_size" && off("island")) return "island is 0";
    if (key == "land" && recipe.get("island") == 1) return "island is 1";
    // With `rivers` at 0 the land is plain noise, with no river network to hold gullies or lakes.
    if (among({"erosion", "lakes"}) && off("rivers")) return "rivers is 0";
    // Each is a share: of good sites that are settled, and of neighbouring villages that a road joins.
    if (key == "roads" && off("villages")) return "villages is 0";
    // `ridge` is the weight of mountains. Only their slopes get gullies.
    if (key == "erosion" && off("ridge")) return "ridge is 0";
    // `lacunarity` and `gain` are each octave's frequency and weight over the last one's, so they need a second octave.
    // `octaves` also limits how fine the network's valleys go, and at 1 it stops short of the gullies.
    // With rivers, `gain` still varies the slopes of valleys.
    const bool oneOctave = recipe.get("octaves") == 1;
    if (oneOctave && (among({"lacunarity", "erosion"}) || (key == "gain" && off("rivers")))) return "octaves is 1";
    // `ridge_mask` is how much land the mountains claim. Even if `ridge` is 0, rivers' valleys differ on that land.
    if (key == "ridge_mask" && off("rivers") && off("ridge")) return "ridge and rivers are 0";
    // These describe the recipe's noise (`noise` is its kind). Without rivers, only mountains and hills are made of it,
    // and `hills` is the hills' height in metres.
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
    // `glaciers` is how far down ice has carved. On a heightmap, only simulated erosion does that carving.
    if (key == "glaciers" && givenLand && recipe.get("weathering") == 0) return butFor("weathering is 0", "lays ice");
    // `ranges` gathers mountains into long belts, which only the river network raises, and not on an island. It also
    // makes the climate follow latitude, on any land.
    if (key != "ranges") return {};
    if (givenLand) return butFor("the heightmap gives that", "changes the climate");
    if (recipe.get("rivers") == 0) return butFor("rivers is 0", "changes the climate");
    return recipe.get("island") == 1 ? butFor("island is 1", "changes the climate") : "";
}

}  // namespace ridgeline::terrain
