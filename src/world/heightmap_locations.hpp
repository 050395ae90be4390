// Finds the heightmap that a stored world names.
//
// A photo, a code and an export's JSON name a heightmap without its folder, so that they reveal no private paths. The
// machine that writes one records the folder in a separate file, so that they still open on that machine.
#pragma once

#include "world/world_file.hpp"

namespace ridgeline::world {

/// What a shared file calls the heightmap at this path.
[[nodiscard]] std::string sharedNameOf(const std::filesystem::path& path);

/// Records where the heightmap's files are. A failure to write is ignored; shared files then open only beside their
/// heightmap.
void rememberLocation(const importer::Heightmap& heightmap);

/// If the description's heightmap files are missing, changes its paths to those that this machine remembers.
void locateHeightmap(Description& description);

/// Opens the heightmap from where the description says, or else from where this machine remembers it. It may take
/// seconds. Throws InputError, including when an untrusted description would have a private file read as heights.
[[nodiscard]] std::shared_ptr<const importer::Heightmap> openHeightmapOf(const Description& description,
                                                                         const Progress& progress);

/// The heightmaps that a player has chosen for themselves.
struct OwnHeightmaps {
    importer::HeightmapSource named;  ///< Its path may be empty.
    std::shared_ptr<const importer::Heightmap> open;
};

/// For a description that came over the network. It never opens the paths in that, but looks for the same heights among
/// `own`, and where this machine remembers them. Returns null if there is no heightmap. Throws InputError.
[[nodiscard]] std::shared_ptr<const importer::Heightmap> openOwnCopy(const Description& description,
                                                                     const OwnHeightmaps& own);

}  // namespace ridgeline::world
