#include "net/host.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "game/document/operation_text.hpp"
#include "net/land_digest.hpp"
#include "net/operation_queue.hpp"

namespace ridgeline::net {
namespace {

using Reason = messages::Farewell::Reason;

constexpr unsigned ticksASecond = 20;

/// Bytes. A message that is over its limit must still be taken in, for its sender to be told why they are dropped.
constexpr std::size_t largestMessageSeen = std::size_t{1} << 20U;

Endpoint listeningEndpoint(const Address& address) {
    const std::optional<Endpoint> found = resolve(address);
    if (!found) throw InputError{"cannot listen on " + address.text() + ": no address has that name"};
    return *found;
}

RateLimit& limitFor(const ToHost& message, GuestLimits& limits) {
    if (std::holds_alternative<game::BodySample>(message)) return limits.poses;
    return std::holds_alternative<messages::Edit>(message) ? limits.edits : limits.others;
}

/// The name that was asked for, or else one that no one has.
std::string freeName(std::string wanted, game::PlayerNumber player, const game::Company& company) {
    if (wanted.empty()) wanted = fmt::format("Guest {}", player);
    const auto isTaken = [&](const std::string& name) {
        return name == company.ownName || std::ranges::any_of(company.companions, [&](const auto& entry) {
                   return entry.second.profile.name == name;
               });
    };
    std::string name = wanted;
    for (int copy = 2; isTaken(name); ++copy) name = fmt::format("{} ({})", wanted, copy);
    return name;
}

std::string_view wordsOnLeaving(std::optional<Reason> reason) {
    if (reason == Reason::removed) return "was removed, and the invite is renewed";
    if (reason == Reason::nonsense) return "was dropped for sending what the game cannot read";
    return reason == Reason::tooFast ? "was dropped for sending too much" : "has left";
}

}  // namespace

Host::Host(game::GameState& game, jobs::Scheduler& scheduler, const HostSettings& settings)
    : game_(&game),
      scheduler_(&scheduler),
      link_(listeningEndpoint(settings.listen), mostGuests, largestMessageSeen),
      address_(link_.address()),
      opening_(game.document().opening()) {
    game.company() = {.role = game::Company::Role::host,
                      .ownName = settings.name.empty() ? "Host" : settings.name,
                      .guestsEdit = settings.guestsEdit};
    game.watchOperations([this](const game::Operation& operation) { onOwnOperation(operation); });
}

Host::~Host() {
    game_->watchOperations(nullptr);
    game_->company() = {};
}

void Host::update(double now) {
    now_ = now;
    for (const LinkEvent& event : link_.poll()) receive(event);
    sendOwnNews();
    for (auto& [endpoint, guest] : connections_) {
        if (guest.token && !guest.hasWorld && isSettled()) welcome(endpoint, guest);
    }
    if (now >= tickDueAt_) {
        tickDueAt_ = std::max(tickDueAt_ + 1.0 / ticksASecond, now);
        ++ticks_;
        sendOwnEdits();
        sendRulesAndClock();
        sendPoses();
        sendChecks();
        if (ticks_ % ticksASecond == 0) dropLaggards();
    }
    link_.flush();
}

void Host::remove(game::PlayerNumber player) {
    for (const auto& [endpoint, guest] : connections_) {
        if (!guest.token || guest.number != player) continue;
        known_.erase(*guest.token);
        drop(endpoint, Reason::removed);
        renewInvite();
        return;
    }
}

// ---- What guests send

void Host::receive(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::connected) connections_[event.peer].madeAt = now_;
    if (event.kind == LinkEvent::Kind::closed || event.kind == LinkEvent::Kind::ended) drop(event.peer, std::nullopt);
    const auto guest = connections_.find(event.peer);
    if (event.kind != LinkEvent::Kind::received || guest == connections_.end()) return;
    GuestLimits& limits = guest->second.limits;
    if (event.message.size() > largestGuestMessage) {
        drop(event.peer, Reason::tooFast);
        return;
    }
    try {
        const ToHost message = readFromGuest(event.message);
        if (!limits.bytes.allows(now_, static_cast<double>(event.message.size())) ||
            !limitFor(message, limits).allows(now_)) {
            drop(event.peer, Reason::tooFast);
        } else if (std::holds_alternative<messages::Join>(message) == guest->second.token.has_value()) {
            // A guest joins once, before all else.
            drop(event.peer, Reason::nonsense);
        } else {
            std::visit([&](const auto& each) { handle(event.peer, each); }, message);
        }
    } catch (const InputError&) {
        drop(event.peer, Reason::nonsense);
    }
}

