#include "game/movement/tracks.hpp"

#include <algorithm>
#include <utility>

namespace ridgeline::game {

void Tracks::update(const Player& player, const Ground& ground, double seconds) {
    constexpr double stride = 0.85;            // Metres.
    constexpr double leastWadingDepth = 0.03;  // Metres.
    constexpr double rippleInterval = 1.2;     // Seconds.
    constexpr double fullSplashSpeed = 12;     // Metres a second.
    constexpr double splashPerSpeed = 0.02;
    constexpr double groundTolerance = 0.02;  // Metres.
    constexpr double footSpread = 0.14;       // Metres to each side.
    for (Track& track : tracks_) track.age += seconds;
    if (player.flying()) return;
    const Character& body = player.character();
    const glm::dvec2 place = flat(body.feet);
    const Ground::Contact below = ground.at(place);
    const bool inWater = body.feet.y < below.waterLevel - leastWadingDepth;
    const bool entered = !std::exchange(wasInWater_, inWater) && inWater;
    const double lastFallSpeed = std::exchange(fallSpeed_, -body.velocity.y);
    const double metresFromLastTrack = tracks_.empty() ? 1e9 : glm::distance(place, flat(tracks_.front().place));
    // A Track is {place, heading, age, onWater, splash}. Water gets a ring on entry, after a stride, or after a while.
    if (inWater && (entered || metresFromLastTrack > stride || tracks_.front().age > rippleInterval)) {
        const double splash =
            entered ? lastFallSpeed / fullSplashSpeed : splashPerSpeed * glm::length(flat(body.velocity));
        tracks_.push_front({{place.x, below.waterLevel, place.y}, body.heading, 0, true, std::clamp(splash, 0.0, 1.0)});
    } else if (!inWater && metresFromLastTrack > stride && body.feet.y < below.height + groundTolerance) {
        side_ = -side_;
        const glm::dvec2 foot = place + rightOf(body.heading) * (footSpread * side_);
        tracks_.push_front({{foot.x, below.height, foot.y}, body.heading});
    }
    if (tracks_.size() > mostTracks) tracks_.pop_back();
}

}  // namespace ridgeline::game
