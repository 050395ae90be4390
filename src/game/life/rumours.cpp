#include "game/life/rumours.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "terrain/places/place_index.hpp"

namespace ridgeline::game {

std::string Directions::words() const {
    constexpr std::array points{"north", "north-east", "east", "south-east",
                                "south", "south-west", "west", "north-west"};
    const std::string distance =
        metres < 1000 ? fmt::format("{:.0f} m", metres) : fmt::format("{:.1f} km", metres / 1000);
    return fmt::format("{} {} of {}", distance, points.at(static_cast<std::size_t>(point)), from.name);
}

Directions directionsTo(glm::dvec2 place, const Place& from) {
    const glm::dvec2 way = place - flatOf(from);
    return {from, static_cast<int>(std::lround(yawOf(way) / 45 + 8) % 8), std::round(glm::length(way) / 100) * 100};
}

std::string Rumour::words() const {
    return fmt::format("{}, {}{}", traitsOf(wonder.kind).description, fromHome.words(),
                       fromLandmark ? ", and " + fromLandmark->words() : "");
}

std::optional<Rumour> rumourIn(const Terrain& terrain, const Place& home, std::size_t turn,
                               const std::vector<FoundWonder>& found) {
    constexpr std::size_t mostTold = 3;
    std::vector<terrain::Wonder> wonders;
    const auto distanceTo = [&](const terrain::Wonder& wonder) {
        return glm::distance(fromVector(wonder.place), flatOf(home));
    };
    for (const double reach : {1800.0, 3600.0}) {
        wonders = terrain::wondersIn(terrain, Box::around({home.x, home.z}, reach));
        std::erase_if(wonders, [&](const terrain::Wonder& wonder) {
            return distanceTo(wonder) < 100 || std::ranges::count(found, wonder.name, &FoundWonder::name) > 0;
        });
        if (!wonders.empty()) break;
    }
    if (wonders.empty()) return std::nullopt;
    std::ranges::stable_sort(wonders, {}, distanceTo);
    const terrain::Wonder& wonder = wonders[turn % std::min(wonders.size(), mostTold)];
    const glm::dvec2 place = fromVector(wonder.place);
    Rumour rumour{wonder, directionsTo(place, home)};
    // Summits are left out, as they take longest to find.
    using enum PlaceKind;
    for (const Place& landmark :
         terrain::placesIn(terrain, Box::around(wonder.place, 1200), {village, beacon, arena, lake, waterfall})) {
        const Directions directions = directionsTo(place, landmark);
        if (directions.metres > 0 && directions.metres < rumour.fromLandmark.value_or(rumour.fromHome).metres)
            rumour.fromLandmark = directions;
    }
    return rumour;
}

}  // namespace ridgeline::game