void Host::handle(const Endpoint& from, const messages::Join& join) {
    constexpr std::size_t mostKnown = 10'000;
    // A guest may be back before their old connection has timed out.
    const auto earlier =
        std::ranges::find_if(connections_, [&](const auto& each) { return each.second.token == join.token; });
    if (earlier != connections_.end()) drop(earlier->first, Reason::closed);
    game::Company& company = game_->company();
    if (company.companions.size() == mostGuests) {
        drop(from, Reason::full);
        return;
    }
    if (known_.size() == mostKnown) known_.erase(known_.begin());
    Known& known = known_[join.token];
    if (known.number == 0) known.number = ++lastNumber_;
    Connection& guest = connections_.at(from);
    guest.token = join.token;
    guest.number = known.number;
    const game::Profile profile{freeName(join.name, guest.number, company)};
    company.companions[guest.number].profile = profile;
    broadcast(messages::Member{guest.number, profile});
    game_->tell(profile.name + " has joined");
}

void Host::handle(const Endpoint& from, const game::BodySample& sample) {
    const game::PlayerNumber player = connections_.at(from).number;
    game_->company().companions.at(player).motion.add(sample);
    // Of a burst that was held up, only the last few are worth passing on.
    if (std::ranges::count(newPoses_, player, &messages::PlayerPose::player) == 3)
        newPoses_.erase(std::ranges::find(newPoses_, player, &messages::PlayerPose::player));
    newPoses_.push_back({player, sample});
}

void Host::handle(const Endpoint& from, const game::Profile& profile) {
    const game::PlayerNumber player = connections_.at(from).number;
    game::Profile& kept = game_->company().companions.at(player).profile;
    // A name is given on joining, so that no one can pass for another.
    kept = {kept.name, profile.camp, profile.marker, profile.hasRope};
    broadcast(messages::Member{player, kept}, player);
}

void Host::handle(const Endpoint& from, const game::Signal& signal) {
    const game::PlayerNumber player = connections_.at(from).number;
    game_->hear(player, signal);
    broadcast(messages::Heard{player, signal}, player);
}

void Host::handle(const Endpoint& from, const messages::Edit& edit) {
    const Connection& guest = connections_.at(from);
    const game::Operation operation = game::readEdit(edit.operation);
    // A guest sends again whatever has had no answer, once they have the next Welcome.
    if (!guest.hasWorld || edit.epoch != epoch_) return;
    std::uint32_t& lastSerial = known_[*guest.token].lastSerial;
    if (edit.serial != lastSerial + 1) return;
    lastSerial = edit.serial;
    sendOwnEdits();
    isApplyingGuestsEdit_ = true;
    const bool wasApplied = game_->company().guestsEdit && game_->applyFriendsEdit(operation);
    isApplyingGuestsEdit_ = false;
    send(from, messages::EditAnswer{wasApplied});
    if (wasApplied) broadcast(messages::Applied{game::operationText(operation)}, guest.number);
}

void Host::handle(const Endpoint& /*from*/, const game::SharedJourney& journey) { game_->catchUpWith(journey); }

