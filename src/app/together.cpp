#include "app/together.hpp"

#include <utility>

namespace ridgeline::app {

Together::Together(game::GameState& game, jobs::Scheduler& scheduler, game::Notices& notices, const Options& options)
    : game_(&game),
      scheduler_(&scheduler),
      notices_(&notices),
      options_(options.together),
      heightmap_(options.request.heightmap),
      mustJoin_(options.together.invite.has_value()) {
    if (options_.hosts) host();
    if (options_.invite) guest_.emplace(game, scheduler, net::GuestSettings{*options_.invite, name(), heightmap_});
}

std::string Together::name() const {
    return game_->settings().name.empty() || !game_->hasLand() ? options_.name : game_->settings().name;
}

void Together::host() {
    host_.emplace(*game_, *scheduler_, net::HostSettings{options_.listen, options_.guestsEdit, name()});
}

void Together::leave() {
    earlierTraffic_ = traffic();
    host_.reset();
    guest_.reset();
    invite_.clear();
    mustJoin_ = false;
}

void Together::update() {
    const double now = std::chrono::duration<double>{std::chrono::steady_clock::now() - began_}.count();
    if (host_) {
        host_->update(now);
        if (const std::string invite = host_->invite().text(); std::exchange(invite_, invite) != invite)
            notices_->add("Send this invite to your friends: " + invite);
    }
    if (!guest_) return;
    guest_->update(now);
    const std::optional<net::Ending> ending = guest_->ending();
    if (!ending) return;
    if (mustJoin_ && !guest_->isVerified() && ending->kind == net::Ending::Kind::refused)
        throw InputError{ending->words};
    if (awaitsWorld()) throw std::runtime_error{ending->words};
    const bool keepsCopy = guest_->hasJoined() && game_->document().opening()->purpose == game::Opening::Purpose::visit;
    notices_->add(ending->words + (keepsCopy ? ". You play on alone, in your copy of the world" : ""),
                  ending->kind == net::Ending::Kind::left ? game::Notice::Kind::news : game::Notice::Kind::trouble);
    leave();
}

void Together::join(std::string_view invite) try {
    const net::Invite read = net::readInvite(invite);
    if (host_) throw InputError{"You are hosting. Stop that before you join another game"};
    leave();
    guest_.emplace(*game_, *scheduler_, net::GuestSettings{read, name(), heightmap_});
    notices_->addOnScreen("Joining " + read.address.text() + "…");
} catch (const InputError& error) {
    notices_->add(error.what(), game::Notice::Kind::trouble);
}

void Together::serve(const ui::requests::Share& request) try {
    using enum ui::requests::Share::Kind;
    if (request.kind == host && !host_ && !guest_) this->host();
    if (request.kind == leave) this->leave();
    if (!host_) return;
    if (request.kind == renewInvite) host_->renewInvite();
    if (request.kind == remove) host_->remove(request.player);
    if (request.kind == allowEdits || request.kind == forbidEdits) host_->letGuestsEdit(request.kind == allowEdits);
} catch (const std::runtime_error& error) {
    notices_->add(error.what(), game::Notice::Kind::trouble);
}

ui::SharingStatus Together::status() const {
    return {.invite = invite_, .isDialling = guest_ && !guest_->isConnected()};
}

std::optional<net::Traffic> Together::traffic() const {
    if (!host_ && !guest_) return earlierTraffic_;
    const net::Traffic earlier = earlierTraffic_.value_or(net::Traffic{});
    const net::Traffic present = host_ ? host_->link().traffic() : guest_->traffic();
    return net::Traffic{earlier.sent + present.sent, earlier.received + present.received};
}

}  // namespace ridgeline::app
