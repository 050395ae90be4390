#include "save/resuming.hpp"

#include <algorithm>

#include "save/save_names.hpp"

namespace ridgeline::save {
namespace {

/// Reads only the keys at the top of each save that has a heightmap.
std::vector<std::string> filesOnHeightmap(const SaveFolder& folder, const importer::Heightmap& heightmap) {
    std::vector<std::string> files = folder.names();
    std::erase_if(files, [&](const std::string& file) {
        if (!descriptionFromFileName(file).value_or(world::Description{}).heightmapDigest) return true;
        const std::string start = folder.files().read(file, world::largestWorldFile).value_or("");
        try {
            return !isOnHeightmap(world::readWorld(start.substr(0, start.find("\n[")), file), heightmap);
        } catch (const InputError&) {
            return true;
        }
    });
    return files;
}

/// `heightmap` as the save has it, which differs if tiles have been added since. Null if it is now some other land.
std::shared_ptr<const importer::Heightmap> heightmapAtStoredOrigin(
    const std::shared_ptr<const importer::Heightmap>& heightmap, const world::Description& stored,
    const Progress& progress) {
    const std::optional<importer::MapOrigin>& origin = stored.heightmap.origin;
    if (stored.heightmapDigest == heightmap->digest && (!origin || origin == heightmap->source.origin))
        return heightmap;
    importer::HeightmapSource source = heightmap->source;
    source.origin = origin;
    const auto again = importer::loadHeightmap(source, stored.heightmapDigest, progress);
    return !origin || again->source.origin == origin ? again : nullptr;
}

}  // namespace

Resumed resumeSave(const SaveFolder& folder, const std::string& file, const Progress& progress) {
    const std::optional<Save> save = folder.read(file);
    if (!save) throw std::runtime_error{"that world's save is no longer there"};
    const importer::HeightmapSource& heightmap = save->description.heightmap;
    std::error_code ignored;
    if (!heightmap.path.empty() && !std::filesystem::exists(heightmap.path, ignored)) {
        throw InputError{"its heightmap has gone from " + heightmap.path.string() +
                         "; open that file wherever it is now, and the world comes back"};
    }
    return {world::snapshotOf(save->description, progress), file};
}

std::optional<Resumed> resumeLast(const SaveFolder& folder, const Progress& progress) {
    const std::optional<std::string> file = folder.lastPlayedFile();
    if (!file) return std::nullopt;
    if (folder.read(*file)) return resumeSave(folder, *file, progress);
    const std::optional<world::Description> named = descriptionFromFileName(*file);
    if (!named || named->heightmapDigest) return std::nullopt;
    return Resumed{world::snapshotOf(*named)};
}

std::optional<Resumed> resumeOnHeightmap(const SaveFolder& folder,
                                         const std::shared_ptr<const importer::Heightmap>& heightmap,
                                         const HeightmapRequest& request, const Progress& progress) {
    std::vector<StoredSave> saves = folder.readAll(filesOnHeightmap(folder, *heightmap));
    std::erase_if(saves, [&](const StoredSave& each) {
        const world::Description& stored = each.save.description;
        return request.seed.value_or(stored.seed) != stored.seed ||
               request.preset.value_or(stored.preset) != stored.preset;
    });
    const auto withSettings = [&](Recipe recipe) {
        for (const auto& [key, value] : request.settings) recipe.set(key, value);
        return recipe;
    };
    const auto hasSettings = [&](const StoredSave& each) {
        const Recipe recipe = each.save.description.recipe();
        return withSettings(recipe) == recipe;
    };
    // Of two files with the same heights, each has its own world.
    std::ranges::stable_sort(saves, std::greater{}, [&](const StoredSave& each) {
        return std::pair{each.save.description.heightmap.path == heightmap->source.path, hasSettings(each)};
    });
    for (const StoredSave& each : saves) {
        const auto land = heightmapAtStoredOrigin(heightmap, each.save.description, progress);
        if (!land) continue;
        Resumed resumed{world::snapshotOn(land, each.save.description), hasSettings(each) ? each.file : ""};
        resumed.snapshot.world.recipe = withSettings(resumed.snapshot.world.recipe);
        return resumed;
    }
    return std::nullopt;
}

}  // namespace ridgeline::save
