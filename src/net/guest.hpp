// Joins a host's game, keeps this one in step with it, and dials again when the connection is lost.
#pragma once

#include <future>

#include "net/own_news.hpp"
#include "net/shared_document.hpp"
#include "net/transport/handshake.hpp"

namespace ridgeline::net {

struct GuestSettings {
    Invite invite;
    std::string name;
    /// The guest's own copy of the host's heightmap, if they have named one. Its path may be empty.
    importer::HeightmapSource heightmap;
};

/// Why a guest is no longer in the host's game.
struct Ending {
    enum class Kind : std::uint8_t {
        left,     ///< Nothing went wrong.
        refused,  ///< By the host, or for something that the guest can mend.
        failed
    };

    Kind kind;
    std::string words;
};

class Guest {
public:
    /// Both must outlive it.
    Guest(game::GameState& game, jobs::Scheduler& scheduler, GuestSettings settings);
    Guest(const Guest&) = delete;
    Guest(Guest&&) = delete;
    Guest& operator=(const Guest&) = delete;
    Guest& operator=(Guest&&) = delete;
    ~Guest();

    /// Call it once a frame, with a steady clock's seconds. It never waits.
    void update(double now);

    /// Whether the game has been given the host's world.
    [[nodiscard]] bool hasJoined() const { return opening_ != nullptr; }
    [[nodiscard]] bool isConnected() const { return isWelcome_; }

    /// Whether this machine has been seen to make the same land as the host's.
    [[nodiscard]] bool isVerified() const { return isVerified_; }

    /// Once it has one, it does nothing more.
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    [[nodiscard]] Traffic traffic() const;

private:
    /// A Welcome whose world is being read. The messages after it wait.
    struct Arriving {
        messages::Welcome welcome;
        jobs::Job<game::DocumentContents> contents;
    };

    void dial();
    void receive(const LinkEvent& event);
    void loseConnection();
    void checkPatience();
    void readInbox();
    void handle(messages::Welcome& welcome);
    void handle(const messages::LandCheck& check) { check_ = check; }
    void handle(const messages::Applied& applied) { document_.apply(applied); }
    void handle(const messages::EditAnswer& answer);
    void handle(const messages::Poses& message);
    void handle(const messages::Member& member);
    void handle(const messages::Heard& heard) { game_->hear(heard.from, heard.signal); }
    void handle(const messages::Clock& clock) { game_->followClock(clock.environment); }
    void handle(const messages::Rules& rules);
    void handle(const messages::Farewell& farewell);
    void enterWorld(const messages::Welcome& welcome, const game::DocumentContents& contents);
    void checkLand();
    void sendNews();
    void send(ToHost message, Delivery delivery = Delivery::reliable);

    game::GameState* game_;
    jobs::Scheduler* scheduler_;
    GuestSettings settings_;
    std::uint64_t token_ = 0;
    double now_ = 0;
    std::optional<Ending> ending_;

    std::shared_future<std::optional<Endpoint>> hostEndpoint_;
    std::unique_ptr<Dialler> link_;
    Traffic earlierTraffic_;              ///< Of the connections that were lost.
    std::optional<double> waitingSince_;  ///< For the first connection, or for a lost one to come back.
    double dialledAt_ = 0;
    bool isLinked_ = false;
    bool isWelcome_ = false;  ///< On this connection.
    std::deque<Bytes> inbox_;
    std::optional<Arriving> arriving_;

    std::shared_ptr<game::Opening> opening_;  ///< Of the host's world, in this game.
    SharedDocument document_;
    world::World welcomedWorld_;
    std::optional<messages::LandCheck> check_;
    jobs::Job<bool> checking_;
    bool isVerified_ = false;
    std::optional<messages::Rules> rules_;

    OwnNews news_;
    std::optional<game::SharedJourney> sentJourney_;
    RateLimit journeys_{1, 3};
    RateLimit edits_{30, 6};
    double editsDueAt_ = 0;
};

}  // namespace ridgeline::net
