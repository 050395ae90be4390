#include "game/movement/collision.hpp"

#include <algorithm>

namespace ridgeline::game {
namespace {

// A boulder is a wall up to its shoulder, and above that a floor. These are shares of its height and its radius.
constexpr double shoulderHeight = 0.6;
constexpr double shoulderRadius = 0.8;

/// Whether the solid is in the body's way. A climber gets round a thin deck, such as a stair on the wall above.
bool obstructs(const Solid& solid, const Character& body, double room) {
    constexpr double thinDeck = 0.6;  // Metres.
    const bool isPassed =
        body.mode == MovementMode::climbing && solid.use == Solid::Use::deck && solid.top - solid.bottom < thinDeck;
    return !isPassed && isInside(body, solid, room);
}

/// `from` is where the body was before this step, and where it stays if it is wedged.
void avoidSolids(Character& body, const glm::dvec3& from, const Ground& ground) {
    const std::vector<Solid>& solids = ground.solids().around(flat(body.feet));
    for (const Solid& solid : solids) {
        if (!obstructs(solid, body, bodyRadius)) continue;
        const glm::dvec2 place = flat(body.feet);
        // A body that rose into the solid from below has hit its head: stop it under the ceiling.
        if (solid.hasRoomBeneath() && body.feet.y > from.y && body.mode != MovementMode::standing &&
            from.y + bodyHeight <= solid.bottomAt(place) + 0.05 &&
            solid.bottomAt(place) - bodyHeight >= ground.at(place).height) {
            body.feet.y = solid.bottomAt(place) - bodyHeight;
            body.velocity.y = 0;
            continue;
        }
        const glm::dvec2 outward = solid.outwardAt(place);
        setFlat(body.feet, withinWorld(place + outward * (bodyRadius - solid.distanceTo(place))));
        setFlat(body.velocity, withoutUphill(flat(body.velocity), -outward));
    }
    if (std::ranges::any_of(solids, [&](const Solid& solid) { return obstructs(solid, body, bodyRadius / 2); }))
        setFlat(body.feet, flat(from));
}

}  // namespace

bool isOver(const Character& body, const Obstacle& obstacle, glm::dvec2 place) {
    constexpr double thighHeight = 0.85;  // Metres. A boulder that stands no higher above the feet is stepped onto.
    if (obstacle.dome && obstacle.base + obstacle.height < body.feet.y + thighHeight) return true;
    if (!obstacle.crag) return body.feet.y >= obstacle.base + obstacle.height * (obstacle.dome ? shoulderHeight : 1);
    return body.feet.y - std::min(body.velocity.y, 0.0) * stepSeconds >=
           obstacle.topAt(place, bodyRadius).value_or(body.feet.y) - stepHeight;
}

bool isOver(const Character& body, const Solid& solid, glm::dvec2 place) {
    return body.feet.y - std::min(body.velocity.y, 0.0) * stepSeconds >= solid.topAt(place) - stepHeight;
}

Ground::Contact groundContactAt(glm::dvec2 place, const Character& body, const Ground& ground) {
    constexpr double rimStart = 0.85;  // Share of the shoulder's radius.
    constexpr double rimSlope = 3.0;   // Rise over run.
    constexpr double footShare = 0.7;  // Of the body's radius: how far past an edge it can stand.
    Ground::Contact contact = ground.at(place);
    for (const Obstacle& obstacle : ground.obstacles().around(place)) {
        const std::optional<double> top = obstacle.topAt(place, bodyRadius);
        if (!top || *top <= contact.height || !isOver(body, obstacle, place)) continue;
        const glm::dvec2 inward = (obstacle.place - place) / (obstacle.radius + bodyRadius);
        contact.height = *top;
        // Its rim counts as steep, so that the body falls off and is not stepped down to the ground.
        contact.slope = inward * (glm::length(inward) > rimStart * shoulderRadius ? rimSlope : 1.0);
    }
    for (const Solid& solid : ground.solids().around(place)) {
        if (solid.distanceTo(place) > bodyRadius * footShare || solid.topAt(place) <= contact.height ||
            !isOver(body, solid, place))
            continue;
        contact.height = solid.topAt(place);
        contact.slope = solid.slopeAt(place);
    }
    return contact;
}

bool isInside(const Character& body, const Solid& solid, double room) {
    const glm::dvec2 place = flat(body.feet);
    return solid.distanceTo(place) < room && !isOver(body, solid, place) &&
           body.feet.y + bodyHeight > solid.bottomAt(place) + 1e-6;
}

void avoidObstacles(Character& body, const glm::dvec3& from, const Ground& ground) {
    constexpr double domeRadiusShare = 0.7;  // Of the body's radius, so that it can stand close to a boulder.
    constexpr double leastPush = 0.05;       // Metres a step.
    constexpr double mostPush = 0.5;
    const glm::dvec2 before = flat(body.feet);
    for (const Obstacle& obstacle : ground.obstacles().around(before)) {
        const double room = obstacle.radius + bodyRadius * (obstacle.dome ? domeRadiusShare : 1);
        const glm::dvec2 offset = flat(body.feet) - obstacle.place;
        if (isOver(body, obstacle, flat(body.feet)) || glm::length(offset) >= room) continue;
        const glm::dvec2 outward = glm::length(offset) > 1e-6 ? glm::normalize(offset) : glm::dvec2{1, 0};
        // A body deep inside a crag is pushed out a little each step, so that it does not jump.
        const double eased = glm::length(offset) + std::clamp(glm::distance(flat(from), before), leastPush, mostPush);
        setFlat(body.feet, withinWorld(obstacle.place + outward * (obstacle.crag ? std::min(room, eased) : room)));
        setFlat(body.velocity, withoutUphill(flat(body.velocity), -outward));
    }
    avoidSolids(body, from, ground);
    if (flat(body.feet) == before) return;
    const double floor = groundContactAt(flat(body.feet), body, ground).height;
    if (body.mode == MovementMode::standing && floor < body.feet.y - 3 * stepHeight) body.mode = MovementMode::airborne;
    body.feet.y = body.mode == MovementMode::standing ? floor : std::max(body.feet.y, floor);
}

}  // namespace ridgeline::game
