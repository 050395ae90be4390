#include "game/movement/tracks.hpp"

#include <algorithm>
#include <utility>

namespace ridgeline::game {

void Tracks::update(const Player& player, const Ground& ground, double seconds) {
    constexpr double stride = 0.85;  // Metres.
    for (Track& track : tracks_) track.age += seconds;
    if (player.flying()) return;
    const Character& body = player.character();
    const glm::dvec2 place = flat(body.feet);
    const Ground::Contact below = ground.at(place);
    const bool inWater = body.feet.y < below.waterLevel - 0.03;
    const bool entered = !std::exchange(wasInWater_, inWater) && inWater;
    const double fell = std::exchange(fallSpeed_, -body.velocity.y);
    const double gone = tracks_.empty() ? 1e9 : glm::distance(place, flat(tracks_.front().place));
    // A Track is {place, heading, age, onWater, splash}. Water gets a ring on entry, after a stride, or after 1.2 s.
    if (inWater && (entered || gone > stride || tracks_.front().age > 1.2)) {
        const double splash = entered ? fell / 12 : 0.02 * glm::length(flat(body.velocity));
        tracks_.push_front({{place.x, below.waterLevel, place.y}, body.heading, 0, true, std::clamp(splash, 0.0, 1.0)});
    } else if (!inWater && gone > stride && body.feet.y < below.height + 0.02) {
        side_ = -side_;
        const glm::dvec2 foot = place + rightOf(body.heading) * (0.14 * side_);
        tracks_.push_front({{foot.x, below.height, foot.y}, body.heading});
    }
    if (tracks_.size() > mostTracks) tracks_.pop_back();
}

}  // namespace ridgeline::game
