#include "save/save_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "platform/folders.hpp"

namespace ridgeline::save {
namespace {

constexpr const char* settingsName = "settings.toml";
constexpr const char* lastPlayedName = "last-played";
constexpr std::size_t minReserve = 65536;  ///< Bytes.

std::uint64_t editsIn(const world::World& world) { return RecipeAccess::editsOf(world.recipe).digest(); }

bool isSaveName(std::string_view name) {
    return name.ends_with(".toml") &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == std::string_view::npos;
}

}  // namespace

SaveStore::SaveStore()
    : SaveStore(io::AtomicFileStore{platform::savesFolder()}, io::AtomicFileStore{platform::settingsFolder()}) {}

SaveStore::SaveStore(io::AtomicFileStore saves, io::AtomicFileStore settings)
    : saves_(std::move(saves)), settingsStore_(std::move(settings)) {}

SaveStore::~SaveStore() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    writer_.join();
}

std::optional<Save> SaveStore::storedSave(const std::string& name, bool hasLock) {
    std::optional<platform::FolderLock> lockFolder;
    while (const std::optional<std::string> bytes = saves_.read(name, largestSave + 1)) {
        try {
            return readSave(*bytes, name);
        } catch (const io::NewerFormat& error) {
            throw std::runtime_error{std::string{"its save is from another version, and is left as it is: "} +
                                     error.what()};
        } catch (const InputError&) {
            // Another copy may be mending it, so it is read once more when nothing else can write.
            if (hasLock || lockFolder) {
                tell("A damaged save was set aside as " + saves_.setAside(name).string());
            } else {
                lockFolder = saves_.lockFolder();
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> SaveStore::lastName() {
    const std::string text = saves_.read(lastPlayedName, 256).value_or("");
    const std::string name{trimmed(text)};
    return isSaveName(name) && saves_.read(name, 1) ? name : saves_.newest(".toml");
}

std::optional<Save> SaveStore::saveBeforeCorrection(const std::string& name, const importer::Heightmap& heightmap) {
    if (heightmap.corrections.empty()) return std::nullopt;
    for (const std::string& other : saves_.namesStarting(name.substr(0, name.rfind('_') + 1))) {
        std::optional<Save> save = other.ends_with(".toml") ? storedSave(other, false) : std::nullopt;
        if (!save) continue;
        const world::Description& stored = save->description;
        const bool sameFile = stored.heightmap.path == heightmap.source.path &&
                              stored.heightmap.settings() == heightmap.source.settings();
        if (sameFile || (heightmap.formerDigest && stored.heightmapDigest == heightmap.formerDigest)) return save;
    }
    return std::nullopt;
}

std::optional<world::WorldSnapshot> SaveStore::lastPlayed(const Progress& progress) {
    std::optional<world::Description> description;
    attempt("Cannot carry on where you stopped", [&] {
        const std::optional<std::string> name = lastName();
        if (!name) return;
        description = namedBy(*name);
        if (const std::optional<Save> save = storedSave(*name, false)) description = save->description;
    });
    std::optional<world::WorldSnapshot> snapshot;
    if (description)
        attempt("Cannot carry on where you stopped", [&] { snapshot = world::snapshotOf(*description, progress); });
    return snapshot;
}

void SaveStore::askForJournal(const world::World& world) {
    const std::scoped_lock lock{mutex_};
    heldEdits_.insert(editsIn(world));
    reading_ = std::make_shared<Reading>(Reading{saveName(world), world.heightmap});
    due_ = true;
    changed_.notify_all();
}

std::optional<game::Journal> SaveStore::takeJournal(const world::World& world) {
    std::unique_lock lock{mutex_};
    if (!reading_ || !reading_->done || reading_->name != saveName(world)) return std::nullopt;
    const std::shared_ptr<Reading> read = std::exchange(reading_, nullptr);
    lock.unlock();

    const game::LandId land = game::landIdOf(world.recipe);
    const auto [entry, isNew] = journals_.try_emplace(read->name, LandJournal{{}, land});
    game::Journal& journal = entry->second.journal;
    journal.changeLand(std::exchange(entry->second.land, land), land);
    if (read->save) {
        game::Journal& saved = read->save->journal;
        saved.changeLand(game::landIdOf(read->save->description.recipe()), land);
        journal = isNew ? std::move(saved) : game::merged(std::move(journal), saved);
    }
    return journal;
}

game::Journal SaveStore::journalOf(const world::World& world) {
    askForJournal(world);
    flush();
    return takeJournal(world).value();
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
        tell("Damaged settings were set aside as " + settingsStore_.setAside(settingsName).string() + ": " +
             faults.front());
        settingsStore_.replace(settingsName, settingsText(settings));
        return settings;
    }
}

Settings SaveStore::settings() {
    flush();
    attempt("Settings are not being remembered", [&] { settings_ = storedSettings(false); });
    return settings_;
}

void SaveStore::queue(Unsaved newer) {
    const auto older = std::ranges::find(unsaved_, newer.name, &Unsaved::name);
    if (older != unsaved_.end()) {
        newer.journal = game::merged(std::move(newer.journal), older->journal);
        newer.newlyWalked += older->newlyWalked;
        unsaved_.erase(older);
    }
    unsaved_.push_back(std::move(newer));
}

void SaveStore::keep(const world::WorldSnapshot& snapshot, const game::Journal& journal) {
    std::string name = saveName(snapshot.world);
    const LandJournal now{journal, game::landIdOf(snapshot.world.recipe)};
    LandJournal& last = journals_.try_emplace(name, now).first->second;
    const double newlyWalked = std::max(0.0, journal.walked - std::exchange(last, now).journal.walked);
    const std::scoped_lock lock{mutex_};
    heldEdits_.insert(editsIn(snapshot.world));
    queue({std::move(name), snapshot, journal, newlyWalked});
    due_ = true;
    changed_.notify_all();
}

void SaveStore::keepEdits(const world::World& world) {
    const std::scoped_lock lock{mutex_};
    displaced_.push_back(world);
    due_ = true;
    changed_.notify_all();
}

void SaveStore::archive(const std::string& name, std::uint64_t edits, std::string_view text) {
    const io::AtomicFileStore folder{saves_.pathOf(std::string{world::earlierEditsFolder})};
    const std::string file = fmt::format("{}_{:016x}.toml", name.substr(0, name.rfind('.')), edits);
    const platform::FolderLock lockFolder = folder.lockFolder();
    folder.replace(file, text);
    const std::scoped_lock lock{mutex_};
    news_.push_back("Your edits are kept in " + folder.pathOf(file).string() + ". The panel's Earlier edits lists it");
}

void SaveStore::writeDisplaced(std::vector<world::World>& worlds) {
    std::erase_if(worlds, [&](const world::World& world) {
        return attempt("The edits that you left are not being saved", [&] {
            archive(saveName(world), editsIn(world), world::worldText({world}, world::Wording::complete));
        });
    });
}

bool SaveStore::hasHeld(std::uint64_t edits) {
    const std::scoped_lock lock{mutex_};
    return edits == 0 || heldEdits_.contains(edits);
}

void SaveStore::keep(const Settings& settings) {
    if (settings == settings_) return;
    const std::scoped_lock lock{mutex_};
    unsavedSettings_ = SettingsChange{unsavedSettings_ ? unsavedSettings_->before : settings_, settings};
    settings_ = settings;
    due_ = true;
    changed_.notify_all();
}

void SaveStore::write(const Unsaved& unsaved, bool isLatest) {
    const platform::FolderLock lockFolder = saves_.lockFolder();
    game::Journal journal = unsaved.journal;
    if (const std::optional<Save> stored = storedSave(unsaved.name, true)) {
        journal = game::merged(std::move(journal), stored->journal);
        journal.walked = std::max(journal.walked, stored->journal.walked + unsaved.newlyWalked);
        if (const std::uint64_t edits = stored->description.tables.edits.digest(); !hasHeld(edits))
            archive(unsaved.name, edits, saves_.read(unsaved.name, largestSave).value());
    }
    const std::string text = saveText(unsaved.snapshot, journal);
    // What could not be read back must not take the place of what can.
    std::ignore = readSave(text, "the new save");
    saves_.replace(unsaved.name, text);
    const std::string pointer = unsaved.name + '\n';
    attempt("The world that was played last is not being remembered", [&] {
        if (isLatest && saves_.read(lastPlayedName, 256) != pointer) saves_.replace(lastPlayedName, pointer);
    });
    saves_.reserve((2 * text.size() / minReserve + 1) * minReserve);
}

void SaveStore::write(const SettingsChange& change) {
    const platform::FolderLock lockFolder = settingsStore_.lockFolder();
    settingsStore_.replace(settingsName, settingsText(withChanges(storedSettings(true), change.before, change.after)));
}

void SaveStore::work() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [&] { return due_ || closing_; });
        if (!std::exchange(due_, false)) return;
        busy_ = true;
        std::vector<Unsaved> saves = std::exchange(unsaved_, {});
        std::optional<SettingsChange> change = std::exchange(unsavedSettings_, std::nullopt);
        const std::shared_ptr<Reading> reading = reading_ && !reading_->done ? reading_ : nullptr;
        std::vector<world::World> displaced = std::exchange(displaced_, {});
        lock.unlock();
        writeDisplaced(displaced);
        std::vector<Unsaved> failed;
        for (const Unsaved& save : saves) {
            const auto task = [&] { write(save, &save == &saves.back()); };
            // A save may hold the only copy of edits that could not be set aside.
            if (!displaced.empty() || !attempt("Progress in this world is not being saved", task))
                failed.push_back(save);
        }
        if (change && attempt("Settings are not being remembered", [&] { write(*change); })) change.reset();
        if (reading)
            attempt("Progress in this world is not being saved", [&] {
                reading->save = storedSave(reading->name, false);
                if (const auto heightmap = std::exchange(reading->heightmap, nullptr); heightmap && !reading->save)
                    reading->save = saveBeforeCorrection(reading->name, *heightmap);
            });

        lock.lock();
        if (reading) reading->done = true;
        displaced_.insert(displaced_.end(), displaced.begin(), displaced.end());

        // What failed waits for the next round, behind which comes all that was queued meanwhile.
        if (!saves.empty() && failed.empty() && !change) told_.clear();
        for (Unsaved& newer : std::exchange(unsaved_, std::move(failed))) queue(std::move(newer));
        if (change) unsavedSettings_ = SettingsChange{change->before, unsavedSettings_.value_or(*change).after};
        busy_ = false;
        changed_.notify_all();
    }
}

void SaveStore::flush() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return !due_ && !busy_; });
}

bool SaveStore::attempt(std::string_view consequence, const std::function<void()>& task) {
    try {
        task();
        return true;
    } catch (const std::exception& error) {
        tell(std::string{consequence} + ": " + error.what());
        return false;
    }
}

void SaveStore::tell(const std::string& notice) {
    const std::scoped_lock lock{mutex_};
    if (told_.insert(notice).second) notices_.push_back(notice);
}

std::vector<std::string> SaveStore::takeNews() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(news_, {});
}

std::vector<std::string> SaveStore::takeNotices() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(notices_, {});
}

}  // namespace ridgeline::save
