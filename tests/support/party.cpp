#include "support/party.hpp"

#include "support/lands.hpp"

namespace ridgeline::test {

Seat::Seat(jobs::Scheduler& scheduler, const world::World& world, Terrain stoodOn)
    : land(std::move(stoodOn)), game(scheduler, {.world = world}) {
    frame(0);
}

void Seat::frame(double seconds) {
    const std::optional<game::Destination> destination = game.takeDestination();
    const game::OpenWorld& open = game.document().contents().open;
    if (destination || open.opening != game.simulation().opening() || open.world != game.simulation().world()) {
        game::LoadedLand loaded{open, land};
        if (destination)
            loaded.arrival = {destination->place.value_or(glm::dvec2{0}), destination->look.value_or(Look{})};
        game.enterLand(loaded);
    }
    game.update(input, seconds);
    input.jump = input.use = input.talk = false;
    std::ranges::move(game.takeEvents(), std::back_inserter(events));
}

bool Seat::wasTold(std::string_view words) const {
    return std::ranges::any_of(events,
                               [&](const game::Event& event) { return event.words.find(words) != std::string::npos; });
}

Party::Party(const world::World& world, const std::optional<Terrain>& land)
    : hostSeat(scheduler, world, land ? *land : shaped([](double, double) { return 50.0; })) {
    setNetworkClock(now);
    host.emplace(hostSeat.game, scheduler, net::HostSettings{.listen = {"127.0.0.1", 0}, .name = "Hedda"});
}

Seat& Party::addGuest(net::GuestSettings settings, const NetworkFaults& faults) {
    Seat& seat = guests.emplace_back(scheduler, world::World{Recipe::fromSeed(7, "classic"), "classic"}, hostSeat.land);
    seat.relay = std::make_unique<Relay>(host->invite().address.port, faults, static_cast<unsigned>(guests.size()));
    settings.invite.address = {"127.0.0.1", seat.relay->port()};
    if (settings.invite.key == net::InviteKey{}) settings.invite.key = host->invite().key;
    seat.guest = std::make_unique<net::Guest>(seat.game, scheduler, settings);
    return seat;
}

Seat& Party::join(const std::string& name, const NetworkFaults& faults) {
    net::GuestSettings settings;
    settings.name = name;
    Seat& seat = addGuest(settings, faults);
    playUntil([&] { return !seat.game.company().ownName.empty() || seat.guest->ending(); });
    return seat;
}

void Party::frame() {
    now += frameSeconds;
    scheduler.waitUntilIdle();
    // ENet's clock also runs on by itself, so it is put back for each who reads it.
    setNetworkClock(now);
    if (host) host->update(now);
    hostSeat.frame(frameSeconds);
    for (Seat& seat : guests) {
        seat.relay->update(now);
        setNetworkClock(now);
        if (seat.guest) seat.guest->update(now);
        seat.relay->update(now);
        seat.frame(frameSeconds);
    }
}

void Party::play(double seconds) {
    for (const double end = now + seconds; now < end;) frame();
}

bool Party::playUntil(const std::function<bool()>& condition, double seconds) {
    for (const double end = now + seconds; now < end && !condition();) frame();
    return condition();
}

}  // namespace ridgeline::test
