#include "world/world.hpp"

#include "import/heightmap.hpp"
#include "import/sidecar.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::world {

io::Inputs inputsOf(const World& world) {
    if (!world.heightmap) return {};
    io::Inputs inputs = world.heightmap->source.paths();
    std::error_code ignored;
    for (const std::filesystem::path& path : world.heightmap->source.paths()) {
        // A path may be a folder of tiles. For a plain file this lists nothing.
        for (const auto& entry : std::filesystem::directory_iterator{path, ignored}) inputs.push_back(entry.path());
    }
    inputs.insert(inputs.end(), world.heightmap->files.begin(), world.heightmap->files.end());
    inputs.push_back(importer::sidecarPath(world.heightmap->source.path));
    return inputs;
}

const importer::Globe* globeOf(const World& world) { return world.heightmap ? world.heightmap->globe.get() : nullptr; }

World withInventedPlaces(World world, bool shown) {
    // `isRealMap` is the opposite of `shown`, so if they differ there is nothing to change.
    if (globeOf(world) == nullptr || world.heightmap->isRealMap != shown) return world;
    auto changed = std::make_shared<importer::Heightmap>(*world.heightmap);
    changed->isRealMap = !shown;
    world.heightmap = std::move(changed);
    return world;
}

bool areVersionsOfOneWorld(const World& a, const World& b) {
    const auto heightsOf = [](const World& world) {
        const auto& map = world.heightmap;
        return map ? std::optional{std::pair{map->digest, map->source.origin}} : std::nullopt;
    };
    return a.preset == b.preset && a.recipe.seed() == b.recipe.seed() && heightsOf(a) == heightsOf(b);
}

Terrain terrainOf(const World& world) {
    return world.heightmap ? world.heightmap->terrain(world.recipe) : Terrain{world.recipe};
}

std::optional<RevisedTerrain> revisedTerrain(const World& before, const Terrain& terrain, const World& after) {
    if (before.heightmap != after.heightmap) return std::nullopt;
    if (const std::optional<Terrain> edited = terrain::reedited(terrain, after.recipe)) {
        const terrain::Edits& old = RecipeAccess::editsOf(before.recipe);
        const terrain::Edits& edits = RecipeAccess::editsOf(after.recipe);
        if (edits.landformDigest() != old.landformDigest()) return RevisedTerrain{*edited};
        return RevisedTerrain{*edited, edits.dabs.differenceFrom(old.dabs)};
    }
    const std::optional<Terrain> kept = after.heightmap ? std::nullopt : terrain::withSameRivers(terrain, after.recipe);
    return kept ? std::optional{RevisedTerrain{*kept}} : std::nullopt;
}

}  // namespace ridgeline::world
