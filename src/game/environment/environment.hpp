// The state of the sky and the air, which the picture, the sound and the glider all follow.
#pragma once

#include <algorithm>
#include <glm/glm.hpp>

#include "game/environment/daylight.hpp"
#include "game/environment/weather.hpp"

namespace ridgeline::game {

struct Environment {
    double hours = morning;  ///< The time of day.
    bool clockRuns = true;
    double clockPace = 1;  ///< How fast the hours pass, as a share of their usual speed.
    double overcast = 0;   ///< From 0 to 1: how far a journey has clouded the sky and raised the wind.
    double seconds = 0;    ///< The time played. It animates ripples, smoke and birds.
    int day = 0;
    double latitude = usualLatitude;
    WeatherKind weatherKind = WeatherKind::clear;
    Season seasonKind = Season::summer;
    Weather weather;
    SeasonShares season;
    glm::dvec2 windTravel{0};  ///< Metres that the wind has carried the clouds. A change of wind makes no jump in it.

    void advance(double elapsed) {
        seconds += elapsed;
        if (clockRuns) moveClockOnTo(laterBy(hours, elapsed * clockPace));
        const Wind& wind = weather.wind;
        windTravel += glm::dvec2{wind.downwind.x, wind.downwind.z} * (wind.speed * elapsed);
    }

    /// It goes on to the next day if that hour has passed.
    void moveClockOnTo(double hour) {
        if (hour < hours && day < lastDay) ++day;
        hours = hour;
    }

    void choose(const SkyChoice& choice) {
        weatherKind = choice.weather.value_or(weatherKind);
        seasonKind = choice.season.value_or(seasonKind);
        day = choice.day.value_or(day);
    }

    [[nodiscard]] SkyChoice choice() const { return {weatherKind, seasonKind, day}; }

    /// Brings `weather` and `season` up to the clock, for someone at `place`.
    void observe(std::uint64_t seed, glm::dvec2 place) {
        season = seasonAt(seasonKind, day + hours / 24);
        weather = weatherAt(weatherKind, seed, day + hours / 24, place, season.winter);
        constexpr double overcastCloud = 0.6;
        constexpr double overcastWindGain = 0.5;
        weather.cloud = glm::mix(weather.cloud, std::max(weather.cloud, overcastCloud), overcast);
        weather.wind.speed *= 1 + overcastWindGain * overcast;
    }

    /// Returns the unit vector toward the sun.
    [[nodiscard]] glm::dvec3 sun() const { return sunAt(hours, latitude); }
};

}  // namespace ridgeline::game
