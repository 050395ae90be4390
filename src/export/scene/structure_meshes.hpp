// Houses, bridges and wonders as meshes.
#pragma once

#include <string>

#include "export/scene/mesh.hpp"
#include "models/structures/part.hpp"
#include "raster/raster_window.hpp"

namespace ridgeline::exporter {

/// The part as the game draws it, in its piece's frame, with `uv` at every vertex.
[[nodiscard]] Mesh meshOf(const models::Part& part, glm::vec2 uv);

/// A .glb with a node, such as house_12, for each structure whose origin is in the box, positioned relative to
/// `origin`. Their colours are in one small texture, on materials called `name`, and
/// NAME_masonry and so on for those that have a pattern. It is empty if there are none.
[[nodiscard]] std::string structuresGlb(const Terrain& terrain, const Box& box, glm::dvec3 origin,
                                        const std::string& name, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
