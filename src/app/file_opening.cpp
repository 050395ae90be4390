#include "app/file_opening.hpp"

#include <algorithm>

#include "world/world_opening.hpp"

namespace ridgeline::app {
namespace {

namespace fs = std::filesystem;

void append(std::vector<std::string>& lines, const std::vector<std::string>& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

/// Several files are tiles of one land, unless one is a world, which comes with its heightmap.
std::optional<world::Description> worldAmong(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        if (std::optional<world::Description> description = world::describeDropped(file)) return description;
    }
    return std::nullopt;
}

/// Opens a world that a file or a code describes. The news notes any parameters that it sets to no effect.
OpenedFiles openStored(const world::Description& description, const std::string& name, const Progress& progress) {
    std::error_code ignored;
    const fs::path file =
        fs::is_regular_file(description.editableFileName, ignored) ? description.editableFileName : "";
    OpenedFiles opened{.world = game::commands::Enter{world::snapshotOf(description, progress), file.stem().string()},
                       .news = {"Opened " + name}};
    const world::World& world = opened.world->snapshot.world;
    append(opened.news, world::ineffectiveKeyNotes(world::userSetKeysOf(description, world), world));
    return opened;
}

/// Opens `files` as tiles of one heightmap, and carries on the last save that was made on it, if there is one.
OpenedFiles openHeightmap(const std::vector<fs::path>& files, const std::string& name, const world::World& present,
                          save::SaveStore* saves, const Progress& progress) {
    const world::WorldSnapshot fresh =
        world::snapshotOf(world::describeHeightmap(files.front(), present, {files.begin() + 1, files.end()}), progress);
    const auto lastSave = saves != nullptr ? saves->lastOnHeightmap(fresh.world.heightmap, {}, progress) : std::nullopt;
    if (!lastSave) return {.world = game::commands::Enter{fresh}, .news = {"Opened " + name}};
    return {.world = game::commands::Enter{.snapshot = lastSave->snapshot, .save = lastSave->file},
            .news = {"Opened " + name + " where you left it"}};
}

}  // namespace

OpenedFiles openFiles(const ui::requests::Open& request, const std::string& name, const world::World& present,
                      save::SaveStore* saves, const Progress& progress) {
    std::vector<fs::path> files = request.more;
    files.insert(files.begin(), request.text);
    const auto isLand = [](const fs::path& file) { return !gps::isTrackFile(file); };
    const auto firstTrack = std::ranges::stable_partition(files, isLand).begin();
    const std::vector<fs::path> tracks{firstTrack, files.end()};
    files.erase(firstTrack, files.end());
    if (tracks.size() > 1) throw InputError{"one track is shown at a time, so drop only one"};

    OpenedFiles opened;
    std::error_code ignored;
    if (!files.empty()) {
        const std::optional<world::Description> stored =
            fs::exists(files.front(), ignored) ? worldAmong(files) : world::describeWorld(request.text);
        const std::string landName = tracks.empty() ? name : files.front().filename().string();
        opened =
            stored ? openStored(*stored, landName, progress) : openHeightmap(files, landName, present, saves, progress);
    }
    const auto& heightmap = opened.world ? opened.world->snapshot.world.heightmap : present.heightmap;
    if (opened.world && heightmap) {
        opened.news.front() += ": " + heightmap->summary;
        append(opened.news, heightmap->notes);
    }
    if (tracks.empty()) return opened;
    opened.walk = std::make_shared<const gps::Walk>(gps::readWalk(tracks.front(), heightmap.get()));
    opened.news.push_back("Opened " + opened.walk->summary());
    append(opened.news, opened.walk->notes);
    return opened;
}

}  // namespace ridgeline::app
