// Writes and reads the saves and the settings, on a thread of its own.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "io/atomic_file_store.hpp"
#include "save/save_file.hpp"
#include "save/settings_file.hpp"

namespace ridgeline::save {

inline constexpr double secondsBetweenSaves = 30;

/// The player's saves and settings. One thread calls it, and a thread of its own does the writing.
/// Trouble with the disk or a file never throws: it becomes a notice, and what could not be written is tried again.
class SaveStore {
public:
    /// In the system's usual folders.
    SaveStore();
    SaveStore(io::AtomicFileStore saves, io::AtomicFileStore settings);
    SaveStore(const SaveStore&) = delete;
    SaveStore(SaveStore&&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    SaveStore& operator=(SaveStore&&) = delete;

    /// Finishes the writing.
    ~SaveStore();

    /// Where the player last stopped, in any world. With a heightmap this may take seconds.
    [[nodiscard]] std::optional<world::WorldSnapshot> lastPlayed(const Progress& progress = {});

    /// Has a world's journal read, after all that is waiting to be written. Only the last one asked for can be taken.
    void askForJournal(const world::World& world);

    /// With its goal for that world's sliders; nothing until it has been read.
    [[nodiscard]] std::optional<game::Journal> takeJournal(const world::World& world);

    /// The two together. It waits for the disk.
    [[nodiscard]] game::Journal journalOf(const world::World& world);
    [[nodiscard]] Settings settings();

    /// These return at once. What another copy of the game has saved meanwhile is merged in, and not overwritten.
    void keep(const world::WorldSnapshot& snapshot, const game::Journal& journal);
    void keep(const Settings& settings);

    /// Sets a world aside as a file of its own, since its edits are no longer the game's. The same is done for a save
    /// that is about to be replaced, if it has edits that this store was never given.
    void keepEdits(const world::World& world);

    /// Returns once all that was to be kept has been written, or has failed.
    void flush();

    /// What the player should be told, each thing once: what went wrong, and where edits were set aside.
    [[nodiscard]] std::vector<std::string> takeNotices();
    [[nodiscard]] std::vector<std::string> takeNews();

private:
    struct Unsaved {
        std::string name;
        world::WorldSnapshot snapshot;
        game::Journal journal;
        double newlyWalked = 0;  ///< Metres that the file does not count yet.
    };

    /// A journal, and the land that its goal is in.
    struct LandJournal {
        game::Journal journal;
        game::LandId land{};
    };

    struct Reading {
        std::string name;
        std::shared_ptr<const importer::Heightmap> heightmap;
        bool done = false;
        std::optional<Save> save;
    };

    struct SettingsChange {
        Settings before;
        Settings after;
    };

    void work();
    void write(const Unsaved& unsaved, bool isLatest);
    void write(const SettingsChange& change);
    void queue(Unsaved newer);
    void archive(const std::string& name, std::uint64_t edits, std::string_view text);

    /// Leaves those that could not be written.
    void writeDisplaced(std::vector<world::World>& worlds);
    [[nodiscard]] bool hasHeld(std::uint64_t edits);
    [[nodiscard]] std::optional<Save> storedSave(const std::string& name, bool hasLock);
    /// A save is named for its heights, so one from before a file's reading was corrected has another name.
    [[nodiscard]] std::optional<Save> saveBeforeCorrection(const std::string& name,
                                                           const importer::Heightmap& heightmap);
    [[nodiscard]] std::optional<std::string> lastName();
    [[nodiscard]] Settings storedSettings(bool hasLock);

    /// Returns whether `task` ran to its end; if not, tells why.
    bool attempt(std::string_view consequence, const std::function<void()>& task);
    void tell(const std::string& notice);

    io::AtomicFileStore saves_;
    io::AtomicFileStore settingsStore_;
    std::map<std::string, LandJournal> journals_;  ///< As the caller last had them.
    Settings settings_;                            ///< Likewise.

    std::mutex mutex_;  ///< Guards all below.
    std::condition_variable changed_;
    std::vector<Unsaved> unsaved_;  ///< Oldest first.
    std::optional<SettingsChange> unsavedSettings_;
    std::shared_ptr<Reading> reading_;
    std::vector<world::World> displaced_;
    std::set<std::uint64_t> heldEdits_;  ///< Their digests.
    std::vector<std::string> news_;
    std::vector<std::string> notices_;
    std::set<std::string> told_;
    bool due_ = false;
    bool busy_ = false;
    bool closing_ = false;
    std::thread writer_{&SaveStore::work, this};
};

}  // namespace ridgeline::save
