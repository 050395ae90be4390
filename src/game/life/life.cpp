#include "game/life/life.hpp"

#include <fmt/format.h>

namespace ridgeline::game {
namespace {

constexpr double herdsReach = 440;        ///< Metres about the player within which herds are kept.
constexpr double communitiesReach = 400;  ///< Likewise for villagers.

/// In a free flight that is faster or higher than this, people and animals could not be seen, so none are generated.
bool seesNoOne(const Player& player, const Ground& ground) {
    constexpr double tooFast = 120;  // Metres a second.
    constexpr double tooHigh = 330;  // Metres above the ground.
    if (!player.flying()) return false;
    return glm::length(player.velocity()) > tooFast ||
           player.position().y > player.groundBelow(ground).at(flat(player.position())).height + tooHigh;
}

/// A free camera is treated as far overhead, so that it frightens nothing.
Observer observerOf(const Player& player, double hours) {
    return {player.position() + glm::dvec3{0, player.flying() ? 1000 : 0, 0}, glm::length(player.velocity()), hours};
}

}  // namespace

Life::Life(jobs::Scheduler& scheduler)
    : herds_(scheduler, herdCell, herdsReach, herdsIn),
      communities_(scheduler, communityCell, communitiesReach, communitiesIn) {}

void Life::update(const Player& player, const Ground& ground, double hours, double seconds) {
    constexpr double longestStep = 0.25;  // Seconds.
    if (seesNoOne(player, ground)) {
        herds_.clear();
        communities_.clear();
        return;
    }
    herds_.update(ground.terrain(), flat(player.position()));
    communities_.update(ground.terrain(), flat(player.position()));
    const Observer observer = observerOf(player, hours);
    seconds = std::min(seconds, longestStep);
    herds_.forEach([&](Herd& herd) { step(herd, observer, seconds); });
    communities_.forEach([&](Community& community) { step(community, observer, seconds); });
}

void Life::noteNewAnimals(const Player& player, Logbook& logbook, std::vector<Event>& events) const {
    herds_.forEach([&](const Herd& herd) {
        if (herd.active != true || std::ranges::count(logbook.animals, herd.kind) > 0) return;
        const glm::dvec3 line = herd.animals.front().figure.place - player.eye();
        // The first animal must be within 30% of the distance at which its kind is drawn, and within about 41 degrees
        // of where the player looks.
        if (glm::length(line) > 0.3 * double{drawDistanceOf(herd.kind)} ||
            glm::dot(glm::normalize(line), directionOf(player.look())) < 0.75)
            return;
        logbook.animals.push_back(herd.kind);
        events.push_back(Event::noted(fmt::format("New in your journal: {}", nameOf(herd.kind))));
    });
}

std::optional<Life::Listener> Life::listenerNear(const glm::dvec3& feet) const {
    std::optional<Listener> found;
    double nearest = 5;  // Metres.
    communities_.forEach([&](const Community& community) {
        for (std::size_t i = 0; i < community.people.size(); ++i) {
            const double distance = glm::distance(community.people[i].figure.place, feet);
            if (distance >= nearest || community.people[i].indoors) continue;
            nearest = distance;
            found = {&community, i};
        }
    });
    return found;
}

std::vector<models::Figure> Life::figures(const Logbook& logbook) const {
    std::vector<models::Figure> all;
    herds_.forEach([&](const Herd& herd) {
        if (herd.active != true) return;
        for (const Animal& animal : herd.animals) all.push_back(animal.figure);
    });
    communities_.forEach([&](const Community& community) {
        for (const Villager& person : community.people) {
            if (person.indoors) continue;
            all.push_back(person.figure);
            all.back().holdsParcel = &person == community.people.data() && offersParcel(community, logbook);
        }
    });
    return all;
}

}  // namespace ridgeline::game
