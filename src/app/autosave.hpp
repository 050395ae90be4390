// Decides when the game is saved, and restores each world's journal. save/ writes the files.
//
// An opening is one stay in a world, from entering it until another is opened, and a slot is its save. The game's
// document is the world that has been chosen, and its simulation has the one that is still stood on. A world is "sharp"
// when all that is in view is as detailed as it will get.
#pragma once

#include <map>

#include "app/session.hpp"
#include "save/save_store.hpp"

namespace ridgeline::app {

/// Keeps a session's progress and settings, hands it the journal of each world that it enters, and serves its list of
/// worlds.
class Autosave final : private SaveKeeper {
public:
    /// Both must outlive it. It gives `settings` to the session. Construct it before any land is loaded.
    Autosave(save::SaveStore& store, Session& session, const game::Settings& settings);
    Autosave(const Autosave&) = delete;
    Autosave(Autosave&&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    Autosave& operator=(Autosave&&) = delete;
    ~Autosave() override { session_->saveKeeper = nullptr; }

    /// Once a frame. It never waits for the disk.
    void update(double seconds);

    /// Whether this frame should become the world's picture in the list. Reading a frame back stalls the GPU, so that
    /// is only when the world is first sharp, when the list is opened, and when the world is left.
    [[nodiscard]] bool wantsPicture() const;
    void keepPicture(glm::ivec2 size, std::vector<std::uint8_t> rgb);

    /// Saves, and waits until that is done.
    void finish();

private:
    void onEntering(const game::OpenWorld& next) override;
    [[nodiscard]] save::SaveStore& savedUpToNow() override;
    void changeSave(const ui::requests::ChangeSave& change) override;

    /// Gives the game the saved journal that it waits for, once that has been read.
    void adoptJournal();
    void saveProgress();
    void saveSettings();
    /// Asks for the list of saved worlds when its screen opens, and hands it to the interface when it comes.
    void serveList();
    void passOnNotices();
    /// Whether another world has been opened, whose land has not yet been swapped in.
    [[nodiscard]] bool isLeaving() const;

    save::SaveStore* store_;
    Session* session_;
    game::Settings savedSettings_;
    save::SlotHandle slot_;  ///< Of the world that is shown.

    /// Of every opening that undo can still return to.
    std::map<std::weak_ptr<game::Opening>, save::SlotHandle, std::owner_less<>> slots_;

    double secondsSinceSave_ = 0;
    double secondsInWorld_ = 0;
    bool wasOnJourney_ = false;
    bool worldListOpen_ = false;
    bool hasThumbnail_ = false;
    bool hasLeavingThumbnail_ = false;
};

}  // namespace ridgeline::app
