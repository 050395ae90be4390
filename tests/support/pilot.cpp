#include "support/pilot.hpp"

#include "game/expedition/footpath.hpp"

namespace ridgeline::test {
namespace {

using game::MovementMode;

constexpr double frameSeconds = 1.0 / 30;

}  // namespace

Pilot::Pilot(const Terrain& terrain, const game::Placement& placement) : ground(terrain) {
    player.place(placement, ground);
}

void Pilot::frame(const game::Input& input) {
    player.update(input, frameSeconds, ground);
    scheduler.waitUntilIdle();
    for (game::Event& event : expedition.update(player, ground)) events.push_back(std::move(event));
    seconds += frameSeconds;
    const game::Character& body = player.character();
    const game::Ground::Contact below = ground.at(flat(body.feet));
    framesSwimming += body.mode == MovementMode::swimming ? 1 : 0;
    framesOnBridge +=
        body.mode == MovementMode::standing && below.waterLevel > below.height && body.feet.y > below.waterLevel ? 1
                                                                                                                 : 0;
}

void Pilot::face(glm::dvec2 place) {
    const glm::dvec2 way = place - flat(player.position());
    player.setLook({yawOf(way), -10});
}

bool Pilot::follow(std::span<const Vector> line) {
    const auto distanceTo = [&](std::size_t i) {
        return glm::distance(flat(player.position()), {line[i].x, line[i].z});
    };
    double advancedAt = seconds;
    for (std::size_t next = 0; next < line.size();) {
        // A point inside a trunk or a house is passed by.
        if (distanceTo(next) < 2.2 || (next + 1 < line.size() && distanceTo(next + 1) < distanceTo(next))) {
            ++next;
            advancedAt = seconds;
            continue;
        }
        const double stuck = seconds - advancedAt;
        if (stuck > 14 || distanceTo(next) > 40) return false;
        face({line[next].x, line[next].z});
        const double side = stuck < 1.6 ? 0 : (stuck < 4 || stuck > 9 ? 1 : -1);
        frame({.move = {side, 1 - 0.6 * std::abs(side)},
               .jump = stuck > 2.5 && player.character().mode == MovementMode::standing && !player.launching()});
    }
    return true;
}

void Pilot::glideTo(glm::dvec2 landing) {
    const glm::dvec2 from = flat(player.position());
    face(landing);
    frame({.jump = true});
    // The launch is left to open the glider, which is folded over the spot if it has not come down by then.
    while (player.character().mode == MovementMode::airborne || player.character().mode == MovementMode::gliding) {
        const bool gliding = player.character().mode == MovementMode::gliding;
        const bool there =
            glm::dot(landing - flat(player.position()), landing - from) < 8 * glm::distance(landing, from);
        face(landing);
        frame({.move = {0, gliding || there ? 1 : 0}, .jump = gliding && there});
    }
}

bool Pilot::walkTo(const Place& beacon) {
    for (int attempt = 0; attempt < 6 && !expedition.journal.isLit(beacon); ++attempt) {
        while (player.character().mode == MovementMode::sliding || player.character().mode == MovementMode::airborne)
            frame({});
        const auto path =
            game::findFootpath(ground.terrain(), {player.position().x, player.position().z}, {beacon.x, beacon.z});
        if (!path) return false;
        follow(path->points);
    }
    return expedition.journal.isLit(beacon);
}

std::optional<Pilot::Trip> Pilot::reachNextBeacon() {
    do {
        frame({});
        frame({});
    } while (expedition.busy());
    if (!expedition.leg()) return std::nullopt;
    Trip trip{*expedition.leg(), seconds};
    if (player.launching() && glm::distance(trip.leg.landing, flat(player.position())) > 30) glideTo(trip.leg.landing);
    if (!walkTo(trip.leg.beacon) && expedition.placementAtLastBeacon()) {
        trip.returned = true;
        player.place(*expedition.placementAtLastBeacon(), ground);
        walkTo(trip.leg.beacon);
    }
    trip.seconds = seconds - trip.seconds;
    return expedition.journal.isLit(trip.leg.beacon) ? std::optional{trip} : std::nullopt;
}

}  // namespace ridgeline::test
