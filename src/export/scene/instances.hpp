// Where each plant and stone of a tile stands.
#pragma once

#include <map>

#include "export/scene/mesh_surface.hpp"
#include "raster/raster_window.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::exporter {

/// As it lies in the file.
struct Instance {
    glm::vec3 position;
    float yaw;  ///< Degrees, clockwise from above.
    float scale;
    float tint;
};

/// A species and a variant.
using ModelId = std::pair<terrain::Species, std::size_t>;
using Instances = std::map<ModelId, std::vector<Instance>>;

/// Each is seated in `ground` as deeply as the game seats it in the true ground. Both are measured from `origin`.
[[nodiscard]] Instances instancesIn(const Terrain& terrain, const Box& box, const MeshSurface& ground,
                                    glm::dvec3 origin, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
