#include "terrain/sampling/land.hpp"

#include <utility>

namespace ridgeline::terrain {

Land withGround(Land land, std::shared_ptr<const HeightSource> ground) {
    RIDGELINE_ASSERT(ground != nullptr);
    land.ground = std::move(ground);
    land.rivers = nullptr;
    land.places = nullptr;
    land.isClearing = Land{}.isClearing;
    land.unbuilt = nullptr;
    land.layers = nullptr;
    return land;
}

Terrain makeTerrain(const Recipe& recipe, Land land) {
    RIDGELINE_ASSERT(land.ground != nullptr && land.isClearing != nullptr);
    using State = TerrainAccess::State;
    return TerrainAccess::fromState(std::make_shared<const State>(State{recipe, std::move(land)}));
}

}  // namespace ridgeline::terrain
