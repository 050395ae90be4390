#include "app/autosave.hpp"

namespace ridgeline::app {

Autosave::Autosave(save::SaveStore& store, Session& session, const game::Settings& settings)
    : store_(&store), session_(&session), kept_(settings) {
    session.send(game::commands::ChangeSettings{settings});
    session.saveKeeper = this;
}

void Autosave::onEntering(const game::OpenWorld& next) {
    if (next.opening == session_->game().simulation().opening()) return;
    keepProgress();
    std::erase_if(slots_, [](const auto& entry) { return entry.first.expired(); });
    save::SlotHandle& slot = slots_[next.opening];
    if (!slot) slot = store_->open(next);
    slot_ = slot;
    session_->send(game::commands::AwaitJournal{});
    // Save in two seconds, so that the next run resumes in this world.
    unsaved_ = save::secondsBetweenSaves - 2;
    shownFor_ = 0;
    pictured_ = picturedOnLeaving_ = false;
}

save::SaveStore& Autosave::savedUpToNow() {
    keepProgress();
    return *store_;
}

void Autosave::changeSave(const ui::requests::ChangeSave& change) {
    using enum ui::requests::ChangeSave::Kind;
    keepProgress();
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
            session_->ui.notices.mention("This world's journey waits. The journal goes on with it");
    }
}

void Autosave::keepProgress() {
    if (!slot_) return;
    const game::GameState& game = session_->game();
    const world::WorldSnapshot snapshot{game.worldToSave(), game.local().spot(game.environment())};
    store_->keep(slot_, snapshot,
                 game.local().awaitsJournal ? std::nullopt
                                            : std::optional{game.local().expedition.journalFor(snapshot.world.recipe)});
    unsaved_ = 0;
}

void Autosave::keepSettings() {
    if (session_->game().settings() == kept_) return;
    kept_ = session_->game().settings();
    store_->keep(kept_);
}

void Autosave::serveList() {
    const bool open = session_->ui.screen == ui::Screen::worlds;
    if (open && !listing_) {
        session_->ui.worlds.reset();
        pictured_ = false;
        keepProgress();
        store_->askForList(slot_);
    }
    listing_ = open;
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
    unsaved_ += seconds;
    shownFor_ += seconds;
    // A journey is saved as it begins, and before the sandbox can change its land.
    const bool modeChanged =
        std::exchange(wasOnJourney_, game.journal().logbook.onJourney()) != game.journal().logbook.onJourney();
    if (unsaved_ >= save::secondsBetweenSaves || modeChanged) keepProgress();
    // Wait until a slider's drag has ended.
    if (!game.local().adjusting) keepSettings();
    serveList();
    passOnNotices();
}

bool Autosave::isLeaving() const {
    return session_->game().document().opening() != session_->game().simulation().opening();
}

bool Autosave::wantsPicture() const {
    constexpr double longestWait = 10;  // Seconds. A slow machine may never be quite sharp while the player moves.
    if (isLeaving()) return !picturedOnLeaving_;
    return !pictured_ && (listing_ || session_->sharp() || shownFor_ > longestWait);
}

void Autosave::keepPicture(glm::ivec2 size, std::vector<std::uint8_t> rgb) {
    pictured_ = true;
    picturedOnLeaving_ = isLeaving();
    keepProgress();
    store_->keepPicture(slot_, size, std::move(rgb));
    if (listing_) store_->askForList(slot_);
}

void Autosave::finish() {
    store_->flush();
    adoptJournal();
    keepProgress();
    keepSettings();
    store_->flush();
    passOnNotices();
}

}  // namespace ridgeline::app
