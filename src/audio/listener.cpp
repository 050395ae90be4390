#include "audio/listener.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "game/environment/daylight.hpp"

namespace ridgeline::audio {

using game::MovementMode;
using terrain::Channel;

void Listener::sampleSurroundings(const game::Ground& ground, glm::dvec2 place) {
    const Terrain& terrain = ground.terrain();
    // From high up the game uses a ground without earthworks, which lacksEarthworks reports.
    const bool stale = !surroundings_ || fromAfar_ != ground.lacksEarthworks() ||
                       glm::distance(surroundings_->place(), place) > Surroundings::reach || !sampledLand_.is(terrain);
    if (stale && !sampling_.valid()) {
        sampledLand_ = terrain;
        fromAfar_ = ground.lacksEarthworks();
        const auto sample = [terrain, place, afar = fromAfar_] { return Surroundings{terrain, place, afar}; };
        if (scheduler_ != nullptr) {
            sampling_ = scheduler_->submit({jobs::Urgency::gameplay}, sample);
        } else {
            surroundings_ = sample();
        }
    }
    if (sampling_.ready()) surroundings_ = sampling_.take();
}

Surface Listener::surfaceUnder(const glm::dvec3& feet, const game::Ground& ground, double seaLevel) const {
    constexpr double wadingMetres = 0.03;
    constexpr double offGroundMetres = 0.02;
    constexpr double beachHeightMetres = 1.5;
    constexpr double steepestSnow = 1;
    constexpr double bareRockSlope = 0.85;
    constexpr double alpineRockSlope = 0.45;
    const game::Ground::Contact below = ground.at(flat(feet));
    if (feet.y < below.waterLevel - wadingMetres) return Surface::water;
    // Feet above the ground may be on something built.
    if (feet.y > below.height + offGroundMetres) {
        const auto isDeck = [](const game::Solid& solid) { return solid.use == game::Solid::Use::deck; };
        const std::vector<game::Solid>& built = ground.solids().around(flat(feet));
        if (!built.empty()) return std::ranges::any_of(built, isDeck) ? Surface::wood : Surface::rock;
    }
    // Each of these channels runs from 0 to 1.
    const auto cover = [&](Channel channel) { return surroundings_ ? surroundings_->at(channel, flat(feet)) : 0; };
    if (cover(Channel::road) > 0.4f) return Surface::gravel;
    const double slope = glm::length(below.slope);
    if (cover(Channel::snow) > 0.5f && slope < steepestSnow) return Surface::snow;
    if (slope > bareRockSlope || (slope > alpineRockSlope && cover(Channel::snow) > 0.25f)) return Surface::rock;
    if (cover(Channel::desert) > 0.5f || feet.y < seaLevel + beachHeightMetres) return Surface::sand;
    return cover(Channel::forest) > 0.7f ? Surface::leaves : Surface::grass;
}

void Listener::advanceFootsteps(const game::Player& player, double seconds, Scene& scene) {
    const MovementMode mode = player.character().mode;
    const bool swimming = mode == MovementMode::swimming || mode == MovementMode::boating;
    if (player.flying() || mode == MovementMode::airborne || mode == MovementMode::gliding) {
        fallSpeed_ = player.flying() ? 0 : -player.velocity().y;
        return;
    }
    const double speed =
        mode == MovementMode::climbing ? glm::length(player.velocity()) : glm::length(flat(player.velocity()));
    const double landingSpeed = std::exchange(fallSpeed_, 0);
    // Speed mostly lengthens the stride, and raises the cadence only a little. At rest, most of a step is counted as
    // taken, so that the first one sounds soon after setting off.
    constexpr double restingSpeed = 0.4;
    constexpr double strideAtRest = 0.7;
    constexpr double audibleLandingSpeed = 3;
    const double stepsPerSecond = swimming ? 1.1 : std::min(1.5 + 0.22 * speed, 4.2);
    stride_ = speed < restingSpeed ? strideAtRest : stride_ + seconds * stepsPerSecond;
    if (landingSpeed > audibleLandingSpeed) {
        scene.stepWeight = static_cast<float>(std::min(0.7 + landingSpeed / 14, 2.0));
        stride_ = 0;
    } else if (stride_ >= 1) {
        scene.stepWeight = static_cast<float>(std::min(0.4 + speed / 14, 1.3));
        stride_ = glm::fract(stride_);
    } else {
        return;
    }
    ++scene.steps;
}

void Listener::update(const game::Player& player, const game::Ground& ground, const game::Environment& environment,
                      double seconds, Scene& scene) {
    RIDGELINE_ASSERT(seconds >= 0);
    const glm::dvec3 position = player.position();
    const glm::dvec2 place = flat(position);
    sampleSurroundings(ground, place);
    const double seaLevel = terrain::landOf(ground.terrain()).seaLevel;
    const game::Ground::Contact below = ground.at(place);
    const double altitude = std::max(0.0, position.y - std::max(below.height, below.waterLevel));

    scene.airSpeed = seconds > 0 ? static_cast<float>(glm::length(player.velocity())) : 0;
    scene.submerged = player.eye().y < ground.at(flat(player.eye())).waterLevel;
    const std::uint32_t steps = scene.steps;
    advanceFootsteps(player, seconds, scene);
    if (scene.steps != steps) scene.surface = surfaceUnder(position, ground, seaLevel);
    const game::Weather& weather = environment.weather;
    scene.wind = static_cast<float>(weather.wind.force());
    scene.rain = static_cast<float>(weather.rain);
    const double sinceFlash = game::sinceLightning(environment.seconds);
    // The time since the last flash drops only when there has been a new one.
    if (std::exchange(sinceFlash_, sinceFlash) > sinceFlash && weather.thunder > 0.3) ++scene.thunderclaps;
    if (!surroundings_) return;

    constexpr double halfExposedMetres = 700;
    // Exposure to the wind grows with height, and is reduced in a forest below the treetops.
    const double shelter = double{surroundings_->at(Channel::forest, place)} * glm::smoothstep(25.0, 10.0, altitude);
    const double height = std::max(0.0, position.y - seaLevel) + 2 * altitude;
    scene.exposure = static_cast<float>((0.1 + 0.9 * height / (height + halfExposedMetres)) * (1 - 0.7 * shelter));
    // Birds sing while the sun is up, and most before 07:00.
    const double day =
        glm::smoothstep(-0.1, 0.03, environment.sun().y) * (0.7 + 0.3 * glm::smoothstep(11.0, 7.0, environment.hours));
    const double nearGround = glm::smoothstep(90.0, 20.0, altitude);
    const double singing = day * (1 - weather.rain) * (1 - 0.8 * environment.season.winter) * nearGround;
    scene.birds = surroundings_->birdHabitat() * static_cast<float>(singing);
    const glm::dvec3 ears = position + glm::dvec3{0, player.flying() ? 0 : game::bodyHeight, 0};
    surroundings_->listen(ears, player.look().yaw, scene);
}

}  // namespace ridgeline::audio