void Host::drop(Endpoint guest, std::optional<Reason> reason) {
    const auto node = connections_.extract(guest);
    if (node.empty()) return;
    if (reason) {
        send(guest, messages::Farewell{*reason});
        link_.close(guest);
    }
    const auto companion = game_->company().companions.extract(node.mapped().number);
    if (companion.empty()) return;
    broadcast(messages::Member{companion.key()});
    game_->tell(fmt::format("{} {}", companion.mapped().profile.name, wordsOnLeaving(reason)));
}

/// Drops those who have not joined in time, and those for whom messages pile up.
void Host::dropLaggards() {
    constexpr std::size_t longestBacklog = 100'000;  // The largest world comes in some 65,000 pieces.
    std::vector<Endpoint> laggards;
    for (const auto& [endpoint, guest] : connections_) {
        if ((!guest.token && now_ > guest.madeAt + silenceLimit) || link_.backlogOf(endpoint) > longestBacklog)
            laggards.push_back(endpoint);
    }
    for (const Endpoint& endpoint : laggards) {
        drop(endpoint, std::nullopt);
        link_.abort(endpoint);
    }
}

// ---- What guests are sent

void Host::send(const Endpoint& to, ToGuest message) {
    link_.send(to, bytesForGuest(std::move(message)), Delivery::reliable);
}

void Host::broadcast(ToGuest message, game::PlayerNumber except) {
    // Who is here, and what they say, does not depend on the world.
    const bool isAboutPlayers =
        std::holds_alternative<messages::Member>(message) || std::holds_alternative<messages::Heard>(message);
    const Bytes bytes = bytesForGuest(std::move(message));
    for (const auto& [endpoint, guest] : connections_) {
        if ((isAboutPlayers ? guest.hasMembers : guest.hasWorld) && guest.number != except)
            link_.send(endpoint, bytes, Delivery::reliable);
    }
}

void Host::onOwnOperation(const game::Operation& operation) {
    ++version_;
    if (isApplyingGuestsEdit_) return;
    if (!std::holds_alternative<game::operations::Replace>(operation)) {
        enqueue(operation, ownEdits_);
        return;
    }
    if (std::exchange(opening_, game_->document().opening()) != game_->document().opening()) ++epoch_;
    ownEdits_.clear();
    for (Connection& guest : connections_ | std::views::values) {
        guest.hasWorld = false;
        guest.awaitedCheck.reset();
    }
}

void Host::sendOwnEdits() {
    for (const game::Operation& operation : std::exchange(ownEdits_, {}))
        broadcast(messages::Applied{game::operationText(operation)});
}

void Host::sendOwnNews() {
    if (const std::optional<game::Profile> profile = news_.takeProfile(*game_, now_)) {
        ownProfile_ = *profile;
        if (!game_->local().isAbsent) broadcast(messages::Member{0, ownProfile_});
    }
    if (const std::optional<game::Signal> signal = news_.takeSignal(*game_, now_))
        broadcast(messages::Heard{0, *signal});
    if (const std::optional<game::BodySample> sample = news_.takePose(*game_, now_)) newPoses_.push_back({0, *sample});
}

messages::Rules Host::rules() const {
    return {game_->company().guestsEdit, link_.key(), game::sharedJourneyOf(game_->journal())};
}

void Host::sendRulesAndClock() {
    constexpr double secondsBetweenClocks = 5;
    constexpr double mostHoursBetweenClocks = 0.25;
    if (!isSettled()) return;
    if (const messages::Rules present = rules(); std::exchange(sentRules_, present) != present) broadcast(present);
    const game::Environment& clock = game_->environment();
    if (clock.seconds > sentClock_.seconds + secondsBetweenClocks || clock.choice() != sentClock_.choice() ||
        clock.clockRuns != sentClock_.clockRuns || clock.hours < sentClock_.hours ||
        clock.hours > sentClock_.hours + mostHoursBetweenClocks) {
        sentClock_ = clock;
        broadcast(messages::Clock{clock});
    }
}

