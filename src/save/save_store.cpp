#include "save/save_store.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "io/png_writer.hpp"
#include "io/thumbnail.hpp"
#include "platform/folders.hpp"
#include "save/migration.hpp"

namespace ridgeline::save {

struct SaveSlot {
    SaveTarget target;  ///< The writing thread's.

    /// As it was read, and then as it was last kept. The store's mutex guards these two.
    std::optional<game::Journal> journal;
    game::LandId land{};  ///< That its goal is in.
};

namespace {

constexpr const char* settingsName = "settings.toml";
constexpr std::string_view progressLost = "Progress in this world is not being saved";
constexpr std::string_view settingsLost = "Settings are not being remembered";
constexpr std::string_view cannotResume = "Cannot carry on where you stopped";

}  // namespace

SaveStore::SaveStore()
    : SaveStore(io::AtomicFileStore{platform::savesFolder()}, io::AtomicFileStore{platform::settingsFolder()}) {}

SaveStore::SaveStore(io::AtomicFileStore saves, io::AtomicFileStore settings)
    : folder_(std::move(saves), [this](const std::string& notice) { notifyPlayer(notice); }),
      settingsStore_(std::move(settings)) {
    queue([this] { tryOrReport("Some earlier saves are not in the list yet", [&] { migrateSaves(folder_); }); });
}

SaveStore::~SaveStore() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    writer_.join();
}

void SaveStore::queue(std::function<void()> task) {
    const std::scoped_lock lock{mutex_};
    tasks_.push_back(std::move(task));
    changed_.notify_all();
}

void SaveStore::work() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [&] { return !tasks_.empty() || closing_; });
        if (tasks_.empty()) return;
        std::function<void()> task = std::move(tasks_.front());
        lock.unlock();
        std::exchange(task, nullptr)();
        lock.lock();
        tasks_.pop_front();
        changed_.notify_all();
    }
}

void SaveStore::flush() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return tasks_.empty(); });
}

std::optional<Resumed> SaveStore::lastPlayed(const Progress& progress) {
    flush();
    std::optional<Resumed> last;
    tryOrReport(cannotResume, [&] { last = resumeLast(folder_, progress); });
    return last;
}

std::optional<Resumed> SaveStore::lastLabelled(const std::string& label) {
    flush();
    std::optional<Resumed> last;
    tryOrReport(cannotResume, [&] {
        for (const StoredSave& stored : folder_.readAll(folder_.names())) {
            if (!last && stored.save.listing->label == label) last = resumeSave(folder_, stored.file, {});
        }
    });
    return last;
}

Resumed SaveStore::resume(const std::string& file, const Progress& progress) {
    flush();
    return resumeSave(folder_, file, progress);
}

std::optional<Resumed> SaveStore::lastOnHeightmap(const std::shared_ptr<const importer::Heightmap>& heightmap,
                                                  const HeightmapRequest& request, const Progress& progress) {
    flush();
    std::optional<Resumed> last;
    tryOrReport(cannotResume, [&] { last = resumeOnHeightmap(folder_, heightmap, request, progress); });
    return last;
}

SlotHandle SaveStore::open(const game::OpenWorld& opened) {
    const auto slot = std::make_shared<SaveSlot>();
    queue([this, slot, opening = *opened.opening, world = opened.world] {
        game::Journal journal;
        // A save that could not be read must not be written over.
        if (!tryOrReport("This world's journal cannot be read",
                         [&] { journal = folder_.open(opening, world, slot->target); }))
            slot->target.file.clear();
        const std::scoped_lock lock{mutex_};
        if (slot->journal) return;
        slot->journal = std::move(journal);
        slot->land = game::landIdOf(world.recipe);
    });
    return slot;
}

std::optional<game::Journal> SaveStore::journalOf(const SlotHandle& slot, const Recipe& recipe) {
    RIDGELINE_ASSERT(slot != nullptr);
    const std::scoped_lock lock{mutex_};
    std::optional<game::Journal> journal = slot->journal;
    if (journal) journal->changeLand(slot->land, game::landIdOf(recipe));
    return journal;
}

void SaveStore::queueSave(const SlotHandle& slot, const world::WorldSnapshot& snapshot,
                          const std::optional<game::Journal>& journal) {
    RIDGELINE_ASSERT(slot != nullptr);
    Checkpoint checkpoint{.snapshot = snapshot, .journal = journal, .played = presentMoment()};
    if (journal) {
        const std::scoped_lock lock{mutex_};
        // The distance is saved as an increase, so that it adds to what another copy of the game has walked.
        if (slot->journal) checkpoint.newlyWalkedMetres = std::max(0.0, journal->walked - slot->journal->walked);
        slot->journal = journal;
        slot->land = game::landIdOf(snapshot.world.recipe);
    }
    queue([this, unsaved = Unsaved{slot, std::move(checkpoint)}]() mutable {
        addUnsaved(std::move(unsaved));
        writeUnsaved();
    });
}

/// Adds a checkpoint to be written. It replaces an unwritten one of the same slot, unless that one holds a journey on
/// other land.
void SaveStore::addUnsaved(Unsaved newer) {
    const auto isReplaced = [&](const Unsaved& older) {
        const std::optional<game::Journal>& journal = older.checkpoint.journal;
        const game::LandId land = game::landIdOf(older.checkpoint.snapshot.world.recipe);
        const bool isJourney = journal && journal->logbook.journey && journal->logbook.journey->land == land;
        return older.slot == newer.slot &&
               (!isJourney || land == game::landIdOf(newer.checkpoint.snapshot.world.recipe));
    };
    if (const auto older = std::ranges::find_if(unsaved_, isReplaced); older != unsaved_.end()) {
        newer.checkpoint.newlyWalkedMetres += older->checkpoint.newlyWalkedMetres;
        if (!newer.checkpoint.journal) newer.checkpoint.journal = std::move(older->checkpoint.journal);
        unsaved_.erase(older);
    }
    unsaved_.push_back(std::move(newer));
}

