#include "export/engines/engine_features.hpp"

#include <fmt/format.h>

#include "terrain/contents/river_lines.hpp"

namespace ridgeline::exporter {
namespace {

/// "[a,b,c]", from what `text` makes of each item.
template <class Items, class Text>
std::string arrayOf(const Items& items, const Text& text, std::string_view between = ",") {
    std::string all;
    for (const auto& item : items) all.append(all.empty() ? "" : between).append(text(item));
    return "[" + all + "]";
}

std::string collectionOf(std::span<const MapFeature> features, const std::function<std::string(glm::dvec3)>& position) {
    const auto pathText = [&](const std::vector<glm::dvec3>& path) { return arrayOf(path, position); };
    const auto featureText = [&](const MapFeature& feature) {
        return fmt::format(R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":{}}}}})",
                           feature.properties, feature.polygon ? "Polygon" : "LineString",
                           feature.polygon ? arrayOf(feature.paths, pathText) : pathText(feature.paths.front()));
    };
    return R"({"type":"FeatureCollection","features":)" + arrayOf(features, featureText, ",\n") + "}\n";
}

}  // namespace

std::vector<RiverCourse> riverCoursesIn(const Terrain& terrain, const Box& box, const jobs::JobContext& context) {
    std::vector<terrain::RiverPiece> pieces;
    raster::inSquares(box, terrain::riverPatch, context, [&](const Box& patch) -> jobs::Delivery {
        return [&, found = terrain::riverPiecesIn(terrain, patch, box)] {
            pieces.insert(pieces.end(), found.begin(), found.end());
        };
    });
    return terrain::joinedRivers(pieces, terrain);
}

std::vector<MapFeature> riverFeatures(std::span<const RiverCourse> rivers, double seaLevel) {
    std::vector<MapFeature> features;
    for (const RiverCourse& river : rivers) {
        const auto each = [&](float RiverPoint::* measure) {
            return arrayOf(river.points,
                           [&](const RiverPoint& point) { return fmt::format("{:.2f}", point.*measure); });
        };
        const RiverPoint& middle = river.points[river.points.size() / 2];
        std::vector<glm::dvec3> path;
        for (const RiverPoint& point : river.points) path.emplace_back(point.x, point.level, point.z);
        features.push_back(
            {fmt::format(R"("kind":"river","level":{:.3f},"width":{:.2f},"depth":{:.2f},"widths":{},"depths":{})",
                         double{middle.level} - seaLevel, middle.width, middle.depth, each(&RiverPoint::width),
                         each(&RiverPoint::depth)),
             {path}});
    }
    return features;
}

std::vector<MapFeature> lakeFeatures(std::span<const LakeOutline> lakes, double seaLevel) {
    std::vector<MapFeature> features;
    for (const LakeOutline& lake : lakes) {
        features.push_back({.properties = fmt::format(R"("kind":"lake","level":{:.3f},"depth":{:.2f},"area":{:.0f})",
                                                      double{lake.level} - seaLevel, lake.depth, lake.area),
                            .polygon = true});
        for (const std::vector<ShorePoint>& ring : lake.rings) {
            std::vector<glm::dvec3>& path = features.back().paths.emplace_back();
            for (const ShorePoint& point : ring) path.emplace_back(point.x, lake.level, point.z);
        }
    }
    return features;
}

MapFeature roadFeature(std::span<const terrain::RoadNode> nodes, float halfWidth, std::string_view names) {
    std::vector<glm::dvec3> path;
    for (const terrain::RoadNode& node : nodes) path.emplace_back(node.place.x, node.height, node.place.z);
    // One flag for each segment, taken from the node at its start.
    const std::string bridged =
        arrayOf(nodes.first(nodes.size() - 1), [](const terrain::RoadNode& node) { return node.bridge ? "1" : "0"; });
    return {fmt::format(R"({},"width":{:.2f},"bridged":{})", names, 2 * halfWidth, bridged), {path}};
}

std::string localGeoJson(std::span<const MapFeature> features, glm::dvec3 origin) {
    return collectionOf(features, [&](glm::dvec3 place) {
        const glm::dvec3 local = place - origin;
        return fmt::format("[{:.3f},{:.3f},{:.3f}]", local.x, -local.z, local.y);
    });
}

std::string globalGeoJson(std::span<const MapFeature> features, const importer::Globe& globe) {
    return collectionOf(features, [&](glm::dvec3 place) {
        const std::optional<importer::LatLon> where = globe.latLonAt({place.x, place.z});
        if (!where) throw InputError{"the area reaches where the heightmap's projection has no latitude and longitude"};
        return fmt::format("[{:.8f},{:.8f},{:.3f}]", where->longitude, where->latitude, place.y);
    });
}

}  // namespace ridgeline::exporter
