// The public functions that find places and roads.
#include "ridgeline/places.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/checks.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline {
namespace {

/// Calls `visit` with boxes that together cover a circle. Each is small enough for the caches to hold all that it
/// needs.
template <class Visit>
void searchCircle(double x, double z, double radius, const Visit& visit) {
    requireWithin("x", x, -worldReach, worldReach);
    requireWithin("z", z, -worldReach, worldReach);
    requireWithin("radius", radius, /*low=*/0, widestSearch);
    constexpr double size = 2 * terrain::DistrictHeights::districtSize;
    const Box all = Box::around({x, z}, radius + 0.001);
    forEachCell(all, size, [&](Cell cell) {
        const Box square = squareOf(cell, size);
        const Vector gap{std::clamp(x, square.west, square.east) - x, std::clamp(z, square.north, square.south) - z};
        if (gap.length() > radius) return;
        visit(all.within(square));
    });
}

}  // namespace

std::string_view nameOf(PlaceKind kind) {
    constexpr std::array<std::string_view, terrain::placeKindCount> names{"village", "summit", "beacon",    "arena",
                                                                          "lake",    "river",  "waterfall", "locality"};
    requireWithin("kind", static_cast<int>(kind), /*low=*/0, names.size() - 1);
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Place> placesNear(const Terrain& terrain, double x, double z, double radius) {
    const auto distance = [&](const Place& place) { return Vector{place.x - x, place.z - z}.length(); };
    std::vector<Place> found;
    searchCircle(x, z, radius, [&](const Box& box) {
        for (Place& place : terrain::placesIn(terrain, box)) {
            const bool inWorld = std::max(std::abs(place.x), std::abs(place.z)) <= worldReach;
            if (inWorld && distance(place) <= radius) found.push_back(std::move(place));
        }
    });
    std::ranges::sort(found, {},
                      [&](const Place& place) { return std::tuple{distance(place), place.kind, place.x, place.z}; });
    return found;
}

std::vector<Road> roadsNear(const Terrain& terrain, double x, double z, double radius) {
    std::vector<std::pair<double, Road>> found;
    searchCircle(x, z, radius, [&](const Box& box) {
        for (const auto& route : terrain::routesIn(terrain, box)) {
            // A road that crosses several of the boxes is found in each, and is listed once.
            const auto isSameRoad = [&](const auto& known) {
                return known.second.from == route->from && known.second.to == route->to;
            };
            if (std::ranges::any_of(found, isSameRoad)) continue;
            Road road{route->from, route->to, 2 * route->way.halfWidth};
            double nearest = 1e18;
            Vector before = route->way.points.front().place;
            for (const terrain::RoadNode& point : route->way.points) {
                road.points.push_back({point.place.x, point.place.z, point.height, point.bridge});
                nearest = std::min(nearest, distanceToSegment({x, z}, std::exchange(before, point.place), point.place));
            }
            if (nearest <= radius) found.emplace_back(nearest, std::move(road));
        }
    });
    std::ranges::sort(found, {}, [](const auto& each) {
        return std::tuple{each.first, each.second.from.x, each.second.from.z, each.second.to.x, each.second.to.z};
    });
    std::vector<Road> roads;
    for (auto& [nearest, road] : found) roads.push_back(std::move(road));
    return roads;
}

}  // namespace ridgeline
