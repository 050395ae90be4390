#include "files/heightmap.hpp"

namespace ridgeline::files {

void Heightmap::suit(Recipe& recipe) const {
    recipe.clearEarthworks();
    if (seaLevel) recipe.set("sea_level", *seaLevel);
}

Terrain Heightmap::terrain(const Recipe& recipe) const { return Terrain{recipe}; }

std::shared_ptr<const Heightmap> loadHeightmap(const HeightmapSource& source) {
    throw InputError{source.path.string() + ": there is no reader for this kind of file"};
}

}  // namespace ridgeline::files
