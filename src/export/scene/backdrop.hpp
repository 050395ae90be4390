// Coarse land round an exported area, out to the horizon.
#pragma once

#include <glm/glm.hpp>
#include <string>

#include "jobs/ordered_jobs.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::exporter {

/// A .glb of square rings, each with cells four times as wide as the last one's and a picture of its colours. The area
/// is `extent` metres from west to east and from north to south, about `origin`. Water is painted on the rings.
[[nodiscard]] std::string backdropGlb(const Terrain& terrain, glm::dvec3 origin, glm::dvec2 extent,
                                      const jobs::JobContext& context);

}  // namespace ridgeline::exporter
