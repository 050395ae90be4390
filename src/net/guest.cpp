#include "net/guest.hpp"

#include <fmt/format.h>

#include <bit>
#include <thread>
#include <utility>

#include "game/document/operation_text.hpp"
#include "net/land_digest.hpp"

namespace ridgeline::net {
namespace {

using enum Ending::Kind;

constexpr double longestFirstWait = 8;  ///< Seconds, like the next two.
constexpr double longestAbsence = 180;
constexpr double secondsForEachDial = 5;

const Ending& endingFor(messages::Farewell::Reason reason) {
    static const std::array<Ending, messages::Farewell::reasons> endings{{
        {left, "The host has ended the game"},
        {refused, fmt::format("The host's game is full, with {} guests", mostGuests)},
        {refused, "The host has removed you"},
        {failed, "The host could not read what this game sent"},
        {failed, "The host was sent more than it allows"},
    }};
    return endings.at(static_cast<std::size_t>(reason));
}

/// The thread is left to itself, since nothing can cut short the search for a name.
std::shared_future<std::optional<Endpoint>> resolveInBackground(const Address& address) {
    std::packaged_task<std::optional<Endpoint>()> task{[address] { return resolve(address); }};
    std::shared_future<std::optional<Endpoint>> found = task.get_future();
    if (address.host.find_first_not_of("0123456789.") == std::string::npos) {
        task();
    } else {
        std::thread{std::move(task)}.detach();
    }
    return found;
}

}  // namespace

Guest::Guest(game::GameState& game, jobs::Scheduler& scheduler, GuestSettings settings)
    : game_(&game),
      scheduler_(&scheduler),
      settings_(std::move(settings)),
      hostEndpoint_(resolveInBackground(settings_.invite.address)) {
    std::array<unsigned char, sizeof token_> random{};
    fillRandomly(random);
    token_ = std::bit_cast<std::uint64_t>(random);
}

Guest::~Guest() {
    if (!hasJoined()) return;
    game_->watchOperations(nullptr);
    game_->company() = {};
}

Traffic Guest::traffic() const {
    const Traffic present = link_ ? link_->traffic() : Traffic{};
    return {earlierTraffic_.sent + present.sent, earlierTraffic_.received + present.received};
}

void Guest::update(double now) {
    now_ = now;
    if (!ending_ && hasJoined() && game_->document().opening() != opening_)
        ending_ = {left, "You have opened another world, and so left the shared one"};
    if (ending_) return;
    try {
        dial();
        if (link_) {
            for (const LinkEvent& event : link_->poll()) receive(event);
        }
        readInbox();
    } catch (const InputError& error) {
        ending_ = {arriving_ ? refused : failed,
                   (arriving_ ? "" : "The host sent what this game cannot read: ") + std::string{error.what()}};
    } catch (const std::runtime_error& error) {
        ending_ = {failed, error.what()};
    }
    if (!ending_) checkPatience();
    if (ending_ || !hasJoined()) return;
    if (const std::optional<game::DocumentContents> contents = document_.takeChange()) game_->showHostsWorld(*contents);
    if (rules_ && !arriving_) game_->followHost(rules_->journey);
    checkLand();
    if (isWelcome_) sendNews();
}

// ---- The connection

void Guest::dial() {
    if (isLinked_) return;
    if (!waitingSince_) waitingSince_ = now_;
    if (hostEndpoint_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
    const std::optional<Endpoint>& host = hostEndpoint_.get();
    if (!host) throw std::runtime_error{"No machine called " + settings_.invite.address.host + " could be found"};
    // ENet waits ever longer between its own tries, so a connection that is slow to come is begun afresh.
    if (!link_ || now_ > dialledAt_ + secondsForEachDial) {
        earlierTraffic_ = traffic();
        link_ = std::make_unique<Dialler>(*host, settings_.invite.key, largestHostMessage);
        dialledAt_ = now_;
    }
    link_->dial(now_);
    const std::optional<Greeting>& answer = link_->answer();
    if (answer && answer->kind == Greeting::Kind::full) ending_ = endingFor(messages::Farewell::Reason::full);
    if (answer && answer->kind != Greeting::Kind::full && answer->kind != Greeting::Kind::accepted) {
        ending_ = {refused, fmt::format("The host has {} version of Ridgeline; you both need the same one",
                                        answer->version > protocolVersion ? "a newer" : "an older")};
    }
}

void Guest::receive(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::received) {
        inbox_.push_back(event.message);
    } else if (event.kind == LinkEvent::Kind::connected) {
        isLinked_ = true;
        send(messages::Join{settings_.name, token_});
        link_->flush();
    } else {
        // What came before may say why.
        readInbox();
        if (!ending_ && event.kind == LinkEvent::Kind::ended) ending_ = endingFor(messages::Farewell::Reason::closed);
        loseConnection();
    }
}

void Guest::loseConnection() {
    if (std::exchange(isWelcome_, false) && !ending_) game_->tell("The connection to the host is lost. Trying again");
    if (std::exchange(isLinked_, false) && hasJoined()) waitingSince_ = now_;
    dialledAt_ = now_ - secondsForEachDial;
    inbox_.clear();
    arriving_.reset();
    if (hasJoined()) game_->company().companions.clear();
}

void Guest::checkPatience() {
    // A host that has answered may be slow to send its world, as when that is large, or is still being opened.
    if (isWelcome_ || arriving_ ||
        now_ < waitingSince_.value_or(now_) + (hasJoined() || isLinked_ ? longestAbsence : longestFirstWait))
        return;
    ending_ = {failed, hasJoined() || isLinked_
                           ? "The host has not sent its world in three minutes of trying"
                           : fmt::format("No answer from {}: the invite is wrong or old, or that host is not "
                                         "running or cannot be reached",
                                         settings_.invite.address.text())};
}

void Guest::send(ToHost message, Delivery delivery) {
    link_->send(link_->host(), bytesForHost(std::move(message)), delivery);
}

// ---- What the host sends

void Guest::readInbox() {
    while (!ending_) {
        if (arriving_) {
            if (!arriving_->contents.ready()) return;
            enterWorld(arriving_->welcome, arriving_->contents.take());
            arriving_.reset();
        }
        if (inbox_.empty()) return;
        ToGuest message = readFromHost(inbox_.front());
        inbox_.pop_front();
        // Poses are not kept in order, so one may overtake the Welcome.
        if (isWelcome_ || std::holds_alternative<messages::Welcome>(message) ||
            std::holds_alternative<messages::Farewell>(message))
            std::visit([&](auto& each) { handle(each); }, message);
    }
}

void Guest::handle(messages::Welcome& welcome) {
    const world::OwnHeightmaps own{settings_.heightmap, game_->world().heightmap};
    jobs::Job<game::DocumentContents> contents = scheduler_->submit(
        {jobs::Urgency::blocking}, [own, text = std::move(welcome.world)] { return game::readWholeWorld(text, own); });
    arriving_ = {welcome, std::move(contents)};
}

void Guest::enterWorld(const messages::Welcome& welcome, const game::DocumentContents& contents) {
    if (hasJoined() && !isWelcome_) game_->tell("You are back with the host");
    if (!hasJoined()) game_->company() = {.role = game::Company::Role::guest};
    game_->company().self = welcome.you;
    if (!hasJoined() || welcome.epoch != document_.epoch()) {
        opening_ = contents.open.opening;
        rules_.reset();
        game_->enterHostsWorld(
            contents, {.place = welcome.place, .look = Look{welcome.yaw, game::openingPitch}, .isTeleport = true});
    }
    document_.restart(welcome, contents);
    game_->watchOperations([this](const game::Operation& operation) {
        if (!std::holds_alternative<game::operations::Replace>(operation) && game_->document().opening() == opening_)
            document_.addOwn(operation);
    });
    welcomedWorld_ = contents.open.world;
    check_.reset();
    checking_ = {};
    news_.forgetProfile();
    sentJourney_.reset();
    isWelcome_ = true;
}

void Guest::handle(const messages::EditAnswer& answer) {
    document_.answer(answer);
    if (!answer.wasApplied) game_->tell("The host did not take your edit");
}

void Guest::handle(const messages::Poses& message) {
    std::map<game::PlayerNumber, game::Companion>& companions = game_->company().companions;
    for (const messages::PlayerPose& pose : message.poses) {
        if (const auto known = companions.find(pose.player); known != companions.end())
            known->second.motion.add(pose.sample);
    }
}

void Guest::handle(const messages::Member& member) {
    game::Company& company = game_->company();
    const auto known = company.companions.find(member.player);
    if (member.player == company.self) {
        if (member.profile) company.ownName = member.profile->name;
    } else if (!member.profile) {
        if (known == company.companions.end()) return;
        game_->tell(known->second.profile.name + " has left");
        company.companions.erase(known);
    } else if (known != company.companions.end()) {
        known->second.profile = *member.profile;
    } else {
        if (company.companions.size() > mostGuests) throw InputError{"it has too many players"};
        company.companions[member.player].profile = *member.profile;
        game_->tell(member.profile->name + " is here");
    }
}

void Guest::handle(const messages::Rules& rules) {
    if (rules.guestsEdit != game_->company().guestsEdit)
        game_->tell(rules.guestsEdit ? "The host lets you shape the land"
                                     : "The host has stopped guests shaping the land");
    game_->company().guestsEdit = rules.guestsEdit;
    settings_.invite.key = rules.key;
    rules_ = rules;
}

void Guest::handle(const messages::Farewell& farewell) { ending_ = endingFor(farewell.reason); }

/// It waits for the first land, so that it does not hold that up.
void Guest::checkLand() {
    if (check_ && game_->simulation().opening() == opening_) {
        checking_ = scheduler_->submit({jobs::Urgency::landOutOfView},
                                       [world = welcomedWorld_, check = *std::exchange(check_, std::nullopt)] {
                                           return landDigestOf(world, check.place) == check.digest;
                                       });
    }
    if (!checking_.ready()) return;
    const bool isSame = checking_.take();
    isVerified_ = isVerified_ || isSame;
    if (!isSame)
        ending_ = {refused,
                   "This machine makes other land of that world than the host's does; you both need the same version "
                   "of Ridgeline"};
}

// ---- What the host is sent

void Guest::sendNews() {
    constexpr double bytesASecond = 48'000;
    constexpr double secondsBetweenEdits = 0.05;
    // The steps of a drag are joined while they wait.
    if (now_ >= editsDueAt_) {
        editsDueAt_ = now_ + secondsBetweenEdits;
        for (int i = 0; i < 2 && document_.hasUnsent() && edits_.allows(now_); ++i) {
            std::optional<messages::Edit> edit = document_.takeUnsent();
            if (!edit) break;
            editsDueAt_ += static_cast<double>(edit->operation.size()) / bytesASecond;
            send(std::move(*edit));
        }
    }
    if (game_->simulation().opening() == opening_) {
        if (std::optional<game::BodySample> sample = news_.takePose(*game_, now_)) send(*sample, Delivery::unreliable);
        if (std::optional<game::Profile> profile = news_.takeProfile(*game_, now_)) send(std::move(*profile));
        if (std::optional<game::Signal> signal = news_.takeSignal(*game_, now_)) send(std::move(*signal));
        const std::optional<game::SharedJourney> journey = game::sharedJourneyOf(game_->journal());
        if (journey && rules_ && journey != rules_->journey && journey != sentJourney_ && journeys_.allows(now_)) {
            sentJourney_ = journey;
            send(*journey);
        }
    }
    link_->flush();
}

}  // namespace ridgeline::net
