#include "support/pilot.hpp"

#include "terrain/footpath.hpp"

namespace ridgeline::test {
namespace {

using game::Footing;

constexpr double frameSeconds = 1.0 / 30;

}  // namespace

Pilot::Pilot(const Terrain& terrain, const game::Placement& placement) : ground(terrain) {
    player.place(placement, ground);
}

void Pilot::frame(const game::Input& input) {
    player.update(input, frameSeconds, ground);
    adventure.waitForWorker();
    for (game::Event& event : adventure.update(player, ground)) events.push_back(std::move(event));
    seconds += frameSeconds;
    const game::Character& body = player.character();
    const game::Ground::Contact below = ground.at(game::flat(body.feet));
    framesSwimming += body.footing == Footing::swimming ? 1 : 0;
    framesOnBridge +=
        body.footing == Footing::standing && below.waterLevel > below.height && body.feet.y > below.waterLevel ? 1 : 0;
}

void Pilot::face(glm::dvec2 place) {
    const glm::dvec2 way = place - game::flat(player.position());
    player.setLook({game::yawOf(way), -10});
}

bool Pilot::follow(std::span<const terrain::Vector> line) {
    const auto distanceTo = [&](std::size_t i) {
        return glm::distance(game::flat(player.position()), {line[i].x, line[i].z});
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
               .jump = stuck > 2.5 && player.character().footing == Footing::standing && !player.launching()});
    }
    return true;
}

void Pilot::glideTo(glm::dvec2 landing) {
    const glm::dvec2 from = game::flat(player.position());
    face(landing);
    frame({.jump = true});
    // The launch is left to open the glider, which is folded over the spot if it has not come down by then.
    while (player.character().footing == Footing::airborne || player.character().footing == Footing::gliding) {
        const bool gliding = player.character().footing == Footing::gliding;
        const bool there =
            glm::dot(landing - game::flat(player.position()), landing - from) < 8 * glm::distance(landing, from);
        face(landing);
        frame({.move = {0, gliding || there ? 1 : 0}, .jump = gliding && there});
    }
}

bool Pilot::walkTo(const Place& beacon) {
    for (int attempt = 0; attempt < 6 && !adventure.journal.isLit(beacon); ++attempt) {
        while (player.character().footing == Footing::sliding || player.character().footing == Footing::airborne)
            frame({});
        const auto path =
            terrain::findFootpath(ground.terrain(), {player.position().x, player.position().z}, {beacon.x, beacon.z});
        if (!path) return false;
        follow(path->points);
    }
    return adventure.journal.isLit(beacon);
}

std::optional<Pilot::Trip> Pilot::reachNextBeacon() {
    do {
        frame({});
        frame({});
    } while (adventure.busy());
    if (!adventure.leg()) return std::nullopt;
    Trip trip{*adventure.leg(), seconds};
    if (player.launching() && glm::distance(trip.leg.landing, game::flat(player.position())) > 30)
        glideTo(trip.leg.landing);
    if (!walkTo(trip.leg.beacon) && adventure.wayBack()) {
        trip.returned = true;
        player.place(*adventure.wayBack(), ground);
        walkTo(trip.leg.beacon);
    }
    trip.seconds = seconds - trip.seconds;
    return adventure.journal.isLit(trip.leg.beacon) ? std::optional{trip} : std::nullopt;
}

}  // namespace ridgeline::test
