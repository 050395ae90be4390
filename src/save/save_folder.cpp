#include "save/save_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/text.hpp"
#include "save/save_names.hpp"

namespace ridgeline::save {
namespace {

namespace fs = std::filesystem;

constexpr const char* lastPlayedName = "last-played";
constexpr std::size_t longestFileName = 256;
constexpr std::size_t largestPicture = std::size_t{1} << 20U;  ///< Bytes.
constexpr std::size_t minReserve = 65536;                      ///< Bytes.

std::optional<importer::MapOrigin> originOf(const world::World& world) {
    return world.heightmap ? world.heightmap->source.origin : std::nullopt;
}

/// Whether the positions in a save count from the same place as this world's.
bool hasOriginOf(const world::Description& stored, const world::World& world) {
    return !stored.heightmap.origin || stored.heightmap.origin == originOf(world);
}

/// Whether the two differ at most in their sliders and edits, given that they have one seed and preset.
bool isVersionOf(const world::Description& stored, const world::World& world) {
    if (!world.heightmap) return stored.heightmap.path.empty();
    return isOnHeightmap(stored, *world.heightmap) && hasOriginOf(stored, world);
}

/// Returns a save's journal, with its next beacon switched to the one for `recipe`'s land.
game::Journal journalIn(const Save& save, const Recipe& recipe) {
    game::Journal journal = save.journal;
    journal.changeLand(game::landIdOf(save.description.recipe()), game::landIdOf(recipe));
    return journal;
}

game::Journal withoutJourney(game::Journal journal) {
    // A journey's next beacon lies on the way to its mountain.
    if (journal.logbook.onJourney()) journal.nextBeacon.reset();
    journal.logbook.journey.reset();
    return journal;
}

std::string checkedName(const std::string& typed) {
    std::string name = printable(trimmed(typed));
    if (name.size() > longestWorldName)
        throw InputError{fmt::format("a name may have {} bytes at most", longestWorldName)};
    return name;
}

/// A seed's word or a file's name may be any bytes, and must not keep the world from being saved.
std::string usableLabel(const std::string& label) try {
    std::ignore = io::tomlString(label);
    return checkedName(label);
} catch (const InputError&) {
    return {};
}

}  // namespace

bool isOnHeightmap(const world::Description& stored, const importer::Heightmap& heightmap) {
    return stored.heightmapDigest == heightmap.digest || (stored.heightmap.paths() == heightmap.source.paths() &&
                                                          stored.heightmap.settings() == heightmap.source.settings());
}

SaveFolder::SaveFolder(io::AtomicFileStore files, std::function<void(const std::string&)> notifyPlayer)
    : files_(std::move(files)), notifyPlayer_(std::move(notifyPlayer)) {}

std::vector<std::string> SaveFolder::names() const { return files_.namesEnding(saveEnding); }

std::optional<Save> SaveFolder::readWithoutRepair(const std::string& file) const {
    const std::optional<std::string> bytes = files_.read(file, maxSaveBytes + 1);
    if (!bytes) return std::nullopt;
    Save save = readSave(*bytes, file);
    if (!save.listing) save.listing = {.played = lastModifiedTime(files_.pathOf(file))};
    return save;
}

std::optional<Save> SaveFolder::readLocked(const std::string& file) const try {
    return readWithoutRepair(file);
} catch (const io::NewerFormat&) {
    throw;
} catch (const InputError&) {
    notifyPlayer_("A damaged save was set aside as " + files_.setAside(file).string());
    return std::nullopt;
}

std::optional<Save> SaveFolder::read(const std::string& file) const try {
    return readWithoutRepair(file);
} catch (const io::NewerFormat&) {
    throw;
} catch (const InputError&) {
    // Another copy of the game may be mending it, so it is read once more when nothing else can write.
    const platform::FolderLock lock = files_.lockFolder();
    return readLocked(file);
}

Save SaveFolder::readLockedOrThrow(const std::string& file) const {
    std::optional<Save> save = readLocked(file);
    if (!save) throw std::runtime_error{"its save is no longer there"};
    return std::move(*save);
}

std::vector<StoredSave> SaveFolder::readAll(const std::vector<std::string>& files) const {
    std::vector<StoredSave> saves;
    for (const std::string& file : files) {
        try {
            if (std::optional<Save> save = read(file)) saves.push_back({file, std::move(*save)});
        } catch (const io::NewerFormat& error) {
            notifyPlayer_(std::string{"A save from another version is left as it is: "} + error.what());
        }
    }
    std::ranges::stable_sort(saves, std::greater{}, [](const StoredSave& each) { return each.save.listing->played; });
    return saves;
}

std::optional<std::string> SaveFolder::lastPlayedFile() const {
    const std::vector<std::string> all = names();
    std::string marked{trimmed(files_.read(lastPlayedName, longestFileName).value_or(""))};
    if (std::ranges::count(all, marked) > 0) return marked;
    const std::vector<StoredSave> saves = readAll(all);
    return saves.empty() ? std::nullopt : std::optional{saves.front().file};
}

game::Journal SaveFolder::open(const game::Opening& opening, const world::World& world, SaveTarget& target) const {
    target = {.file = opening.save, .recipe = opening.recipe, .label = usableLabel(opening.label)};
    if (const std::optional<Save> own = opening.save.empty() ? std::nullopt : read(opening.save))
        return journalIn(*own, world.recipe);
    if (opening.purpose == game::Opening::Purpose::fresh) return {};
    std::vector<std::string> files = names();
    std::erase_if(files, [&](const std::string& file) {
        const std::optional<world::Description> named = descriptionFromFileName(file);
        return !named || named->seed != world.recipe.seed() || named->preset != world.preset;
    });
    std::vector<StoredSave> versions = readAll(files);
    std::erase_if(versions, [&](const StoredSave& each) { return !isVersionOf(each.save.description, world); });
    const bool isVisit = opening.purpose == game::Opening::Purpose::visit;
    if (isVisit)
        std::erase_if(versions, [&](const StoredSave& each) { return each.save.listing->label != target.label; });
    const auto same = std::ranges::find_if(versions, [&](const StoredSave& each) {
        const Save& save = each.save;
        // The copy of a host's world is not played on by opening its seed.
        return save.listing->name.empty() &&
               (isVisit || (!save.journal.logbook.journey && save.listing->label != game::visitLabel)) &&
               save.description.recipe() == opening.recipe;
    });
    if (same != versions.end()) {
        target.file = same->file;
        return journalIn(same->save, world.recipe);
    }
    if (!versions.empty()) target.inherited = withoutJourney(journalIn(versions.front().save, world.recipe));
    return target.inherited;
}

/// Reads the target's file. If it no longer holds this world, `target.file` is cleared, so that a new file is written.
std::optional<Save> SaveFolder::readIfStillThisWorld(SaveTarget& target, const Checkpoint& checkpoint) const try {
    std::optional<Save> stored = target.file.empty() ? std::nullopt : readLocked(target.file);
    if (!stored) return std::nullopt;
    const world::World& world = checkpoint.snapshot.world;
    const Recipe recipe = stored->description.recipe();
    // The file has a journey that this game does not know of.
    const bool othersJourney =
        stored->journal.logbook.journey && checkpoint.journal && !checkpoint.journal->logbook.journey;
    if ((recipe == target.recipe || recipe == world.recipe) && !othersJourney &&
        hasOriginOf(stored->description, world))
        return stored;
    target.file.clear();
    return std::nullopt;
} catch (const io::NewerFormat&) {
    target.file.clear();
    return std::nullopt;
}

std::string SaveFolder::freeName(const world::Description& description, bool mayBeFirst) const {
    std::error_code ignored;
    std::string name = mayBeFirst ? firstSaveName(description) : "";
    while (name.empty() || fs::exists(fs::symlink_status(files_.pathOf(name), ignored)))
        name = suffixedSaveName(description, std::random_device{}());
    return name;
}

Save SaveFolder::replace(const std::string& file, const Save& save) const {
    const std::string text = saveText(save);
    // Parse the new text first, so that an unreadable save never replaces a good one.
    Save written = readSave(text, "the new save");
    files_.replace(file, text);
    // Keep a filler file of at least twice the save's size, which is deleted to make room if a write fails.
    files_.reserve((2 * text.size() / minReserve + 1) * minReserve);
    return written;
}

/// Writes the checkpoint to the target's file, or to a new one, with its journal merged into that of `stored`.
void SaveFolder::writeMerged(SaveTarget& target, const Checkpoint& checkpoint,
                             const std::optional<Save>& stored) const {
    const world::World& world = checkpoint.snapshot.world;
    Save save{savedWorldText(checkpoint.snapshot), checkpoint.journal.value_or(target.inherited),
              stored ? stored->listing : Listing{}};
    if (stored) {
        save.journal =
            checkpoint.journal ? game::merged(*checkpoint.journal, stored->journal) : journalIn(*stored, world.recipe);
        save.journal.walked = std::max(save.journal.walked, stored->journal.walked + checkpoint.newlyWalkedMetres);
    }
    save.listing->played = checkpoint.played;
    if (save.listing->label.empty()) save.listing->label = target.label;
    world::Description named{world.recipe.seed(), world.preset};
    if (world.heightmap) named.heightmapDigest = world.heightmap->digest;
    const std::string file = target.file.empty() ? freeName(named, /*mayBeFirst=*/true) : target.file;
    target.recipe = replace(file, save).description.recipe();
    target.file = file;
}

void SaveFolder::write(SaveTarget& target, const Checkpoint& checkpoint) const {
    const platform::FolderLock lock = files_.lockFolder();
    std::optional<Save> stored = readIfStillThisWorld(target, checkpoint);
    target.inSandbox = stored && stored->holdsJourney() &&
                       stored->journal.logbook.journey->land != game::landIdOf(checkpoint.snapshot.world.recipe);
    if (!target.inSandbox) {
        writeMerged(target, checkpoint, stored);
        return;
    }
    if (!target.sandbox) target.sandbox = std::make_unique<SaveTarget>(SaveTarget{.label = target.label});
    Checkpoint sandbox = checkpoint;
    sandbox.journal = withoutJourney(checkpoint.journal.value_or(stored->journal));
    writeMerged(*target.sandbox, sandbox, readIfStillThisWorld(*target.sandbox, sandbox));

    // Undo can change the land in the middle of a journey, which then has beacons that were never saved.
    std::optional<game::Journey>& journey = stored->journal.logbook.journey;
    if (!checkpoint.journal || !checkpoint.journal->logbook.journey->isAheadOf(*journey)) return;
    journey = checkpoint.journal->logbook.journey;
    replace(target.file, *stored);
}

void SaveFolder::markLastPlayed(const std::string& file) const {
    if (files_.read(lastPlayedName, longestFileName) == file + '\n') return;
    const platform::FolderLock lock = files_.lockFolder();
    files_.replace(lastPlayedName, file + '\n');
}

void SaveFolder::writePicture(const std::string& file, std::string_view png) const {
    const platform::FolderLock lock = files_.lockFolder();
    // Reading one byte tests that the save still exists.
    if (files_.read(file, 1)) files_.replace(pictureNameOf(file), png);
}

void SaveFolder::rename(const std::string& file, const std::string& name) const {
    const platform::FolderLock lock = files_.lockFolder();
    Save save = readLockedOrThrow(file);
    save.listing->name = checkedName(name);
    replace(file, save);
}

void SaveFolder::copy(const std::string& file, const std::string& name) const {
    const platform::FolderLock lock = files_.lockFolder();
    Save save = readLockedOrThrow(file);
    save.listing->name = checkedName(name);
    // So that it is listed just below the original.
    save.listing->played -= std::chrono::microseconds{1};
    const std::string copied = freeName(save.description, /*mayBeFirst=*/false);
    replace(copied, save);
    if (const auto picture = files_.read(pictureNameOf(file), largestPicture))
        files_.replace(pictureNameOf(copied), *picture);
}

void SaveFolder::remove(const std::string& file) const {
    const platform::FolderLock lock = files_.lockFolder();
    fs::remove(files_.pathOf(pictureNameOf(file)));
    fs::remove(files_.pathOf(file));
}

}  // namespace ridgeline::save
