// Decides when the game is saved, and restores each world's journal. save/ writes the files.
#pragma once

#include "app/session.hpp"
#include "save/save_store.hpp"

namespace ridgeline::app {

/// Keeps a session's progress and settings, and hands it the journal of each world that it enters.
class Autosave {
public:
    /// Both must outlive it. Make it before the session has ground, which it gives `settings` to.
    Autosave(save::SaveStore& store, Session& session, const game::Settings& settings);
    Autosave(const Autosave&) = delete;
    Autosave(Autosave&&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    Autosave& operator=(Autosave&&) = delete;
    ~Autosave() { session_->onLeaving = nullptr; }

    /// Once a frame. It never waits for the disk.
    void update(double seconds);

    /// Saves, and waits until that is done.
    void finish();

private:
    void adoptJournal();
    void keepProgress();
    void keepSettings();
    void keepDisplacedEdits();
    void passOnNotices();

    save::SaveStore* store_;
    Session* session_;
    game::Settings kept_;
    double unsaved_ = 0;  ///< Seconds.
};

}  // namespace ridgeline::app
