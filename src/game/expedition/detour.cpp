#include "game/expedition/detour.hpp"

#include <algorithm>

#include "game/expedition/footpath.hpp"

namespace ridgeline::game {
namespace {

constexpr double stuckSecondsBeforeSearch = 1.5;  ///< Seconds against a cliff before a way is looked for.
constexpr std::size_t pointsToLookAhead = 3;  ///< How many points ahead to lead, at 4 m each. More would cut corners.
constexpr double maxStrayMetres = 90;         ///< Metres from the path at which it is given up.

/// Whether a player on foot faces the goal, makes little headway, and is by a crag or below ground that is
/// nearly too steep to walk up, or steeper.
bool isAgainstCliff(const Player& player, const Ground& ground, const Place& goal) {
    constexpr double mostHeadway = 1.5;  // Metres a second.
    constexpr double nearlySteepShare = 0.9;
    const Character& body = player.character();
    const glm::dvec2 ahead = aheadOf(body.heading);
    const bool afoot = body.mode == MovementMode::standing || body.mode == MovementMode::sliding;
    const bool towardGoal = glm::dot(glm::dvec2{goal.x, goal.z} - flat(body.feet), ahead) > 0;
    if (!afoot || !towardGoal || glm::dot(flat(body.velocity), ahead) > mostHeadway) return false;
    if (std::ranges::any_of(ground.obstacles().around(flat(body.feet)), &Obstacle::crag)) return true;
    const glm::dvec2 slope = ground.at(withinWorld(flat(body.feet) + ahead)).slope;
    return glm::dot(slope, ahead) > 0 && glm::length(slope) > nearlySteepShare * Tuning{}.steepest;
}

/// A footpath keeps to gentler ground than the player may have scrambled up, so it may begin some way back.
std::vector<glm::dvec3> pathFrom(const Terrain& terrain, glm::dvec2 here, glm::dvec2 back, const Place& goal) {
    std::vector<glm::dvec3> points;
    for (const double metres : {0, 10, 25, 60}) {
        const glm::dvec2 from = withinWorld(here + back * metres);
        const std::optional<Footpath> path = findFootpath(terrain, {from.x, from.y}, {goal.x, goal.z});
        if (!path) continue;
        for (const Vector point : path->points)
            points.emplace_back(point.x, terrain.heightAt(point.x, point.z), point.z);
        std::ranges::reverse(points);
        break;
    }
    return points;
}

}  // namespace

/// Drops the part of the path that has been walked, or all of it once the player has strayed or nearly arrived.
void Detour::follow(glm::dvec2 here) {
    constexpr double onPathWithin = 8;  // Metres.
    const auto nearest =
        std::ranges::min_element(path_, {}, [&](const glm::dvec3& point) { return glm::distance(flat(point), here); });
    const double metres = glm::distance(flat(*nearest), here);
    if (metres > maxStrayMetres || nearest - path_.begin() <= std::ptrdiff_t{pointsToLookAhead}) {
        path_.clear();
    } else if (metres < onPathWithin) {
        path_.erase(nearest + 1, path_.end());
    }
}

void Detour::update(const Player& player, const Ground& ground, const std::optional<Place>& goal, double seconds) {
    if (player.flying() || goal != goal_ || !land_.is(ground.terrain())) {
        land_ = ground.terrain();
        goal_ = goal;
        path_.clear();
        search_ = {};
        stuckSeconds_ = 0;
    }
    if (search_.ready()) path_ = search_.take();
    if (!goal || player.flying()) return;
    const glm::dvec2 here = flat(player.position());
    if (!path_.empty()) follow(here);
    // The timer runs down slowly, since a scramble and a slide back are part of being stopped.
    stuckSeconds_ =
        isAgainstCliff(player, ground, *goal) ? stuckSeconds_ + seconds : std::max(0.0, stuckSeconds_ - seconds / 4);
    if (stuckSeconds_ < stuckSecondsBeforeSearch || search_.valid()) return;
    // Start the timer below zero, so that a player who stays stuck does not cause a search every 1.5 s.
    stuckSeconds_ = -4 * stuckSecondsBeforeSearch;
    search_ = scheduler_->submit({jobs::Urgency::gameplay},
                                 [terrain = ground.terrain(), here, back = -aheadOf(player.character().heading),
                                  goal = *goal] { return pathFrom(terrain, here, back, goal); });
}

std::optional<glm::dvec2> Detour::pointAhead() const {
    if (path_.size() <= pointsToLookAhead) return std::nullopt;
    return flat(path_[path_.size() - 1 - pointsToLookAhead]);
}

std::shared_ptr<const models::Trail> Detour::trail() const {
    constexpr double longestStep = 6;  // Metres.
    constexpr int mostPointsShown = 60;
    if (!pointAhead()) return nullptr;
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(path_), mostPointsShown);
    const models::Colour gold{0.9f, 0.5f, 0.06f};
    return std::make_shared<const models::Trail>(
        models::Trail{longestStep, {path_.end() - shown, path_.end()}, {}, gold});
}

}  // namespace ridgeline::game
