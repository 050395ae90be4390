#include "game/environment/weather.hpp"

#include <algorithm>
#include <glm/glm.hpp>

#include "core/assert.hpp"
#include "core/hash.hpp"

namespace ridgeline::game {
namespace {

constexpr double showerSpacing = 22'000;  ///< Metres.
constexpr double showerDrift = 42'000;    ///< Metres a day.

/// One-dimensional value noise, from 0 to 1. It has a new random value at each whole `time`.
double weatherNoise(std::uint64_t seed, std::string_view purpose, double time) {
    const auto at = [&](double turn) {
        return double{unitFloat(hashOf(hashOf(seed, purpose), static_cast<std::int64_t>(turn), 0))};
    };
    return glm::mix(at(std::floor(time)), at(std::floor(time) + 1), glm::smoothstep(0.0, 1.0, glm::fract(time)));
}

/// Rises from 0 to 1 over the first night, so that the first day is always fine.
double changeability(double days) { return glm::smoothstep(0.7, 1.1, days); }

/// How stormy the weather is everywhere, from 0 to 1.
double unsettledAt(std::uint64_t seed, double days) {
    return glm::smoothstep(0.6, 0.9, weatherNoise(seed, "unsettled", days * 0.9)) * changeability(days);
}

/// Returns the two nearest showers, nearest first. Each fades out before another takes its place in the list.
std::array<Shower, 2> showersAt(std::uint64_t seed, double days, glm::dvec2 place) {
    constexpr double usualLikelihood = 0.3;
    constexpr double stormLikelihood = 0.8;
    const Vector downwind = Wind{}.downwind;
    const glm::dvec2 drifted = glm::dvec2{downwind.x, downwind.z} * (showerDrift * days);
    const double likelihood = usualLikelihood * changeability(days) + stormLikelihood * unsettledAt(seed, days);
    // Showers sit on a jittered grid that drifts with the wind, one in each cell. Look at the 3 by 3 cells nearby.
    const glm::i64vec2 middle{glm::floor((place - drifted) / showerSpacing)};
    std::array<Shower, 9> near{};
    for (std::size_t n = 0; n < near.size(); ++n) {
        const glm::i64vec2 cell = middle + glm::i64vec2{n % 3, n / 3} - std::int64_t{1};
        const std::uint64_t hash = hashOf(hashOf(seed, "showers"), cell.x, cell.y);
        const glm::dvec2 within{0.2f + 0.6f * unitFloat(hash, 0), 0.2f + 0.6f * unitFloat(hash, 1)};
        // {place, radius in metres, strength}
        near[n] = {(glm::dvec2{cell} + within) * showerSpacing + drifted, 3500 + 3000 * double{unitFloat(hash, 2)},
                   glm::smoothstep(0.0, 0.2, likelihood - double{unitFloat(hash, 3)})};
    }
    const auto rangeOf = [&](const Shower& shower) { return glm::distance(shower.place, place); };
    std::ranges::sort(near, {}, rangeOf);
    const double limit = std::min(rangeOf(near[2]), showerSpacing);
    for (Shower& shower : near) shower.strength *= glm::smoothstep(0.0, 3000.0, limit - rangeOf(shower));
    return {near[0], near[1]};
}

/// Returns the strength of the strongest shower over a place. `reach` is a share of each shower's radius.
double showerOver(const std::array<Shower, 2>& showers, glm::dvec2 place, double reach) {
    double most = 0;
    for (const Shower& shower : showers) {
        const double outward = glm::distance(shower.place, place) / shower.radius;
        most = std::max(most, shower.strength * (1 - glm::smoothstep(0.45 * reach, reach, outward)));
    }
    return most;
}

/// Each changes slowly, and by itself, so that no two days have the same sky.
CloudForms cloudFormsAt(std::uint64_t seed, double days) {
    const auto at = [&](std::string_view purpose) { return weatherNoise(seed, purpose, days); };
    const double banking = glm::smoothstep(0.05, 0.75, at("banking"));
    const double altocumulus = glm::smoothstep(0.55, 0.95, at("altocumulus"));
    // Only large clouds tower, and a sheet of higher cloud holds back the heaps below it.
    return {.thickness = glm::mix(650.0, 1500 + 1300 * banking, at("towering")),
            .banking = banking,
            .scarcity = 0.1 * std::pow(at("scarcity"), 2) + 0.04 * altocumulus,
            .altocumulus = altocumulus};
}

Weather changingWeather(std::uint64_t seed, double days, glm::dvec2 place, double winter) {
    constexpr double dryingPerDay = 7;
    constexpr double rainRadiusShare = 0.75;
    constexpr double fogChance = 0.25;  // Of each morning after the first.
    constexpr double stormWindGain = 0.3;
    constexpr double showerWindGain = 0.4;
    constexpr double fogWindLoss = 0.6;
    const double unsettled = unsettledAt(seed, days);
    Weather weather{.showers = showersAt(seed, days, place), .forms = cloudFormsAt(seed, days)};
    weather.forms.scarcity = glm::mix(weather.forms.scarcity, CloudForms{}.scarcity, unsettled);
    weather.cloud =
        glm::mix(-0.3, 0.15, weatherNoise(seed, "cloud", days * 1.7)) * changeability(days) + 0.45 * unsettled;
    weather.cirrus = glm::mix(0.5, weatherNoise(seed, "cirrus", days * 1.3), changeability(days));

    const double falling = showerOver(weather.showers, place, rainRadiusShare);
    // The ground stays wet, or snowy, for a while after a shower. `ago` is in days.
    double fallen = falling;
    for (const double ago : {0.03, 0.06, 0.1})
        fallen = std::max(
            fallen, showerOver(showersAt(seed, days - ago, place), place, rainRadiusShare) * (1 - dryingPerDay * ago));
    weather.rain = falling * (1 - winter);
    weather.snow = falling * winter;
    weather.wetGround = fallen * (1 - winter);
    weather.lyingSnow = fallen * winter;
    weather.thunder = weather.rain * unsettled;

    const double hours = glm::fract(days) * 24;
    const bool foggy = days >= 1 && weatherNoise(seed, "fog", std::floor(days)) < fogChance;
    weather.fog = foggy ? glm::smoothstep(1.0, 4.0, hours) * (1 - glm::smoothstep(8.0, 10.5, hours)) : 0;

    // Radians by which the wind has turned from its usual direction: at most 0.7 either way.
    const double veer = (weatherNoise(seed, "veer", days * 1.1) - 0.5) * 1.4 * changeability(days);
    const Vector downwind = weather.wind.downwind;
    weather.wind.downwind = downwind * std::cos(veer) + downwind.perpendicular() * std::sin(veer);
    weather.wind.speed *= (1 + stormWindGain * unsettled + showerWindGain * falling) * (1 - fogWindLoss * weather.fog);
    return weather;
}

}  // namespace

SeasonShares seasonAt(Season season, double days) {
    constexpr double firstMidnight = 0.65;  // In seasons: early summer.
    // The time of year, in seasons. Each is at its height where this equals its enumerator, modulo 4.
    const double seasons =
        season == Season::changing ? firstMidnight + days / daysASeason : static_cast<double>(season);
    const auto shareOf = [&](Season each) {
        return 1 - glm::smoothstep(0.38, 0.62, std::abs(std::remainder(seasons - static_cast<double>(each), 4.0)));
    };
    return {shareOf(Season::spring), shareOf(Season::autumn), shareOf(Season::winter)};
}

Weather weatherAt(WeatherKind kind, std::uint64_t seed, double days, glm::dvec2 place, double winter) {
    RIDGELINE_ASSERT(winter >= 0 && winter <= 1);
    switch (kind) {
    case WeatherKind::changing: return changingWeather(seed, days, place, winter);
    case WeatherKind::cloudy: return {.cloud = 0.62, .cirrus = 0.8};
    case WeatherKind::fog: return {.cloud = -0.3, .fog = 1, .wind = {.speed = 4.5}};
    case WeatherKind::rain: return {.cloud = 0.9, .rain = 0.7, .wetGround = 1, .wind = {.speed = 14}};
    case WeatherKind::storm: return {.cloud = 1, .rain = 1, .thunder = 1, .wetGround = 1, .wind = {.speed = 22}};
    case WeatherKind::snow: return {.cloud = 0.85, .snow = 0.8, .lyingSnow = 1, .wind = {.speed = 8}};
    case WeatherKind::clear: break;
    }
    // Each seed and day has a fair sky of its own.
    return {.cloud = glm::mix(-0.2, 0.05, weatherNoise(seed, "cloud", 0)),
            .cirrus = weatherNoise(seed, "cirrus", days),
            .forms = cloudFormsAt(seed, days)};
}

double sinceLightning(double seconds) {
    constexpr double period = 13;  // Seconds. Lightning strikes once in each, at a random moment.
    const auto strikeTimeOf = [](double turn) {
        return (turn + 0.2 + 0.6 * double{unitFloat(hashOf(0, static_cast<std::int64_t>(turn), 0))}) * period;
    };
    const double turn = std::floor(seconds / period);
    return seconds - strikeTimeOf(strikeTimeOf(turn) <= seconds ? turn : turn - 1);
}

}  // namespace ridgeline::game
