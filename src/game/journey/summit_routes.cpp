#include "game/journey/summit_routes.hpp"

#include <fmt/format.h>

#include "game/movement/effort.hpp"
#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::game {

glm::dvec3 SummitRoute::crestAt(double along) const {
    const Vector offset = ridge.crestAt(static_cast<float>(along));
    return summit + glm::dvec3{offset.x, -ridge.depthAt(static_cast<float>(along)), offset.z};
}

std::optional<double> SummitRoute::alongOf(glm::dvec2 place) const {
    constexpr float onCrestWithin = 20;  // Metres.
    const terrain::HornRidge::Position position = ridge.positionOf(toVector(place - flat(summit)));
    if (position.aside > onCrestWithin || position.along > ridge.length + onCrestWithin) return std::nullopt;
    return double{position.along};
}

std::optional<double> SummitRoute::metresToGap(glm::dvec2 place) const {
    const std::optional<double> along = alongOf(place);
    std::optional<double> metres;
    for (const float rim : ridge.gaps) {
        if (along && *along > double{rim} - 1) metres = *along - double{rim};
    }
    return metres;
}

std::string_view SummitRoute::name() const {
    constexpr std::array<std::string_view, 3> names{"The long ridge", "The steep ridge", "The broken ridge"};
    return names.at(static_cast<std::size_t>(ridge.kind));
}

std::string SummitRoute::obstacleText() const {
    const std::string walls = fmt::format("{} walls of up to {:.0f} m", ridge.walls, ridge.tallestWall);
    return ridge.gaps.empty() ? walls : fmt::format("{} gaps to leap, and {}", ridge.gaps.size(), walls);
}

bool SummitRoute::suits(const Tuning& tuning) const {
    constexpr double spareMetres = 3;
    return double{ridge.tallestWall} + spareMetres < climbableMetresOnSummit(tuning) &&
           (ridge.gaps.empty() || tuning.abilities.flaps >= 2);
}

void SummitRoute::appendTo(Route& route, const Tuning& tuning) const {
    constexpr double stride = 4;       // Metres.
    constexpr double restShare = 0.6;  // Seconds of rest for each one on a wall.
    glm::dvec3 last = foot();
    for (auto step = static_cast<int>(double{ridge.length} / stride) - 1; step >= 0; --step) {
        glm::dvec3 next = crestAt(stride * step);
        const bool isOverGap = next.y < last.y;
        next.y = std::max(next.y, last.y);
        const double rise = (next.y - last.y) / stride;
        const bool climbs = rise > tuning.steepest;
        const double seconds = climbs ? (1 + restShare) * glm::distance(last, next) / tuning.climbSpeed
                                      : stride / sustainedSpeedUp(rise, tuning);
        route.steps.push_back(
            {next, route.seconds() + seconds, isOverGap ? Pace::glide : (climbs ? Pace::climb : Pace::run)});
        last = next;
    }
}

std::vector<SummitRoute> summitRoutesOf(const Recipe& recipe, const Place& mountain) {
    std::vector<SummitRoute> routes;
    const Vector top{mountain.x, mountain.z};
    for (const Feature& feature : recipe.features()) {
        if (feature.kind != FeatureKind::horn || (terrain::middleOf(feature) - top).length() > 1) continue;
        for (const terrain::HornRidge& ridge :
             terrain::planHorn(terrain::middleOf(feature), static_cast<float>(terrain::radiusOf(feature))))
            routes.push_back({ridge, {mountain.x, mountain.height, mountain.z}});
    }
    return routes;
}

std::vector<SummitRoute> summitRoutesOf(const Recipe& recipe, const Journal& journal) {
    const std::optional<Journey>& journey = journal.logbook.journey;
    if (!journal.logbook.onJourney() || journey->lit < Journey::beacons || journey->isFireLit()) return {};
    return summitRoutesOf(recipe, journey->mountain);
}

}  // namespace ridgeline::game
