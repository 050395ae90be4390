// A player's folder of saves, and one world being played from it.
#pragma once

#include "save/save_store.hpp"
#include "support/programs.hpp"

namespace ridgeline::test {

/// One opening of a world, without a game.
class SavedPlay {
public:
    /// `file` is the save that it carries on, if any. It waits for the journal.
    SavedPlay(save::SaveStore& store, const world::World& world, const std::string& file = "")
        : store_(&store),
          slot_(store.open({world, std::make_shared<game::Opening>(game::Opening{world.recipe, file})})) {
        store.flush();
        journal = store.journalOf(slot_, world.recipe).value();
    }

    void keep(const world::WorldSnapshot& snapshot, const game::Journal& kept) const {
        store_->queueSave(slot_, snapshot, kept);
    }

    game::Journal journal;  ///< As it was read.

private:
    save::SaveStore* store_;
    save::SlotHandle slot_;
};

struct SaveHome : Scratch {
    [[nodiscard]] save::SaveStore open(const io::AtomicFileStore::Write& write = platform::writeDurably) const {
        return {io::AtomicFileStore{path() / "saves", write}, io::AtomicFileStore{path(), write}};
    }

    /// As a game that is opened on that world, and closed again.
    void keep(const world::WorldSnapshot& snapshot, const game::Journal& journal) const {
        save::SaveStore store = open();
        SavedPlay{store, snapshot.world}.keep(snapshot, journal);
    }

    [[nodiscard]] game::Journal journalOf(const world::World& world, const std::string& file = "") const {
        save::SaveStore store = open();
        return SavedPlay{store, world, file}.journal;
    }

    [[nodiscard]] world::WorldSnapshot lastPlayed() const { return open().lastPlayed().value().snapshot; }

    [[nodiscard]] std::vector<save::ListedWorld> list() const {
        save::SaveStore store = open();
        store.askForList(nullptr);
        store.flush();
        return store.takeList().value();
    }
};

}  // namespace ridgeline::test
