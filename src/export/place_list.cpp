#include "export/place_list.hpp"

#include <fmt/format.h>

#include <map>

#include "core/bearing.hpp"
#include "export/sidecar_writer.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::exporter {

namespace {

std::vector<Listed> listedIn(const Terrain& terrain, Listing listing, const Box& box) {
    std::vector<Listed> found;
    if (listing == Listing::wonders) {
        for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, box))
            found.push_back({traitsOf(wonder.kind).key, wonder.name, wonder.place, wonder.height});
    } else {
        for (const Place& place : terrain::placesIn(terrain, box))
            found.push_back({nameOf(place.kind), place.name, {place.x, place.z}, place.height});
    }
    return found;
}

}  // namespace

std::vector<Listed> findListed(const Terrain& terrain, Listing listing, glm::dvec2 centre, double radius,
                               const jobs::JobContext& context) {
    const Vector middle{centre.x, centre.y};
    std::multimap<double, Listed> byDistance;
    raster::inSquares(
        Box::around(middle, radius + 0.001), 2 * terrain::DistrictHeights::districtSize, context,
        [&](const Box& square) -> jobs::Delivery {
            const Vector nearest{std::clamp(middle.x, square.west, square.east),
                                 std::clamp(middle.z, square.north, square.south)};
            if ((nearest - middle).length() > radius) return [] {};
            return [&, found = listedIn(terrain, listing, square)] {
                for (const Listed& each : found) {
                    const double distance = (each.place - middle).length();
                    if (distance <= radius && std::max(std::abs(each.place.x), std::abs(each.place.z)) <= worldReach)
                        byDistance.emplace(distance, each);
                }
            };
        });
    std::vector<Listed> places;
    for (auto& [distance, each] : byDistance) places.push_back(std::move(each));
    return places;
}

std::string placesTable(const std::vector<Listed>& places, glm::dvec2 centre) {
    constexpr std::array compassPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    std::size_t width = 4;
    for (const Listed& each : places) width = std::max(width, each.name.size());
    std::string text =
        fmt::format("{:9}  {:{}}  {:>11} {:>11} {:>7} {:>9}\n", "kind", "name", width, "x", "z", "height", "distance");
    for (const Listed& each : places) {
        const Vector offset{each.place.x - centre.x, each.place.z - centre.y};
        const long compassIndex = std::lround(yawOf({offset.x, offset.z}) / 45 + 8) % 8;
        text += fmt::format("{:9}  {:{}}  {:11.0f} {:11.0f} {:7.0f} {:9.0f} {}\n", each.kind, each.name, width,
                            each.place.x, each.place.z, each.height, offset.length(),
                            compassPoints.at(static_cast<std::size_t>(compassIndex)));
    }
    return text;
}

std::string placesJson(const std::vector<Listed>& places) {
    std::string text;
    for (const Listed& each : places) {
        text += text.empty() ? "\n" : ",\n";
        text += fmt::format(R"(  {{"kind": "{}", "name": {}, "x": {}, "z": {}, "height": {:.9g}}})", each.kind,
                            jsonString(each.name), each.place.x, each.place.z, each.height);
    }
    return places.empty() ? "[]\n" : "[" + text + "\n]\n";
}

}  // namespace ridgeline::exporter
