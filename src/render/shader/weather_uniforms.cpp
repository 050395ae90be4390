#include "render/shader/weather_uniforms.hpp"

#include <algorithm>

namespace ridgeline::render {
namespace {

/// A weighted mean of the heights of the valley floors nearby. The weights fall with distance, so
/// that the mean changes smoothly as the player travels.
double valleyFloorOf(const Frame& frame, double seaLevel) {
    constexpr double reach = 4000;  // Metres.
    const stream::Scene& scene = *frame.scene;
    int level = 0;
    while (level + 1 < scene.levels() && scene.layout().chunkSize(level) < reach / 2) ++level;
    double sum = 0;
    double weights = 1e-9;
    for (const auto& [cell, chunk] : scene.chunks(level)) {
        const stream::Square square = stream::squareOf({level, cell}, scene.layout());
        for (std::size_t patch = 0; patch < stream::patchCount; ++patch) {
            const glm::dvec2 middle =
                square.corner + (glm::dvec2{stream::patchPlace(patch)} + 0.5) * (square.size / stream::patchesAcross);
            const double weight = 1 - glm::smoothstep(0.0, reach, glm::distance(middle, frame.selection->focus));
            sum += weight * std::max(double{chunk.bounds.patches[patch].low}, seaLevel);
            weights += weight;
        }
    }
    return sum / weights;
}

}  // namespace

void describeWeather(const Frame& frame, Uniforms& uniforms) {
    const game::Weather& weather = frame.environment.weather;
    const game::SeasonShares& season = frame.environment.season;
    const auto narrowed = [](double value) { return static_cast<float>(value); };
    // 1 under the clouds' base, falling to 0 at 900 m above it, where the weather no longer reaches the eye.
    const double belowCloudsShare =
        1 - glm::smoothstep(0.0, 900.0, frame.camera.eye.y - double{uniforms.cloudBaseHeight});
    const double falling = weather.rain + weather.snow;
    uniforms.windDirection = {weather.wind.downwind.x, 0, weather.wind.downwind.z};
    uniforms.relativeWindSpeed = narrowed(weather.wind.force());
    uniforms.cloudCover = narrowed(weather.cloud);
    uniforms.cirrusCover = narrowed(weather.cirrus);
    uniforms.cloudThickness = narrowed(weather.forms.thickness);
    uniforms.cloudBanking = narrowed(weather.forms.banking);
    uniforms.cloudScarcity = narrowed(weather.forms.scarcity);
    uniforms.altocumulusCover = narrowed(weather.forms.altocumulus);
    uniforms.overcast = narrowed(std::max(glm::smoothstep(0.3, 0.9, weather.cloud), 0.85 * falling) * belowCloudsShare);
    uniforms.rainfall = narrowed(weather.rain * belowCloudsShare);
    uniforms.snowfall = narrowed(weather.snow * belowCloudsShare);
    uniforms.rainWetness = narrowed(weather.wetGround);
    uniforms.fogginess = narrowed(weather.fog);
    const double seaLevel{uniforms.seaLevel};
    const double valleyFloor = valleyFloorOf(frame, seaLevel);
    constexpr double fogDepth = 45;     // Metres.
    constexpr double mistShare = 0.62;  // Of the mean's height, which only the deepest valleys lie below.
    uniforms.fogTopHeight = narrowed(valleyFloor + fogDepth);
    uniforms.mistFloorHeight = narrowed(glm::mix(seaLevel, valleyFloor, mistShare));
    uniforms.storminess = narrowed(weather.thunder * belowCloudsShare);
    constexpr double flashDecayPerSecond = 7;
    const double secondsSinceStrike = game::sinceLightning(frame.environment.seconds);
    // One flash that dies away, and never a flicker.
    if (frame.showsFlashes) uniforms.lightningFlash = narrowed(std::exp(-flashDecayPerSecond * secondsSinceStrike));
    uniforms.lightningSeed = narrowed(glm::fract(0.618 * (frame.environment.seconds - secondsSinceStrike)));
    for (std::size_t i = 0; i < weather.showers.size(); ++i) {
        const game::Shower& shower = weather.showers[i];
        uniforms.showers.at(i) = {.centre = shower.place - originOf(frame),
                                  .radius = narrowed(shower.radius),
                                  .strength = narrowed(shower.strength)};
    }
    uniforms.springWeight = narrowed(season.spring);
    uniforms.autumnWeight = narrowed(season.autumn);
    uniforms.winterWeight = narrowed(season.winter);
    uniforms.addedColdness =
        narrowed(glm::mix(0.33 * season.winter + 0.07 * (season.spring + season.autumn), 0.66, weather.lyingSnow));
}

}  // namespace ridgeline::render
