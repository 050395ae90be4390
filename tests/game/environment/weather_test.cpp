#include "game/environment/environment.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

TEST_CASE("changing weather is mostly fine, has some of everything, and never jumps") {
    constexpr double second = 1.0 / 1800;
    int moments = 0;
    int wet = 0;
    int foggy = 0;
    int thundery = 0;
    int farShowers = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CHECK(weatherAt(WeatherKind::changing, seed, morning / 24, {0, 0}, 0).cloud == 0);
        for (int step = 0; step < 1500; ++step) {
            const double days = step / 50.0;
            const Weather now = weatherAt(WeatherKind::changing, seed, days, {500, -9000}, 0);
            const Weather next = weatherAt(WeatherKind::changing, seed, days + second, {510, -9000}, 0);
            REQUIRE(std::abs(next.rain - now.rain) + std::abs(next.cloud - now.cloud) + std::abs(next.fog - now.fog) <
                    0.1);
            REQUIRE(now.wind.downwind.length() == Approx(1).margin(0.01));
            ++moments;
            wet += now.rain > 0.2 ? 1 : 0;
            foggy += now.fog > 0.5 ? 1 : 0;
            thundery += now.thunder > 0.3 ? 1 : 0;
            farShowers += now.rain == 0 && now.showers[0].strength > 0.5 ? 1 : 0;
        }
    }
    CHECK(wet > moments / 100);
    CHECK(wet + foggy < moments / 5);
    CHECK(foggy > moments / 100);
    CHECK(thundery > 0);
    CHECK(farShowers > wet);
}

TEST_CASE("a changing year starts in summer and goes round, and its winter showers are snow") {
    const SeasonShares first = seasonAt(Season::changing, morning / 24);
    CHECK(first.spring + first.autumn + first.winter == 0);
    CHECK(seasonAt(Season::changing, 4).autumn == 1);
    CHECK(seasonAt(Season::changing, 7).winter == 1);
    CHECK(seasonAt(Season::changing, 10).spring == 1);
    CHECK(seasonAt(Season::winter, 0).winter == 1);
    for (int step = 0; step < 500; ++step)
        REQUIRE(weatherAt(WeatherKind::changing, 3, step / 20.0, {0, 0}, 1).rain == 0);
}

TEST_CASE("with nothing chosen the wind is the one that scripts have always had, and midnight counts a day") {
    Environment environment{.hours = 23.99};
    environment.advance(5);
    environment.observe(9, {0, 0});
    CHECK(environment.day == 1);
    CHECK(environment.weather.wind.speed == 11.7);
    CHECK(environment.weather.wind.downwind == Vector{0.94, -0.34});
}

TEST_CASE("fair skies differ from day to day, and change smoothly") {
    const auto formsOn = [](double day) { return game::weatherAt(WeatherKind::clear, 7, day, {0, 0}, 0).forms; };
    double thinnest = 1e9;
    double thickest = 0;
    int mackerelDays = 0;
    for (int day = 0; day < 30; ++day) {
        thinnest = std::min(thinnest, formsOn(day).thickness);
        thickest = std::max(thickest, formsOn(day).thickness);
        mackerelDays += formsOn(day).altocumulus > 0.3 ? 1 : 0;
        CHECK(formsOn(day + 0.9999).banking == Approx(formsOn(day + 1).banking).margin(1e-3));
    }
    CHECK(thickest > 2 * thinnest);
    CHECK(mackerelDays > 2);
    CHECK(mackerelDays < 20);
}
