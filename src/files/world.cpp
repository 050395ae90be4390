#include "files/world.hpp"

namespace ridgeline::files {

Terrain terrainOf(const World& world) { return Terrain{world.recipe}; }

}  // namespace ridgeline::files
