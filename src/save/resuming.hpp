// Opens a save where the player left it. With a heightmap, each call may take seconds.
#pragma once

#include "io/value_parsing.hpp"
#include "save/save_folder.hpp"

namespace ridgeline::save {

struct Resumed {
    world::WorldSnapshot snapshot;
    std::string file;  ///< Empty if the world is not quite that of any save.
};

/// Throws, with the cause, if the save or its heightmap cannot be read.
[[nodiscard]] Resumed resumeSave(const SaveFolder& folder, const std::string& file, const Progress& progress);

/// The world that was played last, if there is one. If its save is damaged, this gives the unedited world of the seed
/// and preset in the file's name, unless it was on a heightmap.
[[nodiscard]] std::optional<Resumed> resumeLast(const SaveFolder& folder, const Progress& progress);

/// What the user has said of the world on a heightmap, besides naming the file.
struct HeightmapRequest {
    std::optional<std::uint64_t> seed;
    std::optional<std::string> preset;
    std::vector<io::ParameterValue> settings;
};

/// The latest world on this heightmap with that seed and preset, if there is one. One that has the settings already
/// comes first. In any other, they make a new world, and the save stays as it is.
[[nodiscard]] std::optional<Resumed> resumeOnHeightmap(const SaveFolder& folder,
                                                       const std::shared_ptr<const importer::Heightmap>& heightmap,
                                                       const HeightmapRequest& request, const Progress& progress);

}  // namespace ridgeline::save
