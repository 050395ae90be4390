#include "game/encounters.hpp"

namespace ridgeline::game {

std::string Encounters::prompt(const Player& player, const Life& life) const {
    if (player.flying()) return {};
    if (const std::optional<Life::Listener> listener = life.listenerNear(player.position()))
        return "talk to " + listener->community->people.at(listener->person).name;
    const std::shared_ptr<const Course> course = racing.offered(player);
    return course ? "fly the rings from " + course->summit.name : "";
}

bool Encounters::performTalkAction(Player& player, const Ground& ground, const Life& life, Logbook& logbook,
                                   std::vector<Event>& events) {
    if (player.flying()) return false;
    if (const std::optional<Life::Listener> listener = life.listenerNear(player.position())) {
        conversation_.begin(ground.terrain(), *listener->community, listener->person, logbook, events);
        return true;
    }
    const std::shared_ptr<const Course> course = racing.offered(player);
    if (course) racing.start(course, player, ground, logbook);
    return course != nullptr;
}

void Encounters::update(Player& player, const Ground& ground, const std::vector<Place>& nearby, double clock,
                        double seconds, Logbook& logbook, std::vector<Event>& events) {
    conversation_.update(paceOf(player.character()) == Pace::still, seconds, logbook, events);
    racing.update(player, ground.terrain(), nearby, seconds, logbook, events);
    wonders.update(player, ground.terrain(), clock, logbook, events);
    if (!player.flying()) logbook.extendRoute(flat(player.position()));
}

}  // namespace ridgeline::game
