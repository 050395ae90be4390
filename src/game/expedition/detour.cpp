#include "game/expedition/detour.hpp"

#include <algorithm>

#include "game/expedition/footpath.hpp"

namespace ridgeline::game {
namespace {

constexpr double patience = 1.5;    ///< Seconds against a cliff before a way is looked for.
constexpr std::size_t leading = 3;  ///< How many points ahead to lead, at 4 m each. More would cut corners.
constexpr double strayed = 90;      ///< Metres from the path at which it is given up.

/// Whether a player on foot faces the goal, makes at most 1.5 m/s headway, and is by a crag or below ground that is
/// nearly too steep to walk up, or steeper.
bool isAgainstCliff(const Player& player, const Ground& ground, const Place& goal) {
    const Character& body = player.character();
    const glm::dvec2 ahead = aheadOf(body.heading);
    const bool afoot = body.mode == MovementMode::standing || body.mode == MovementMode::sliding;
    const bool towardGoal = glm::dot(glm::dvec2{goal.x, goal.z} - flat(body.feet), ahead) > 0;
    if (!afoot || !towardGoal || glm::dot(flat(body.velocity), ahead) > 1.5) return false;
    if (std::ranges::any_of(ground.obstacles().around(flat(body.feet)), &Obstacle::crag)) return true;
    const glm::dvec2 slope = ground.at(withinWorld(flat(body.feet) + ahead)).slope;
    return glm::dot(slope, ahead) > 0 && glm::length(slope) > 0.9 * Tuning{}.steepest;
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
    const auto nearest =
        std::ranges::min_element(path_, {}, [&](const glm::dvec3& point) { return glm::distance(flat(point), here); });
    const double metres = glm::distance(flat(*nearest), here);
    if (metres > strayed || nearest - path_.begin() <= std::ptrdiff_t{leading}) {
        path_.clear();
    } else if (metres < 8) {
        path_.erase(nearest + 1, path_.end());
    }
}

void Detour::update(const Player& player, const Ground& ground, const std::optional<Place>& goal, double seconds) {
    if (player.flying() || goal != goal_ || !land_.is(ground.terrain())) {
        land_ = ground.terrain();
        goal_ = goal;
        path_.clear();
        search_ = {};
        stopped_ = 0;
    }
    if (search_.ready()) path_ = search_.take();
    if (!goal || player.flying()) return;
    const glm::dvec2 here = flat(player.position());
    if (!path_.empty()) follow(here);
    // The timer runs down slowly, since a scramble and a slide back are part of being stopped.
    stopped_ = isAgainstCliff(player, ground, *goal) ? stopped_ + seconds : std::max(0.0, stopped_ - seconds / 4);
    if (stopped_ < patience || search_.valid()) return;
    // Start the timer below zero, so that a player who stays stuck does not cause a search every 1.5 s.
    stopped_ = -4 * patience;
    search_ = scheduler_->submit({jobs::Urgency::gameplay},
                                 [terrain = ground.terrain(), here, back = -aheadOf(player.character().heading),
                                  goal = *goal] { return pathFrom(terrain, here, back, goal); });
}

std::optional<glm::dvec2> Detour::lead() const {
    if (path_.size() <= leading) return std::nullopt;
    return flat(path_[path_.size() - 1 - leading]);
}

std::shared_ptr<const models::Trail> Detour::trail() const {
    constexpr double longestStep = 6;  // Metres.
    if (!lead()) return nullptr;
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(path_), 60);
    return std::make_shared<const models::Trail>(
        models::Trail{longestStep, {path_.end() - shown, path_.end()}, {}, {0.9f, 0.5f, 0.06f}});
}

}  // namespace ridgeline::game
