#include "ui/hud/announcements.hpp"

#include <fmt/format.h>

#include "ui/widgets/distances.hpp"

namespace ridgeline::ui {
namespace {

using Kind = game::Event::Kind;

std::string subtitleOf(const game::Event& arrival) {
    const Place& place = arrival.place;
    const std::string what = place.kind == PlaceKind::summit ? fmt::format("summit, {:.0f} m", place.height)
                                                             : std::string{wordsFor(place.kind)};
    return arrival.first ? what + "  ·  new in your journal" : what;
}

}  // namespace

void announce(const game::Event& event, glm::dvec2 here, game::Notices& notices) {
    const Place& place = event.place;
    switch (event.kind) {
    case Kind::arrived: notices.queueBanner(place.name, subtitleOf(event)); break;
    case Kind::lit: notices.queueBanner(place.name, "The beacon is lit"); break;
    case Kind::gift: notices.queueBanner(place.name, "The beacon is lit  ·  " + event.words); break;
    case Kind::pointed:
        notices.addOnScreen(fmt::format("Next: {}, {} away  ·  {}", place.name,
                                        distanceText(glm::distance(here, {place.x, place.z})), event.words));
        break;
    case Kind::noneLeft: notices.addOnScreen("No unlit beacon is left in view and in reach"); break;
    case Kind::waypointReached: notices.addOnScreen("You have reached your waypoint"); break;
    case Kind::found:
    case Kind::reward:
    case Kind::heading: notices.queueBanner(place.name, event.words); break;
    case Kind::said: notices.showSpeech(place.name, event.words); break;
    case Kind::news: notices.add(event.words); break;
    case Kind::chirp:
    case Kind::ring: break;
    case Kind::note:
    case Kind::revealed:
    case Kind::record: notices.addOnScreen(event.words); break;
    }
}

}  // namespace ridgeline::ui
