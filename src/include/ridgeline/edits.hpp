// What is placed on a land by hand: features, and dabs of a brush. A Recipe holds them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ridgeline {

inline constexpr std::size_t mostFeatures = 2000;
inline constexpr std::size_t mostFeaturePoints = 200;  ///< In one ridge, river or road.
inline constexpr std::size_t mostDabs = 200'000;

/// Later releases may add kinds.
enum class FeatureKind : std::uint8_t { peak, ridge, lake, bay, flat, river, road, village, forest, clearing };

/// "peak", "ridge" and so on.
[[nodiscard]] std::string_view nameOf(FeatureKind kind);

struct FeaturePoint {
    double x = 0;
    double z = 0;

    friend bool operator==(const FeaturePoint&, const FeaturePoint&) = default;
};

struct Feature {
    FeatureKind kind = FeatureKind::peak;

    /// Its middle. A ridge, a river or a road has two or more instead, and a river's run downstream.
    std::vector<FeaturePoint> points;

    /// Metres: for a ridge or a river, half its width. Each kind has a usual one, and a road has none.
    std::optional<double> radius = std::nullopt;

    /// Metres: the top of a peak or a ridge, a lake's surface, or the level of a flat or a village. Without it, the
    /// ground decides.
    std::optional<double> height = std::nullopt;

    friend bool operator==(const Feature&, const Feature&) = default;
};

/// Later releases may add brushes.
enum class Brush : std::uint8_t { raise, lower, smooth, flatten, plant, clear };

/// "raise", "lower" and so on.
[[nodiscard]] std::string_view nameOf(Brush brush);

/// One touch of a brush. It changes nothing beyond its radius.
struct Dab {
    Brush brush = Brush::raise;
    double x = 0;
    double z = 0;
    double radius = 20;     ///< Metres, 1 to 500.
    double strength = 0.5;  ///< 0 to 1.
    double height = 0;      ///< Metres: the level that `flatten` and `smooth` draw the ground toward.
    double slopeX = 0;      ///< For `smooth`: the rise over run of that level, eastward.
    double slopeZ = 0;      ///< And southward.

    friend bool operator==(const Dab&, const Dab&) = default;
};

}  // namespace ridgeline
