#include "terrain/wonders/wonder_fit.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

/// Moves a bridge's ends inward, a metre at a time, until its deck is nearly level and clears the ground all the way.
std::optional<Wonder> fitBridge(const HeightSource& land, Wonder wonder) {
    constexpr int reach = 90;             // Metres to either side.
    constexpr int shortest = 36;          // Metres.
    constexpr float steepestDeck = 0.1f;  // Rise over run.
    constexpr float leastDrop = 8;        // Metres under its middle.
    Points points;
    for (int metres = -reach; metres <= reach; ++metres) {
        const Vector place = wonder.place + wonder.axis * metres;
        points.add(place.x, place.z);
    }
    points.seal();
    Samples samples;
    land.sample(points, {}, samples);
    const auto ground = [&](int at) { return samples[Channel::height][static_cast<std::size_t>(at)]; };
    const auto water = [&](int at) { return samples[Channel::water][static_cast<std::size_t>(at)]; };
    for (int first = 0, last = 2 * reach; last - first >= shortest;) {
        const auto span = static_cast<float>(last - first);
        const auto clearance = [&](int at) {
            const float share = static_cast<float>(at - first) / span;
            return ground(first) + (ground(last) - ground(first)) * share - bridgeSag(span, share) -
                   std::max(ground(at), water(at));
        };
        int firstBlocked = first + 1;
        // Ground or water blocks the deck where it stands 10 cm or more above it.
        while (firstBlocked < last && clearance(firstBlocked) > -0.1f) ++firstBlocked;
        // Draw in the higher end if the deck is too steep, or else the end nearer to the first ground that blocks it.
        if (std::abs(ground(last) - ground(first)) > steepestDeck * span) {
            ground(first) > ground(last) ? ++first : --last;
        } else if (firstBlocked < last) {
            firstBlocked - first < last - firstBlocked ? ++first : --last;
        } else {
            if (clearance((first + last) / 2) < leastDrop || water(first) > ground(first) || water(last) > ground(last))
                break;
            wonder.place = wonder.place + wonder.axis * ((first + last) / 2.0 - reach);
            wonder.height = (ground(first) + ground(last)) / 2;
            wonder.radius = span / 2;
            return wonder;
        }
    }
    return std::nullopt;
}

/// The steepest ground, as rise over run, that a wonder of dry land may stand on.
float steepestGroundFor(WonderKind kind) {
    using enum WonderKind;
    if (kind == springs || kind == geyser) return 0.22f;
    return kind == arch || kind == hoodoos || kind == tor ? 0.65f : 0.36f;
}

}  // namespace

std::optional<Wonder> fittedTo(const HeightSource& land, Wonder wonder) {
    using enum WonderKind;
    if (wonder.kind == bridge) return fitBridge(land, wonder);
    // Sample 9 by 9 points, over a square that reaches 0.8 of the wonder's radius each way.
    constexpr int side = 9;
    const double half = 0.8 * double{wonder.radius};
    Raster map;
    map.sample(land, Grid{wonder.place.x - half, wonder.place.z - half, 2 * half / (side - 1), side, side},
               /*spacing=*/0, {Channel::height, Channel::water});
    float low = 1e9f;
    float high = -1e9f;
    int wetSamples = 0;
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            low = std::min(low, map.at(Channel::height, i, j));
            high = std::max(high, map.at(Channel::height, i, j));
            wetSamples += map.at(Channel::water, i, j) > map.at(Channel::height, i, j) ? 1 : 0;
        }
    }
    const float ground = map.at(Channel::height, side / 2, side / 2);
    wonder.height = std::max(ground, map.at(Channel::water, side / 2, side / 2));
    const float depth = wonder.height - ground;
    const float slope = (high - low) / static_cast<float>(2 * half);
    constexpr float highestLandByStacks = 8;  // Metres above the water.
    constexpr float highestLandByWreck = 2;
    constexpr float deepestWreck = 3;  // Metres.
    // Most kinds need wholly dry, gentle ground. Sea stacks need two thirds of theirs under water, and a wreck half.
    bool fits = wetSamples == 0 && slope < steepestGroundFor(wonder.kind);
    if (wonder.kind == stacks) fits = wetSamples > side * side * 2 / 3 && high < wonder.height + highestLandByStacks;
    if (wonder.kind == wreck)
        fits = wetSamples > side * side / 2 && depth > 0 && depth < deepestWreck &&
               high < wonder.height + highestLandByWreck;
    return fits ? std::optional{wonder} : std::nullopt;
}

}  // namespace ridgeline::terrain
