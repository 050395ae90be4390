#include "net/shared_document.hpp"

#include <utility>

#include "game/document/operation_text.hpp"
#include "net/operation_queue.hpp"

namespace ridgeline::net {

void SharedDocument::restart(const messages::Welcome& welcome, const game::DocumentContents& contents) {
    if (std::exchange(epoch_, welcome.epoch) != welcome.epoch) {
        sent_.clear();
        unsent_.clear();
    }
    for (; answered_ < welcome.lastSerial && !sent_.empty(); ++answered_) sent_.pop_front();
    answered_ = welcome.lastSerial;
    resent_ = 0;
    confirmed_.emplace(contents.open).apply(game::operations::Replace{contents});
    hasChanged_ = true;
}

void SharedDocument::addOwn(const game::Operation& operation) { enqueue(operation, unsent_); }

std::optional<messages::Edit> SharedDocument::takeUnsent() {
    constexpr std::size_t mostUnanswered = 32;
    if (resent_ == sent_.size()) {
        if (unsent_.empty() || sent_.size() == mostUnanswered) return std::nullopt;
        sent_.push_back(std::move(unsent_.front()));
        unsent_.pop_front();
    }
    const game::Operation& operation = sent_[resent_++];
    return messages::Edit{epoch_, answered_ + static_cast<std::uint32_t>(resent_), game::operationText(operation)};
}

void SharedDocument::apply(const messages::Applied& applied) {
    if (!confirmed_) throw InputError{"an edit came before the world"};
    confirmed_->apply(game::readEdit(applied.operation));
    hasChanged_ = true;
}

void SharedDocument::answer(const messages::EditAnswer& answer) {
    if (sent_.empty()) throw InputError{"an edit was answered that had not been sent"};
    // The host applied it as it read it.
    if (answer.wasApplied) confirmed_.value().apply(game::readEdit(game::operationText(sent_.front())));
    sent_.pop_front();
    ++answered_;
    resent_ -= resent_ > 0 ? 1 : 0;
    hasChanged_ = true;
}

std::optional<game::DocumentContents> SharedDocument::takeChange() {
    if (!std::exchange(hasChanged_, false)) return std::nullopt;
    game::WorldDocument shown = confirmed_.value();
    for (const std::deque<game::Operation>* own : {&sent_, &unsent_}) {
        for (const game::Operation& operation : *own) {
            try {
                shown.apply(operation);
            } catch (const InputError&) {
                // The others have used up the world's room for edits, so the host will refuse it too.
                continue;
            }
        }
    }
    return shown.contents();
}

}  // namespace ridgeline::net
