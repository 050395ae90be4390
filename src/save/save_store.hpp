// Writes and reads the saves and the settings, on a thread of its own.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <thread>

#include "save/resuming.hpp"
#include "save/settings_file.hpp"
#include "save/world_list.hpp"

namespace ridgeline::save {

inline constexpr double secondsBetweenSaves = 30;
inline constexpr glm::ivec2 savedPictureSize{256, 144};

/// Stands for the save of one opening of a world.
struct SaveSlot;
using SlotHandle = std::shared_ptr<SaveSlot>;

/// The player's saves and settings. One thread calls it, and a thread of its own does the writing, in the order asked.
/// Trouble with the disk or a file becomes a notice, and what could not be written is tried again.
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

    // As in resuming.hpp. These four wait for the disk, and any thread may call them. Only `resume` throws.
    [[nodiscard]] std::optional<Resumed> lastPlayed(const Progress& progress = {});
    [[nodiscard]] std::optional<Resumed> lastLabelled(const std::string& label);
    [[nodiscard]] Resumed resume(const std::string& file, const Progress& progress = {});
    [[nodiscard]] std::optional<Resumed> lastOnHeightmap(const std::shared_ptr<const importer::Heightmap>& heightmap,
                                                         const HeightmapRequest& request,
                                                         const Progress& progress = {});

    /// Reads the settings. It waits for the disk.
    [[nodiscard]] Settings settings();

    // The rest return at once, except `flush`.

    /// Begins to find the opening's save, and to read its journal.
    [[nodiscard]] SlotHandle open(const game::OpenWorld& opened);

    /// Returns the journal as last saved or read, with its next beacon for `recipe`. It is empty until read.
    [[nodiscard]] std::optional<game::Journal> journalOf(const SlotHandle& slot, const Recipe& recipe);

    /// Queues a save of the world. With no journal, the save keeps the one that it has.
    void queueSave(const SlotHandle& slot, const world::WorldSnapshot& snapshot,
                   const std::optional<game::Journal>& journal);

    /// Queues the world's thumbnail. `rgb` is a frame of any size, from the top row down. Call `queueSave` first.
    void queueThumbnail(const SlotHandle& slot, glm::ivec2 size, std::vector<std::uint8_t> rgb);
    void queueSettings(const Settings& settings);

    void rename(const std::string& file, const std::string& name);
    void copy(const std::string& file, const std::string& name);
    void remove(const std::string& file);

    /// Has the list read, for `takeList`. `open` is the world that is being played, and may be null.
    void askForList(const SlotHandle& open);
    [[nodiscard]] std::optional<std::vector<ListedWorld>> takeList();

    /// What went wrong, each thing once.
    [[nodiscard]] std::vector<std::string> takeNotices();

    /// Returns once all that was asked for has been done, or has failed.
    void flush();

private:
    struct Unsaved {
        SlotHandle slot;
        Checkpoint checkpoint;
    };

    struct SettingsChange {
        Settings before;
        Settings after;
    };

    void work();
    void queue(std::function<void()> task);
    void addUnsaved(Unsaved newer);
    void writeUnsaved();
    void writeSettings();
    /// Reads the settings file. If it has faults, it is read again under the folder's lock, set aside, and rewritten
    /// with whatever was readable. `hasLock` says that the caller holds that lock already.
    [[nodiscard]] Settings storedSettings(bool hasLock);

    /// Returns whether `task` ran to its end; if not, tells why.
    bool tryOrReport(std::string_view consequence, const std::function<void()>& task);
    void notifyPlayer(const std::string& notice);

    SaveFolder folder_;
    io::AtomicFileStore settingsStore_;
    Settings settings_;  ///< As the caller last had them.

    // Only the writing thread uses these three.
    std::vector<Unsaved> unsaved_;  ///< Oldest first.
    std::optional<SettingsChange> unsavedSettings_;
    WorldList worldList_;

    std::mutex mutex_;  ///< Guards all below.
    std::condition_variable changed_;
    std::deque<std::function<void()>> tasks_;  ///< The first is under way.
    std::optional<std::vector<ListedWorld>> list_;
    std::vector<std::string> notices_;
    std::set<std::string> noticesGiven_;
    bool closing_ = false;
    std::thread writer_{&SaveStore::work, this};
};

}  // namespace ridgeline::save
