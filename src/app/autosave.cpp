#include "app/autosave.hpp"

namespace ridgeline::app {

Autosave::Autosave(save::SaveStore& store, Session& session, const game::Settings& settings)
    : store_(&store), session_(&session), savedSettings_(settings) {
    session.send(game::commands::ChangeSettings{settings});
    session.saveKeeper = this;
}

void Autosave::onEntering(const game::OpenWorld& next) {
    if (next.opening == session_->game().simulation().opening()) return;
    saveProgress();
    std::erase_if(slots_, [](const auto& entry) { return entry.first.expired(); });
    save::SlotHandle& slot = slots_[next.opening];
    if (!slot) slot = store_->open(next);
    slot_ = slot;
    session_->send(game::commands::AwaitJournal{});
    // Save soon, so that the next run resumes in this world.
    constexpr int secondsToFirstSave = 2;
    secondsSinceSave_ = save::secondsBetweenSaves - secondsToFirstSave;
    secondsInWorld_ = 0;
    hasThumbnail_ = hasLeavingThumbnail_ = false;
}

save::SaveStore& Autosave::savedUpToNow() {
    saveProgress();
    return *store_;
}

void Autosave::changeSave(const ui::requests::ChangeSave& change) {
    using enum ui::requests::ChangeSave::Kind;
    saveProgress();
    switch (change.kind) {
    case rename: store_->rename(change.file, change.name); break;
    case copy: store_->copy(change.file, change.name); break;
    case remove: store_->remove(change.file); break;
    }
    store_->askForList(slot_);
}

void Autosave::adoptJournal() {
    const game::GameState& game = session_->game();
    if (!game.local().awaitsJournal) return;
    if (std::optional<game::Journal> journal = store_->journalOf(slot_, game.simulation().world().recipe)) {
        session_->send(game::commands::RestoreJournal{std::move(*journal)});
        wasOnJourney_ = game.journal().logbook.onJourney();
        // A journey is the mode that leads to one far mountain. It can be resumed from the journal's screen.
        if (game::canResumeJourney(game.local(), game.world().recipe))
            session_->ui.notices.addOnScreen("This world's journey waits. The journal goes on with it");
    }
}

void Autosave::saveProgress() {
    if (!slot_) return;
    const game::GameState& game = session_->game();
    const world::WorldSnapshot snapshot{game.worldToSave(), game.local().spot(game.environment())};
    store_->queueSave(slot_, snapshot,
                      game.local().awaitsJournal
                          ? std::nullopt
                          : std::optional{game.local().expedition.journalFor(snapshot.world.recipe)});
    secondsSinceSave_ = 0;
}

void Autosave::saveSettings() {
    if (session_->game().settings() == savedSettings_) return;
    savedSettings_ = session_->game().settings();
    store_->queueSettings(savedSettings_);
}

void Autosave::serveList() {
    const bool open = session_->ui.screen == ui::Screen::worlds;
    if (open && !worldListOpen_) {
        session_->ui.worlds.reset();
        hasThumbnail_ = false;
        saveProgress();
        store_->askForList(slot_);
    }
    worldListOpen_ = open;
    if (std::optional<std::vector<save::ListedWorld>> worlds = store_->takeList())
        session_->ui.worlds = std::move(worlds);
}

void Autosave::passOnNotices() {
    for (const std::string& notice : store_->takeNotices())
        session_->ui.notices.add(notice, game::Notice::Kind::trouble);
}

void Autosave::update(double seconds) {
    const game::GameState& game = session_->game();
    adoptJournal();
    secondsSinceSave_ += seconds;
    secondsInWorld_ += seconds;
    // A journey is saved as it begins, and before the sandbox can change its land.
    const bool modeChanged =
        std::exchange(wasOnJourney_, game.journal().logbook.onJourney()) != game.journal().logbook.onJourney();
    if (secondsSinceSave_ >= save::secondsBetweenSaves || modeChanged) saveProgress();
    // Wait until a slider's drag has ended.
    if (!game.local().adjusting) saveSettings();
    serveList();
    passOnNotices();
}

bool Autosave::isLeaving() const {
    return session_->game().document().opening() != session_->game().simulation().opening();
}

bool Autosave::wantsPicture() const {
    constexpr double longestWait = 10;  // Seconds. A slow machine may never be quite sharp while the player moves.
    if (isLeaving()) return !hasLeavingThumbnail_;
    return !hasThumbnail_ && (worldListOpen_ || session_->sharp() || secondsInWorld_ > longestWait);
}

void Autosave::keepPicture(glm::ivec2 size, std::vector<std::uint8_t> rgb) {
    hasThumbnail_ = true;
    hasLeavingThumbnail_ = isLeaving();
    saveProgress();
    store_->queueThumbnail(slot_, size, std::move(rgb));
    if (worldListOpen_) store_->askForList(slot_);
}

void Autosave::finish() {
    store_->flush();
    adoptJournal();
    saveProgress();
    saveSettings();
    store_->flush();
    passOnNotices();
}

}  // namespace ridgeline::app
