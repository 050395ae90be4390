#include "export/scene/instances.hpp"

#include <algorithm>

#include "ridgeline/contents.hpp"

namespace ridgeline::exporter {
namespace {

ModelId modelOf(const Plant& plant) {
    const auto* size = std::ranges::find(terrain::speciesSizes, plant.species, &terrain::SpeciesSize::name);
    return {static_cast<terrain::Species>(size - terrain::speciesSizes.data()), plant.variant};
}

}  // namespace

Instances instancesIn(const Terrain& terrain, const Box& box, const MeshSurface& ground, glm::dvec3 origin,
                      const jobs::JobContext& context) {
    constexpr double square = 1024;  // Metres.
    Instances all;
    raster::inSquares(box, square, context, [&](const Box& part) -> jobs::Delivery {
        Instances found;
        for (const Plant& plant : plantsIn(terrain, {part.west, part.north, part.east, part.south})) {
            const glm::vec2 place{plant.x - origin.x, plant.z - origin.z};
            const float depthInGround = terrain.groundHeight(plant.x, plant.z) - plant.y;
            found[modelOf(plant)].push_back({.position = {place.x, ground.heightAt(place) - depthInGround, place.y},
                                             .yaw = plant.yaw,
                                             .scale = plant.scale,
                                             .tint = plant.tint});
        }
        return [&, found = std::move(found)] {
            for (const auto& [model, instances] : found)
                all[model].insert(all[model].end(), instances.begin(), instances.end());
        };
    });
    return all;
}

}  // namespace ridgeline::exporter
