// A guest's side of the one world.
//
// The guest's own edits show at once, and are then sent. The host's order is the true one, so whenever someone else's
// edit comes first, the world is made again from the host's, with the guest's unanswered edits on top.
#pragma once

#include <deque>

#include "game/document/world_document.hpp"
#include "net/protocol/messages.hpp"

namespace ridgeline::net {

class SharedDocument {
public:
    /// Takes the world of a Welcome. In the same epoch, the guest's edits that it lacks are kept, to be sent again.
    void restart(const messages::Welcome& welcome, const game::DocumentContents& contents);

    void addOwn(const game::Operation& operation);

    /// The next of the guest's edits that is to be sent, unless too many await an answer.
    [[nodiscard]] std::optional<messages::Edit> takeUnsent();
    [[nodiscard]] bool hasUnsent() const { return !unsent_.empty() || resent_ < sent_.size(); }

    /// These two throw InputError for what no host would send.
    void apply(const messages::Applied& applied);
    void answer(const messages::EditAnswer& answer);

    /// What the guest should now see, if that may differ from what they made themselves.
    [[nodiscard]] std::optional<game::DocumentContents> takeChange();

    [[nodiscard]] std::uint32_t epoch() const { return epoch_; }

private:
    std::optional<game::WorldDocument> confirmed_;  ///< As the host had it at its last message.
    std::uint32_t epoch_ = 0;
    std::uint32_t answered_ = 0;        ///< The serial of the last edit that has had its answer.
    std::deque<game::Operation> sent_;  ///< Those that follow it.
    std::size_t resent_ = 0;            ///< How many of those have been sent since the last Welcome.
    std::deque<game::Operation> unsent_;
    bool hasChanged_ = false;
};

}  // namespace ridgeline::net
