// A host and its guests in one process, on loopback and in simulated time.
#pragma once

#include <deque>

#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/relay.hpp"

namespace ridgeline::test {

/// One machine's game. Whatever its world, it stands on `land`, so that no time goes on sampling.
struct Seat {
    Seat(jobs::Scheduler& scheduler, const world::World& world, Terrain stoodOn);

    void frame(double seconds);
    [[nodiscard]] bool wasTold(std::string_view words) const;

    Terrain land;
    game::GameState game;
    game::Input input;
    std::vector<game::Event> events;
    std::unique_ptr<Relay> relay;
    std::unique_ptr<net::Guest> guest;
};

class Party {
public:
    explicit Party(const world::World& world = {Recipe::fromSeed(42, "classic"), "classic"},
                   const std::optional<Terrain>& land = std::nullopt);

    /// It joins through a relay of its own. The invite's key is the host's, unless `settings` has one.
    Seat& addGuest(net::GuestSettings settings = {}, const NetworkFaults& faults = {});

    /// Adds a guest, and plays until they are there.
    Seat& join(const std::string& name = {}, const NetworkFaults& faults = {});

    void frame();
    void play(double seconds);
    /// Plays for at most `seconds`, and returns whether the condition came true.
    bool playUntil(const std::function<bool()>& condition, double seconds = 20);

    double frameSeconds = 1.0 / 30;
    double now = 0;
    jobs::Scheduler scheduler{1};
    Seat hostSeat;
    std::optional<net::Host> host;
    std::deque<Seat> guests;
};

}  // namespace ridgeline::test
