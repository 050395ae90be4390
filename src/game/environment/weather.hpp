// The weather and the season, as functions of the seed, the clock and the place.
#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "core/sky_choice.hpp"
#include "core/vector.hpp"

namespace ridgeline::game {

struct Wind {
    Vector downwind{0.94, -0.34};  ///< The way that it blows, everywhere. Its length is 1.
    double speed = 11.7;           ///< Metres a second, at the clouds' height.

    /// The speed as a multiple of that on a fair day.
    [[nodiscard]] double force() const { return speed / Wind{}.speed; }
};

/// A rain cloud that drifts over the land.
struct Shower {
    glm::dvec2 place{0};
    double radius = 1;  ///< Metres.
    double strength = 0;
};

/// What sets one day's fair sky apart from another's. It changes only the picture.
struct CloudForms {
    double thickness = 1500;  ///< Metres from the base of the cumulus to its highest tops.
    double banking = 0;       ///< 0 for small, even heaps, and 1 for great banks with clear sky between.
    double scarcity = 0.055;  ///< The noise, about 0, above which there is a heap.
    double altocumulus = 0;   ///< The share of the sky that has a mackerel pattern.
};

/// The weather at one place. Each share runs from 0 to 1.
struct Weather {
    double cloud = 0;  ///< 0 on a fair day and 1 when overcast. Below 0 the sky clears.
    double cirrus = 0.5;
    double fog = 0;
    double rain = 0;
    double snow = 0;
    double thunder = 0;
    double wetGround = 0;
    double lyingSnow = 0;
    Wind wind;
    std::array<Shower, 2> showers{};  ///< The nearest.
    CloudForms forms;
};

/// The share that each season has in the land's look. Summer has the rest.
struct SeasonShares {
    double spring = 0;
    double autumn = 0;
    double winter = 0;
};

inline constexpr double daysASeason = 3;

/// `days` count from the first midnight, and a changing year begins in summer.
[[nodiscard]] SeasonShares seasonAt(Season season, double days);

/// `winter` is SeasonShares::winter. In changing weather, that share of the rain falls as snow.
[[nodiscard]] Weather weatherAt(WeatherKind kind, std::uint64_t seed, double days, glm::dvec2 place, double winter);

/// Seconds since lightning last struck, after `seconds` of play in a storm.
[[nodiscard]] double sinceLightning(double seconds);

}  // namespace ridgeline::game
