#include "app/autosave.hpp"

namespace ridgeline::app {

Autosave::Autosave(save::SaveStore& store, Session& session, const game::Settings& settings)
    : store_(&store), session_(&session), kept_(settings) {
    session.send(game::commands::ChangeSettings{settings});
    session.onLeaving = [this](const world::World& next) {
        const game::GameState& game = session_->game();
        if (game.hasLand() && world::sharesSave(game.snapshot().world, next)) return;
        if (game.hasLand()) keepProgress();
        session_->send(game::commands::AwaitJournal{});
        store_->askForJournal(next);
        // Soon, so that it is this world that the next run carries on in.
        unsaved_ = save::secondsBetweenSaves - 2;
    };
}

void Autosave::adoptJournal() {
    if (!session_->game().awaitsJournal()) return;
    if (std::optional<game::Journal> journal = store_->takeJournal(session_->game().snapshot().world))
        session_->send(game::commands::RestoreJournal{std::move(*journal)});
}

void Autosave::keepProgress() {
    const game::GameState& game = session_->game();
    // An empty journal would be merged with the saved one, but its lack of a goal would stand.
    if (game.awaitsJournal()) return;
    world::WorldSnapshot snapshot = game.snapshot();
    if (world::sharesSave(snapshot.world, game.world())) snapshot.world = game.world();
    store_->keep(snapshot, game.expedition().journalFor(snapshot.world.recipe));
    unsaved_ = 0;
}

void Autosave::keepSettings() {
    if (session_->game().settings() == kept_) return;
    kept_ = session_->game().settings();
    store_->keep(kept_);
}

void Autosave::keepDisplacedEdits() {
    for (const world::World& world : session_->takeDisplacedEdits()) store_->keepEdits(world);
}

void Autosave::passOnNotices() {
    for (const std::string& news : store_->takeNews()) session_->ui.notices.add(news);
    for (const std::string& notice : store_->takeNotices())
        session_->ui.notices.add(notice, game::Notice::Kind::trouble);
}

void Autosave::update(double seconds) {
    keepDisplacedEdits();
    adoptJournal();
    unsaved_ += seconds;
    if (unsaved_ >= save::secondsBetweenSaves) keepProgress();
    if (!session_->game().adjusting()) keepSettings();
    passOnNotices();
}

void Autosave::finish() {
    keepDisplacedEdits();
    store_->flush();
    adoptJournal();
    keepProgress();
    keepSettings();
    store_->flush();
    passOnNotices();
}

}  // namespace ridgeline::app
