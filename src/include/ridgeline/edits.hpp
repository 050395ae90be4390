// What is placed on a land by hand: features, and dabs of a brush. A Recipe holds them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline {

inline constexpr std::size_t mostFeatures = 2000;
inline constexpr std::size_t mostFeaturePoints = 200;  ///< In one line or outline.
inline constexpr std::size_t mostDabs = 200'000;
inline constexpr std::size_t mostMountainDabs = 20'000;  ///< Of those, with the mountain brush.

/// Later releases may add kinds.
enum class FeatureKind : std::uint8_t {
    peak,
    ridge,
    lake,
    bay,
    flat,
    river,
    road,
    village,
    forest,
    clearing,
    range,
    valley,
    horn
};

/// "peak", "ridge" and so on.
[[nodiscard]] std::string_view nameOf(FeatureKind kind);

struct FeaturePoint {
    double x = 0;
    double z = 0;

    friend bool operator==(const FeaturePoint&, const FeaturePoint&) = default;
};

/// A valley's cross-section: cut by a river, by ice, or through beds of hard rock.
enum class ValleyProfile : std::uint8_t { v, u, canyon };

struct Feature {
    FeatureKind kind = FeatureKind::peak;

    /// Its middle. A ridge, a valley, a river or a road has two or more instead, and a valley's or a river's run
    /// downstream. A range has an outline of three or more, and a lake may have one.
    std::vector<FeaturePoint> points;

    /// Metres: for a ridge, a valley or a river, half its width. Each kind has a usual one. A road or an outline has
    /// none.
    std::optional<double> radius = std::nullopt;

    /// Metres: the top of a peak, a ridge, a range or a horn, a lake's surface, or the level of a flat or a village.
    /// Without it, the ground decides.
    std::optional<double> height = std::nullopt;

    std::optional<ValleyProfile> profile = std::nullopt;  ///< A valley's. Without it, it is a V.
    std::vector<double> heights{};  ///< Metres: a valley's floor at each point. Without them, the ground decides.
    bool route = false;             ///< Whether a road finds its own way between its points.
    std::string name{};             ///< Up to 120 bytes of UTF-8, on one line. It is shown among the places.

    friend bool operator==(const Feature&, const Feature&) = default;
};

/// Later releases may add brushes.
enum class Brush : std::uint8_t { raise, lower, smooth, flatten, plant, clear, mountain };

/// "raise", "lower" and so on.
[[nodiscard]] std::string_view nameOf(Brush brush);

/// These take a name in any letter case. For an unknown one they throw InputError, which suggests the nearest.
[[nodiscard]] FeatureKind featureKindNamed(std::string_view name);
[[nodiscard]] ValleyProfile valleyProfileNamed(std::string_view name);
[[nodiscard]] Brush brushNamed(std::string_view name);

/// Metres: the radius of a stroke in a world file that gives none.
[[nodiscard]] double usualRadiusOf(Brush brush);

/// One touch of a brush. It changes nothing beyond its radius, except that dabs of `mountain` that overlap are eroded
/// together, as a range is.
struct Dab {
    Brush brush = Brush::raise;
    double x = 0;
    double z = 0;
    double radius = 20;     ///< Metres, 1 to 500, or 50 to 3000 for `mountain`.
    double strength = 0.5;  ///< 0 to 1.
    double height = 0;      ///< Metres: the level that `flatten` and `smooth` draw the ground toward.
    double slopeX = 0;      ///< For `smooth`: the rise over run of that level, eastward.
    double slopeZ = 0;      ///< And southward.

    friend bool operator==(const Dab&, const Dab&) = default;
};

}  // namespace ridgeline
