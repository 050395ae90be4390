// The C API's recipes and terrains.
#include <algorithm>

#include "c/boundary.hpp"
#include "ridgeline/heightmap.hpp"
#include "ridgeline/world.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

namespace {

template <std::vector<std::string> (*list)()>
const char* nameAt(size_t index) {
    return guarded([&] {
        static const std::vector<std::string> names = list();
        return index < names.size() ? names[index].c_str() : nullptr;
    });
}

Recipe recipeOf(uint64_t seed, const char* preset) {
    return Recipe::fromSeed(seed, preset == nullptr ? "default" : preset);
}

}  // namespace

int32_t rl_seed_from_text(const char* text, uint64_t* seed) {
    return guarded([&] { *given(seed, "seed") = Recipe::seedFromText(given(text, "text")); });
}

const char* rl_preset_name(size_t index) { return nameAt<Recipe::presets>(index); }
const char* rl_key_name(size_t index) { return nameAt<Recipe::keys>(index); }

rl_recipe* rl_recipe_new(uint64_t seed, const char* preset) {
    return guarded([&] { return new rl_recipe{recipeOf(seed, preset)}; });
}

void rl_recipe_free(rl_recipe* recipe) { delete recipe; }

int32_t rl_recipe_seed(const rl_recipe* recipe, uint64_t* seed) {
    return guarded([&] { *given(seed, "seed") = given(recipe, "recipe")->recipe.seed(); });
}

double rl_recipe_get(const rl_recipe* recipe, const char* key) {
    return guarded([&] { return given(recipe, "recipe")->recipe.get(given(key, "key")); });
}

int32_t rl_recipe_set(rl_recipe* recipe, const char* key, double value) {
    return guarded([&] { given(recipe, "recipe")->recipe.set(given(key, "key"), value); });
}

int32_t rl_recipe_set_text(rl_recipe* recipe, const char* key, const char* value) {
    return guarded([&] { given(recipe, "recipe")->recipe.setText(given(key, "key"), given(value, "value")); });
}

rl_terrain* rl_terrain_from_seed(uint64_t seed, const char* preset) {
    return guarded([&] { return new rl_terrain{Terrain{recipeOf(seed, preset)}}; });
}

rl_terrain* rl_terrain_from_recipe(const rl_recipe* recipe) {
    return guarded([&] { return new rl_terrain{Terrain{given(recipe, "recipe")->recipe}}; });
}

rl_terrain* rl_terrain_from_heights(const rl_recipe* recipe, const float* heights, int32_t columns, int32_t rows,
                                    double cell) {
    return guarded([&] {
        const size_t count = Grid{.columns = std::max(columns, 0), .rows = std::max(rows, 0)}.count();
        return new rl_terrain{
            terrainFromHeights(given(heights, count, "heights"), columns, rows, cell, given(recipe, "recipe")->recipe)};
    });
}

rl_terrain* rl_terrain_open([[maybe_unused]] const char* source) {
    return guarded([&]() -> rl_terrain* {
#ifdef RIDGELINE_HAS_WORLD
        StoredWorld world = loadWorld(given(source, "source"));
        return new rl_terrain{world.terrain, std::move(world.text)};
#else
        throw std::runtime_error{
            "this build cannot open worlds; install what RIDGELINE_WORLD needs, and build it again"};
#endif
    });
}

void rl_terrain_free(rl_terrain* terrain) { delete terrain; }

const char* rl_terrain_text(const rl_terrain* terrain) {
    return guarded([&] { return given(terrain, "terrain")->text.c_str(); });
}

rl_recipe* rl_terrain_recipe(const rl_terrain* terrain) {
    return guarded([&] { return new rl_recipe{terrainOf(terrain).recipe()}; });
}