/// Tries every unwritten checkpoint, and then the settings. Whatever fails stays, to be tried with the next save.
void SaveStore::writeUnsaved() {
    const SlotHandle latest = unsaved_.back().slot;
    std::erase_if(unsaved_, [&](const Unsaved& each) {
        return tryOrReport(progressLost, [&] { folder_.write(each.slot->target, each.checkpoint); });
    });
    const bool marked = std::ranges::count(unsaved_, latest, &Unsaved::slot) == 0 &&
                        tryOrReport("The world that was played last is not being remembered",
                                    [&] { folder_.markLastPlayed(latest->target.currentFile()); });
    writeSettings();
    const std::scoped_lock lock{mutex_};
    // Everything has been written, so a trouble that comes back should be reported again.
    if (marked && unsaved_.empty() && !unsavedSettings_) noticesGiven_.clear();
}

void SaveStore::queueThumbnail(const SlotHandle& slot, glm::ivec2 size, std::vector<std::uint8_t> rgb) {
    RIDGELINE_ASSERT(slot != nullptr && std::ssize(rgb) == std::ptrdiff_t{3} * size.x * size.y);
    queue([this, slot, size, rgb = std::move(rgb)] {
        if (!unsaved_.empty() || slot->target.currentFile().empty()) return;
        tryOrReport("This world's picture is not being saved", [&] {
            folder_.writePicture(slot->target.currentFile(), io::pngOf(io::thumbnailOf(rgb, size, savedPictureSize),
                                                                       savedPictureSize.x, io::Pixel::rgb));
        });
    });
}

void SaveStore::rename(const std::string& file, const std::string& name) {
    queue([=, this] { tryOrReport("The world was not renamed", [&] { folder_.rename(file, name); }); });
}

void SaveStore::copy(const std::string& file, const std::string& name) {
    queue([=, this] { tryOrReport("The world was not copied", [&] { folder_.copy(file, name); }); });
}

void SaveStore::remove(const std::string& file) {
    queue([=, this] {
        std::erase_if(unsaved_, [&](const Unsaved& each) { return each.slot->target.currentFile() == file; });
        tryOrReport("The world was not deleted", [&] { folder_.remove(file); });
    });
}

void SaveStore::askForList(const SlotHandle& open) {
    queue([this, open] {
        std::vector<ListedWorld> worlds;
        tryOrReport("The list of worlds cannot be read", [&] { worlds = worldList_.read(folder_); });
        for (ListedWorld& world : worlds) world.isOpen = open && world.file == open->target.currentFile();
        const std::scoped_lock lock{mutex_};
        list_ = std::move(worlds);
    });
}

std::optional<std::vector<ListedWorld>> SaveStore::takeList() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(list_, std::nullopt);
}

Settings SaveStore::storedSettings(bool hasLock) {
    std::optional<platform::FolderLock> lockFolder;
    for (;;) {
        const std::string bytes = settingsStore_.read(settingsName, world::largestWorldFile + 1).value_or("");
        std::vector<std::string> faults;
        Settings settings = readSettings(bytes, settingsName, faults);
        if (bytes.size() > world::largestWorldFile) faults.emplace_back("it is far too large");
        if (faults.empty()) return settings;
        if (!hasLock && !lockFolder) {
            lockFolder = settingsStore_.lockFolder();
            continue;
        }
        notifyPlayer("Damaged settings were set aside as " + settingsStore_.setAside(settingsName).string() + ": " +
                     faults.front());
        settingsStore_.replace(settingsName, settingsText(settings));
        return settings;
    }
}

Settings SaveStore::settings() {
    flush();
    tryOrReport(settingsLost, [&] { settings_ = storedSettings(/*hasLock=*/false); });
    return settings_;
}

void SaveStore::queueSettings(const Settings& settings) {
    if (settings == settings_) return;
    queue([this, change = SettingsChange{std::exchange(settings_, settings), settings}] {
        unsavedSettings_ = SettingsChange{unsavedSettings_.value_or(change).before, change.after};
        writeSettings();
    });
}

void SaveStore::writeSettings() {
    if (!unsavedSettings_) return;
    const bool written = tryOrReport(settingsLost, [&] {
        const platform::FolderLock lockFolder = settingsStore_.lockFolder();
        const Settings merged =
            withChanges(storedSettings(/*hasLock=*/true), unsavedSettings_->before, unsavedSettings_->after);
        settingsStore_.replace(settingsName, settingsText(merged));
    });
    if (written) unsavedSettings_.reset();
}

bool SaveStore::tryOrReport(std::string_view consequence, const std::function<void()>& task) {
    try {
        task();
        return true;
    } catch (const std::exception& error) {
        notifyPlayer(std::string{consequence} + ": " + error.what());
        return false;
    }
}

void SaveStore::notifyPlayer(const std::string& notice) {
    const std::scoped_lock lock{mutex_};
    if (noticesGiven_.insert(notice).second) notices_.push_back(notice);
}

std::vector<std::string> SaveStore::takeNotices() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(notices_, {});
}

}  // namespace ridgeline::save
