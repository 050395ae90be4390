// The folder `scene` of an engine's export: all that is to be seen, as meshes, textures and instances.
#pragma once

#include "export/engines/engine_layout.hpp"
#include "export/engines/engine_tables.hpp"

namespace ridgeline::exporter {

/// Adds a file to the export, by its path within the folder.
using AddFile = std::function<void(const std::filesystem::path& path, std::string_view bytes)>;

inline constexpr std::array<std::string_view, 3> sceneFolders{"scene", "scene/models", "scene/textures"};

struct WrittenScene {
    GroundOffset offset;  ///< Empty unless terrain.glb was simplified.
    /// The water of all tiles, fitted to that terrain.glb. Empty if it was not simplified, or if all is dry.
    std::string waterGlb;
    std::string summary;
    std::vector<std::string> warnings;
};

/// Whether writeScene writes terrain.glb, with the scene's textures in it.
[[nodiscard]] bool sceneGivesTerrain(const EngineJob& job);
[[nodiscard]] inline bool simplifiesTerrain(const EngineJob& job) { return sceneGivesTerrain(job) && job.tolerance; }

/// `range` is that of the engine's heightmap. The engine's script goes beside the folder.
WrittenScene writeScene(const Terrain& terrain, const EngineJob& job, const EngineLayout& layout, importer::Range range,
                        const AddFile& addFile, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
