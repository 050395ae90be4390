// Shares a game with guests. It has the last word on the world, the clock and the journey, and passes on the rest.
#pragma once

#include "net/own_news.hpp"
#include "net/protocol/messages.hpp"
#include "net/transport/handshake.hpp"

namespace ridgeline::net {

struct HostSettings {
    Address listen;
    bool guestsEdit = false;
    std::string name;  ///< Of the player at this machine.
};

class Host {
public:
    /// Both must outlive it. Throws std::runtime_error if it cannot listen there.
    Host(game::GameState& game, jobs::Scheduler& scheduler, const HostSettings& settings);
    Host(const Host&) = delete;
    Host(Host&&) = delete;
    Host& operator=(const Host&) = delete;
    Host& operator=(Host&&) = delete;

    /// Tells the guests that the game has ended.
    ~Host();

    /// Call it once a frame, with a steady clock's seconds. It never waits.
    void update(double now);

    /// It renews the invite too, so that they cannot come back.
    void remove(game::PlayerNumber player);
    void renewInvite() { link_.renewKey(); }
    void letGuestsEdit(bool allowed) { game_->company().guestsEdit = allowed; }

    [[nodiscard]] Invite invite() const { return {address_, link_.key()}; }
    [[nodiscard]] const Link& link() const { return link_; }

private:
    /// What is remembered of a guest between connections.
    struct Known {
        game::PlayerNumber number = 0;
        std::uint32_t lastSerial = 0;
    };

    struct Connection {
        double madeAt = 0;
        std::optional<std::uint64_t> token;  ///< Once they have joined.
        game::PlayerNumber number = 0;
        bool hasWorld = false;  ///< They have been sent the present one, and so are sent each change to it.
        bool hasMembers = false;
        std::optional<std::uint32_t> awaitedCheck;  ///< The version of the world whose LandCheck they are owed.
        GuestLimits limits;
    };

    struct Check {
        glm::dvec2 place{0};
        jobs::Job<std::uint64_t> job;
        std::optional<std::uint64_t> digest;
    };

    void onOwnOperation(const game::Operation& operation);
    void receive(const LinkEvent& event);
    void handle(const Endpoint& from, const messages::Join& join);
    void handle(const Endpoint& from, const game::BodySample& sample);
    void handle(const Endpoint& from, const game::Profile& profile);
    void handle(const Endpoint& from, const game::Signal& signal);
    void handle(const Endpoint& from, const messages::Edit& edit);
    void handle(const Endpoint& from, const game::SharedJourney& journey);

    /// Without a reason, the connection has ended already.
    void drop(Endpoint guest, std::optional<messages::Farewell::Reason> reason);
    void dropLaggards();
    void send(const Endpoint& to, ToGuest message);
    /// Sends to all who have the world, but for the player `except`.
    void broadcast(ToGuest message, game::PlayerNumber except = 0);

    void sendOwnNews();
    void sendOwnEdits();
    void sendRulesAndClock();
    void sendPoses();
    void sendChecks();
    void welcome(const Endpoint& to, Connection& guest);

    /// Whether the world is one that guests can be put in. It is not while another is being opened.
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] messages::Rules rules() const;
    [[nodiscard]] game::Placement arrivalOf(game::PlayerNumber player) const;

    game::GameState* game_;
    jobs::Scheduler* scheduler_;
    Listener link_;
    Address address_;
    double now_ = 0;

    std::map<Endpoint, Connection> connections_;
    std::map<std::uint64_t, Known> known_;  ///< By token.
    game::PlayerNumber lastNumber_ = 0;

    std::shared_ptr<game::Opening> opening_;  ///< The epoch's.
    std::uint32_t epoch_ = 1;
    std::uint32_t version_ = 0;  ///< It counts the changes to the world.
    std::deque<game::Operation> ownEdits_;
    bool isApplyingGuestsEdit_ = false;
    std::map<std::uint32_t, Check> checks_;  ///< By version.

    OwnNews news_;
    game::Profile ownProfile_;
    std::vector<messages::PlayerPose> newPoses_;
    std::optional<messages::Rules> sentRules_;
    game::Environment sentClock_;
    double tickDueAt_ = 0;
    std::uint64_t ticks_ = 0;
};

}  // namespace ridgeline::net
