#include "files/world.hpp"

#include "files/heightmap.hpp"

namespace ridgeline::files {

Terrain terrainOf(const World& world) {
    return world.heightmap ? world.heightmap->terrain(world.recipe) : Terrain{world.recipe};
}

}  // namespace ridgeline::files
