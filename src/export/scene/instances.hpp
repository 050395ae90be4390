// Where each plant and stone of a tile stands.
#pragma once

#include <map>

#include "export/scene/mesh_surface.hpp"
#include "raster/raster_window.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::exporter {

/// One plant or stone, laid out as in the instances' .bin file.
struct Instance {
    glm::vec3 position;
    float yaw;  ///< Degrees, clockwise from above.
    float scale;
    float tint;
};

/// A species and a variant.
using ModelId = std::pair<terrain::Species, std::size_t>;
using Instances = std::map<ModelId, std::vector<Instance>>;

/// The plants and stones in a box. Each is sunk into `ground` as deeply as the game sinks it into the true ground.
/// Their positions, like the mesh's, are measured from `origin`.
[[nodiscard]] Instances instancesIn(const Terrain& terrain, const Box& box, const MeshSurface& ground,
                                    glm::dvec3 origin, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
