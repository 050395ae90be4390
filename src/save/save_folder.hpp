// The folder of saves, and the rules by which none is ever written over with another world.
#pragma once

#include <functional>

#include "game/document/opening.hpp"
#include "io/atomic_file_store.hpp"
#include "save/save_file.hpp"

namespace ridgeline::save {

inline constexpr std::size_t longestWorldName = 200;  ///< Bytes.

struct StoredSave {
    std::string file;
    Save save;  ///< It always has a listing.
};

/// Where one opening of a world is saved.
struct SaveTarget {
    std::string file;  ///< Empty until a new world is first written.
    /// What this game last saw in that file. If it differs now, another copy of the game changed it.
    Recipe recipe;
    std::string label;
    game::Journal inherited;  ///< What a new file begins with.

    /// A journey's land never changes. While the sandbox has changed it, the world is saved here instead.
    std::unique_ptr<SaveTarget> sandbox;
    bool inSandbox = false;

    /// The file that was written last.
    [[nodiscard]] const std::string& currentFile() const { return inSandbox ? sandbox->file : file; }
};

/// The state of play that one write saves.
struct Checkpoint {
    world::WorldSnapshot snapshot;
    std::optional<game::Journal> journal;  ///< None while it is still being read.
    double newlyWalkedMetres = 0;          ///< Metres that the file does not count yet.
    Moment played;
};

/// Every call waits for the disk, and any thread may make it. Failures throw std::runtime_error with the cause.
class SaveFolder {
public:
    /// `notifyPlayer` is given what the player should know, such as that a save was damaged.
    SaveFolder(io::AtomicFileStore files, std::function<void(const std::string&)> notifyPlayer);

    [[nodiscard]] const io::AtomicFileStore& files() const { return files_; }

    /// Returns the file name of every save, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Reads a save without setting a damaged one aside. Throws as readSave does.
    [[nodiscard]] std::optional<Save> readWithoutRepair(const std::string& file) const;

    /// A damaged save is set aside, and gives nothing. Throws NewerFormat for one from a later release.
    [[nodiscard]] std::optional<Save> read(const std::string& file) const;

    /// Those of `files` that can be read, the latest played first.
    [[nodiscard]] std::vector<StoredSave> readAll(const std::vector<std::string>& files) const;

    [[nodiscard]] std::optional<std::string> lastPlayedFile() const;

    /// Decides where an opening is saved, and returns its journal. One that carries on no save takes over an unnamed
    /// sandbox with the very same land, and otherwise is new, with the journal of the seed's latest world.
    [[nodiscard]] game::Journal open(const game::Opening& opening, const world::World& world, SaveTarget& target) const;

    /// Saves a checkpoint. If another copy of the game has written the file meanwhile, the journals are merged. If it
    /// has changed the land, that file is kept and this world gets a new one.
    void write(SaveTarget& target, const Checkpoint& checkpoint) const;
    void markLastPlayed(const std::string& file) const;
    void writePicture(const std::string& file, std::string_view png) const;

    /// An empty name takes the name away. Throws InputError for one that is too long, or is not UTF-8.
    void rename(const std::string& file, const std::string& name) const;
    void copy(const std::string& file, const std::string& name) const;
    void remove(const std::string& file) const;

    /// The caller holds the folder's lock. Returns the save as it reads back.
    Save replace(const std::string& file, const Save& save) const;

private:
    [[nodiscard]] std::optional<Save> readLocked(const std::string& file) const;
    /// Like readLocked, but throws if the save is missing or damaged. Both need the folder's lock to be held.
    [[nodiscard]] Save readLockedOrThrow(const std::string& file) const;
    [[nodiscard]] std::optional<Save> readIfStillThisWorld(SaveTarget& target, const Checkpoint& checkpoint) const;
    /// Returns an unused file name: the seed's plain name if `mayBeFirst` and it is free, or else a random suffix.
    [[nodiscard]] std::string freeName(const world::Description& description, bool mayBeFirst) const;
    void writeMerged(SaveTarget& target, const Checkpoint& checkpoint, const std::optional<Save>& stored) const;

    io::AtomicFileStore files_;
    std::function<void(const std::string&)> notifyPlayer_;
};

/// Whether a save is on this heightmap: the same file read in the same way, or the same heights under any name.
[[nodiscard]] bool isOnHeightmap(const world::Description& stored, const importer::Heightmap& heightmap);

}  // namespace ridgeline::save
