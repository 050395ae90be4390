// The pictures that cover a tile.
#pragma once

#include <array>
#include <string>

#include "export/scene/mesh_surface.hpp"
#include "export/scene/tile_meshes.hpp"

namespace ridgeline::exporter {

/// `evenNormal` is the normal map of a second mesh.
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

inline constexpr float fullFlow = 4;   ///< Metres a second at either end of the flow map's red and green.
inline constexpr float fullDepth = 8;  ///< Metres at the top of its blue.

/// A PNG for each GroundTexture. Normal maps turn a mesh's own normals into the true ground's. `even` may be null.
[[nodiscard]] std::vector<std::string> groundTextures(const Terrain& terrain, const SceneTile& tile,
                                                      const MeshSurface& ground, const MeshSurface* even,
                                                      const jobs::JobContext& context);

}  // namespace ridgeline::exporter
