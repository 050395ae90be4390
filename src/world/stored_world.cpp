// Implements `loadWorld` of the public API.
#include "ridgeline/world.hpp"
#include "world/world_opening.hpp"

namespace ridgeline {

StoredWorld loadWorld(std::string_view source) {
    const world::WorldSnapshot snapshot = world::openWorld(source);
    return {world::terrainOf(snapshot.world), world::worldText(snapshot, world::Wording::complete)};
}

}  // namespace ridgeline
