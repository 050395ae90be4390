#include "game/simulation.hpp"

#include "core/assert.hpp"

namespace ridgeline::game {

void Simulation::enterLand(OpenWorld open, Terrain terrain) {
    RIDGELINE_ASSERT(open.opening != nullptr);
    shown_ = std::move(open);
    terrain_ = std::move(terrain);
}

void Simulation::advance(double seconds, glm::dvec2 place) {
    RIDGELINE_ASSERT(hasLand() && seconds >= 0);
    environment.advance(seconds);
    environment.observe(world().recipe.seed(), place);
    const importer::Globe* globe = world::globeOf(world());
    const std::optional<importer::LatLon> onGlobe = globe != nullptr ? globe->latLonAt(place) : std::nullopt;
    environment.latitude = onGlobe ? onGlobe->latitude : usualLatitude;
}

}  // namespace ridgeline::game
