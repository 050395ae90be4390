// The pictures that cover a tile.
#pragma once

#include <array>
#include <string>

#include "export/scene/mesh_surface.hpp"
#include "export/scene/tile_meshes.hpp"

namespace ridgeline::exporter {

/// `evenNormal` is the normal map for the regular-grid mesh, if there is one.
enum class GroundTexture : std::uint8_t {
    colour,
    normal,
    occlusion,
    splat0,
    splat1,
    flow,
    wear,
    deposit,
    curvature,
    wetness,
    waterFlow,
    evenNormal
};
inline constexpr std::array<std::string_view, 11> groundTextureNames{"colour",    "normal",  "occlusion", "splat_0",
                                                                     "splat_1",   "flow",    "wear",      "deposit",
                                                                     "curvature", "wetness", "water_flow"};

/// Metres a second. The flow map's red and green run from minus this to plus this.
inline constexpr float fullFlow = 4;
inline constexpr float fullDepth = 8;  ///< Metres at the top of its blue.

/// Returns a PNG for each GroundTexture. A normal map turns its mesh's own normals into those of the true ground. If
/// `gridMesh`, the regular-grid mesh, is null, `evenNormal` is left out.
[[nodiscard]] std::vector<std::string> groundTextures(const Terrain& terrain, const SceneTile& tile,
                                                      const MeshSurface& ground, const MeshSurface* gridMesh,
                                                      const jobs::JobContext& context);

}  // namespace ridgeline::exporter