void Host::sendPoses() {
    constexpr double farAway = 3000;  // Metres. A player who is farther is only a mark on the compass.
    const std::vector<messages::PlayerPose> poses = std::exchange(newPoses_, {});
    for (const auto& [endpoint, guest] : connections_) {
        if (!guest.hasWorld) continue;
        const std::optional<game::Character>& viewer = game_->company().companions.at(guest.number).body;
        messages::Poses message;
        const auto sendMessage = [&, &to = endpoint] {
            link_.send(to, bytesForGuest(std::exchange(message, {})), Delivery::unreliable);
        };
        for (const messages::PlayerPose& pose : poses) {
            const bool isFar = viewer && glm::distance(viewer->feet, pose.sample.body.feet) > farAway;
            // Two ticks in each second hold one pose of each player.
            if (pose.player == guest.number || (isFar && ticks_ % ticksASecond >= 2)) continue;
            message.poses.push_back(pose);
            if (message.poses.size() == mostPosesInMessage) sendMessage();
        }
        if (!message.poses.empty()) sendMessage();
    }
}

void Host::sendChecks() {
    for (auto entry = checks_.begin(); entry != checks_.end();) {
        Check& check = entry->second;
        if (check.job.ready()) check.digest = check.job.take();
        bool isAwaited = false;
        for (auto& [endpoint, guest] : connections_) {
            if (guest.awaitedCheck != entry->first) continue;
            isAwaited = !check.digest;
            if (isAwaited) break;
            send(endpoint, messages::LandCheck{check.place, *check.digest});
            guest.awaitedCheck.reset();
        }
        entry = isAwaited || entry->first == version_ ? std::next(entry) : checks_.erase(entry);
    }
}

bool Host::isSettled() const {
    const game::PlayerState& state = game_->local();
    return game_->hasLand() && game_->simulation().opening() == game_->document().opening() && !state.awaitsJournal &&
           !state.comingJourney;
}

/// Beside the host, or on a server beside the guest who has been there longest.
game::Placement Host::arrivalOf(game::PlayerNumber player) const {
    constexpr double apart = 2.5;  // Metres.
    game::Placement arrival{game_->here(), game_->player().look()};
    for (const auto& [number, companion] : game_->company().companions) {
        if (!game_->local().isAbsent || number == player || !companion.body) continue;
        arrival = {flat(companion.body->feet), {companion.body->heading}};
        break;
    }
    arrival.place = withinWorld(arrival.place + apart * aheadOf(arrival.look.yaw - 80 + goldenDegrees * player));
    return arrival;
}

void Host::welcome(const Endpoint& to, Connection& guest) {
    sendOwnEdits();
    const game::Placement arrival = arrivalOf(guest.number);
    try {
        send(to, messages::Welcome{guest.number, epoch_, known_[*guest.token].lastSerial,
                                   game::operationText(game::operations::Replace{game_->document().contents()}),
                                   arrival.place, arrival.look.yaw});
    } catch (const InputError& unnameable) {
        game_->tell(std::string{"This world cannot be shared: "} + unnameable.what());
        send(to, messages::Farewell{Reason::closed});
        link_.close(to);
    }
    send(to, messages::Clock{game_->environment()});
    send(to, rules());
    if (!std::exchange(guest.hasMembers, true)) {
        if (!game_->local().isAbsent) send(to, messages::Member{0, ownProfile_});
        for (const auto& [number, companion] : game_->company().companions)
            send(to, messages::Member{number, companion.profile});
    }
    guest.hasWorld = true;
    guest.awaitedCheck = version_;
    if (checks_.contains(version_)) return;
    checks_[version_] = {arrival.place,
                         scheduler_->submit({jobs::Urgency::landOutOfView}, [world = game_->world(), arrival] {
                             return landDigestOf(world, arrival.place);
                         })};
}

}  // namespace ridgeline::net
