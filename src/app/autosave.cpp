#include "app/autosave.hpp"

namespace ridgeline::app {

Autosave::Autosave(files::Storage& storage, Session& session, const files::Settings& settings)
    : storage_(&storage), session_(&session), kept_(settings) {
    session.choices.settings = settings;
    session.onLeaving = [this](const files::World& next) {
        if (entered_ && files::sameSave(session_->visit().world, next)) return;
        if (entered_) keepProgress();
        session_->adventure().begin(storage_->journalOf(next));
        entered_ = true;
        // Soon, so that it is this world that the next run carries on in.
        unsaved_ = files::secondsBetweenSaves - 2;
    };
}

void Autosave::keepProgress() {
    files::Visit visit = session_->visit();
    if (files::sameSave(visit.world, session_->choices.world)) visit.world = session_->choices.world;
    storage_->keep(visit, session_->adventure().journal);
    unsaved_ = 0;
}

void Autosave::passOnNotices() {
    for (const std::string& notice : storage_->takeNotices())
        session_->choices.notices.add(notice, ui::Notice::Kind::trouble);
}

void Autosave::update(double seconds) {
    unsaved_ += seconds;
    if (unsaved_ >= files::secondsBetweenSaves) keepProgress();
    const ui::Choices& choices = session_->choices;
    if (choices.settings != kept_ && !choices.adjusting) {
        kept_ = choices.settings;
        storage_->keep(kept_);
    }
    passOnNotices();
}

void Autosave::finish() {
    keepProgress();
    if (session_->choices.settings != kept_) storage_->keep(session_->choices.settings);
    storage_->flush();
    passOnNotices();
}

}  // namespace ridgeline::app
