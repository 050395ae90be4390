#include "game/walk_guide.hpp"

#include <algorithm>

#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr double mostTrailPoints = 60'000;

/// Resamples a walk at even intervals, and drapes it and its waypoints over the ground or the sea.
models::Trail drapedOver(const Terrain& terrain, const gps::Walk& walk) {
    models::Trail trail{.stride = std::max(3.0, walk.lengthMetres / mostTrailPoints)};
    std::vector<double> x;
    std::vector<double> z;
    const auto add = [&](glm::dvec2 place) {
        x.push_back(place.x);
        z.push_back(place.y);
    };
    for (const std::vector<glm::dvec2>& line : walk.lines) {
        double metresToNextPoint = 0;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double length = glm::distance(line[i - 1], line[i]);
            while (metresToNextPoint < length) {
                add(glm::mix(line[i - 1], line[i], metresToNextPoint / length));
                metresToNextPoint += trail.stride;
            }
            metresToNextPoint -= length;
        }
        add(line.back());
    }
    const std::size_t points = x.size();
    for (const gps::Walk::Waypoint& waypoint : walk.waypoints) add(waypoint.place);
    std::vector<float> heights(x.size());
    terrain::withoutEarthworks(terrain).sampleHeights(x, z, heights);
    const double sea = terrain::landOf(terrain).seaLevel;
    for (std::size_t i = 0; i < x.size(); ++i)
        (i < points ? trail.points : trail.posts).emplace_back(x[i], std::max(double{heights[i]}, sea), z[i]);
    return trail;
}

}  // namespace

Placement startOf(const gps::Walk& walk) {
    // With only waypoints, stand 6 m south of the first and face it. A look is {yaw, pitch}, in degrees.
    if (walk.lines.empty()) return {walk.waypoints.front().place + glm::dvec2{0, 6}, {0, -4}};
    const std::vector<glm::dvec2>& line = walk.lines.front();
    // Face the first point that is over 60 m away, or else the last.
    const auto onward = std::find_if(line.begin(), line.end() - 1,
                                     [&](glm::dvec2 point) { return glm::distance(point, line.front()) > 60; });
    return {line.front(), {yawOf(*onward - line.front()), -4}};
}

void WalkGuide::show(std::shared_ptr<const gps::Walk> walk) {
    *this = WalkGuide{*scheduler_};
    walk_ = std::move(walk);
}

void WalkGuide::update(const Terrain& terrain) {
    if (laying_.ready()) trail_ = std::make_shared<const models::Trail>(laying_.take());
    if (!walk_ || laying_.valid() || land_.is(terrain)) return;
    land_ = terrain;
    laying_ =
        scheduler_->submit({jobs::Urgency::gameplay}, [terrain, walk = walk_] { return drapedOver(terrain, *walk); });
}

void WalkGuide::startFlight(const Player& player) {
    if (!trail_ || trail_->points.size() < 2) return;
    const std::vector<glm::dvec3>& points = trail_->points;
    const auto nearest = std::ranges::min_element(
        points, {}, [&](const glm::dvec3& point) { return glm::distance(flat(point), flat(player.position())); });
    const bool atEnd = static_cast<double>(points.end() - nearest) * trail_->stride < 500;
    flownMetres_ = atEnd ? 0 : static_cast<double>(nearest - points.begin()) * trail_->stride;
}

/// Returns the point `metres` along the trail, averaged over 400 m so that a zigzag does not shake the
/// camera.
glm::dvec3 WalkGuide::pointAt(double metres) const {
    constexpr int taps = 20;
    const std::vector<glm::dvec3>& points = trail_->points;
    glm::dvec3 sum{0};
    for (int tap = -taps; tap <= taps; ++tap) {
        const double index =
            std::clamp((metres + 10.0 * tap) / trail_->stride, 0.0, static_cast<double>(points.size() - 1) - 1e-6);
        const auto first = static_cast<std::size_t>(index);
        sum += glm::mix(points[first], points[first + 1], glm::fract(index));
    }
    return sum / (2.0 * taps + 1);
}

void WalkGuide::fly(Player& player, const Ground& ground, double seconds) {
    constexpr double above = 90;  // Metres.
    *flownMetres_ += player.flightSpeed() * std::min(seconds, longestFrame);
    // The camera trails 150 m behind the present point, and faces a point 200 m ahead of it.
    const glm::dvec3 eye = pointAt(*flownMetres_ - 150) + glm::dvec3{0, above, 0};
    const glm::dvec3 line = pointAt(*flownMetres_ + 200) - eye;
    const double share = dampFactor(1.5, seconds);
    const Look look{
        lerpYaw(player.look().yaw, yawOf(flat(line)), share),
        glm::mix(player.look().pitch, glm::degrees(std::atan2(line.y, glm::length(flat(line)) + 100)), share)};
    player.place({flat(eye), look, std::max(eye.y - ground.seenFrom(eye).at(flat(eye)).height, above / 3)}, ground);
    if (*flownMetres_ > trail_->stride * static_cast<double>(trail_->points.size())) flownMetres_.reset();
}

}  // namespace ridgeline::game
