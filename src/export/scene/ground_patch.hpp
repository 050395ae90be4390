// The simplified ground and water of one part of a tile.
#pragma once

#include <array>

#include "export/scene/simplifier.hpp"
#include "jobs/scheduler.hpp"
#include "raster/raster_window.hpp"

namespace ridgeline::exporter {

/// How far each level of detail may differ from the ground, as a multiple of the tolerance.
inline constexpr std::array<float, 3> levelTolerances{1, 4, 16};
inline constexpr float waterTolerance = 0.04f;  ///< Metres.

struct GroundPatch {
    std::vector<GridMesh> levels;
    GridMesh water;  ///< It runs on under the shore. On dry land it has no triangle.
};

/// Simplifies a window of ground and its water, to within `tolerance` metres at the finest level. In that level, water
/// that covers a sample covers the mesh too, and the tolerance is tighter round buildings.
[[nodiscard]] GroundPatch groundPatchOf(const Terrain& terrain, const raster::RasterWindow& window, float tolerance,
                                        const jobs::CancelToken& cancelled);

}  // namespace ridgeline::exporter
