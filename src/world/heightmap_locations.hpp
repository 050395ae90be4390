// Finds the heightmap that a stored world names.
//
// A photo, a code and an export's JSON name a heightmap without its folder, so that they give nothing away. The machine
// that writes one keeps the folder in a file of its own, by which they still open there.
#pragma once

#include "world/world_file.hpp"

namespace ridgeline::world {

/// What a shared file calls the heightmap at this path.
[[nodiscard]] std::string sharedNameOf(const std::filesystem::path& path);

/// Where nothing can be written, it does nothing, and shared files open only beside their heightmap.
void rememberLocation(const importer::Heightmap& heightmap);

/// Changes the description's paths to those that this machine remembers, if its own lead nowhere.
void locateHeightmap(Description& description);

/// From where the description says, or else from where this machine remembers it. It may take seconds.
/// Throws InputError, also if a description that anyone may have written would have a private file read as heights.
[[nodiscard]] std::shared_ptr<const importer::Heightmap> openHeightmapOf(const Description& description,
                                                                         const Progress& progress);

}  // namespace ridgeline::world
