// The named places of a land.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ridgeline/terrain.hpp"

namespace ridgeline {

/// A locality is a named feature of no other kind, such as a valley or a wood. Later releases may add kinds.
enum class PlaceKind : std::uint8_t { village, summit, beacon, arena, lake, river, waterfall, locality };

/// "village", "summit" and so on.
[[nodiscard]] std::string_view nameOf(PlaceKind kind);

/// Like the land, places and roads are a function of the recipe alone, with the same bits on every machine.
struct Place {
    PlaceKind kind = PlaceKind::village;
    std::string name;
    double x = 0;
    double z = 0;
    float height = 0;  ///< Metres: the ground, or for a lake, river or waterfall the water's surface.

    friend bool operator==(const Place&, const Place&) = default;
};

struct RoadPoint {
    double x = 0;
    double z = 0;
    float height = 0;     ///< Metres: the road's surface.
    bool bridge = false;  ///< Whether a bridge carries the road from here to the next point.

    friend bool operator==(const RoadPoint&, const RoadPoint&) = default;
};

struct Road {
    Place from;
    Place to;
    float width = 0;                ///< Metres.
    std::vector<RoadPoint> points;  ///< Along its middle, about 5 m apart, from one village's green to the other's.

    friend bool operator==(const Road&, const Road&) = default;
};

/// Metres: the largest radius that can be searched. The time taken follows the area, at milliseconds a square
/// kilometre.
inline constexpr double widestSearch = 50000;

/// Nearest first. These are thread-safe, and throw InputError for a point beyond the world or a radius past the limit.
[[nodiscard]] std::vector<Place> placesNear(const Terrain& terrain, double x, double z, double radius);
/// The whole of each road that comes within `radius`.
[[nodiscard]] std::vector<Road> roadsNear(const Terrain& terrain, double x, double z, double radius);

}  // namespace ridgeline
