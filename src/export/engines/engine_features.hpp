// Rivers, lakes and roads as GeoJSON.
#pragma once

#include "export/engines/engine_layout.hpp"
#include "import/globe.hpp"
#include "ridgeline/contents.hpp"
#include "terrain/settlements/road_spline.hpp"

namespace ridgeline::exporter {

struct MapFeature {
    std::string properties;                      ///< The members of a JSON object.
    std::vector<std::vector<glm::dvec3>> paths;  ///< In the world: one line, or a polygon's rings.
    bool polygon = false;
};

[[nodiscard]] std::vector<RiverCourse> riverCoursesIn(const Terrain& terrain, const Box& box,
                                                      const jobs::JobContext& context);

// Levels are measured from `seaLevel`.
[[nodiscard]] std::vector<MapFeature> riverFeatures(std::span<const RiverCourse> rivers, double seaLevel);
[[nodiscard]] std::vector<MapFeature> lakeFeatures(std::span<const LakeOutline> lakes, double seaLevel);

/// `names` holds the JSON members that identify the road.
[[nodiscard]] MapFeature roadFeature(std::span<const terrain::RoadNode> nodes, float halfWidth, std::string_view names);

/// In metres east, north and up from `origin`.
[[nodiscard]] std::string localGeoJson(std::span<const MapFeature> features, glm::dvec3 origin);

/// In longitude, latitude and height, as RFC 7946 specifies.
[[nodiscard]] std::string globalGeoJson(std::span<const MapFeature> features, const importer::Globe& globe);

}  // namespace ridgeline::exporter
