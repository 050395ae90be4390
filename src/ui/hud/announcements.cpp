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
    // `proclaim` shows a banner with a title and a subtitle, `mention` a small notice, and `quote` a speaker's words.
    switch (event.kind) {
    case Kind::arrived: notices.proclaim(place.name, subtitleOf(event)); break;
    case Kind::lit: notices.proclaim(place.name, "The beacon is lit"); break;
    case Kind::gift: notices.proclaim(place.name, "The beacon is lit  ·  " + event.words); break;
    case Kind::pointed:
        notices.mention(fmt::format("Next: {}, {} away  ·  {}", place.name,
                                    distanceText(glm::distance(here, {place.x, place.z})), event.words));
        break;
    case Kind::noneLeft: notices.mention("No unlit beacon is left in view and in reach"); break;
    case Kind::waypointReached: notices.mention("You have reached your waypoint"); break;
    case Kind::found:
    case Kind::reward:
    case Kind::heading: notices.proclaim(place.name, event.words); break;
    case Kind::said: notices.quote(place.name, event.words); break;
    case Kind::ring: break;
    case Kind::note:
    case Kind::revealed:
    case Kind::record: notices.mention(event.words); break;
    }
}

}  // namespace ridgeline::ui
