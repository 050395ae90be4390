// The weathers and seasons that can be asked for, by the names that flags and files give them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ridgeline {

enum class WeatherKind : std::uint8_t { clear, cloudy, fog, rain, storm, snow, changing };
inline constexpr std::array<std::string_view, 7> weatherNames{"clear", "cloudy", "fog", "rain",
                                                              "storm", "snow",   "auto"};

enum class Season : std::uint8_t { spring, summer, autumn, winter, changing };
inline constexpr std::array<std::string_view, 5> seasonNames{"spring", "summer", "autumn", "winter", "auto"};

inline constexpr int lastDay = 1'000'000;

/// A request to change the sky. A field that is empty leaves that part as it is.
struct SkyChoice {
    std::optional<WeatherKind> weather;
    std::optional<Season> season;
    std::optional<int> day;  ///< Midnights that have passed. With the seed, it decides a changing weather and season.

    /// This choice, with its empty fields taken from `other`.
    [[nodiscard]] SkyChoice over(const SkyChoice& other) const {
        return {weather ? weather : other.weather, season ? season : other.season, day ? day : other.day};
    }

    friend bool operator==(const SkyChoice&, const SkyChoice&) = default;
};

}  // namespace ridgeline
