#include "terrain/settlements/placed_works.hpp"

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/earthworks.hpp"
#include "terrain/settlements/place_names.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double villageSnapDistance = 60;  ///< Metres from a green within which a road's end is led onto it.

/// A placed road may be steeper than one between the land's own villages. Each limit is tried in turn.
constexpr std::array placedGrades{RoadSpline::steepest, 0.22f, 0.35f, 0.5f};

std::string wordsFor(const BuiltRoad& failed) {
    const std::string where = placeText(failed.where);
    switch (failed.fault) {
    case BuiltRoad::Fault::touchesItself: return "it would cross or touch itself at " + where;
    case BuiltRoad::Fault::tooSteep: return "it would have to be steeper than 1 in 2 to reach " + where;
    case BuiltRoad::Fault::cuttingTooDeep:
        return "the ground at " + where + " is steeper than 1 in 2, and would need a cutting more than " +
               metresText(deepestCutting) + " deep";
    case BuiltRoad::Fault::bridgeTooLong:
        return "it would need a bridge more than " + toText(longestBridge) + " m long at " + where +
               ", over water or ground that falls too steeply";
    default:
        return "it can find no way within " + toText(legCorridor) + " m of its line, from " + where +
               " to its next point";
    }
}

/// The nearest dry ground within about 40 m of a point, or else the point itself.
FeaturePoint ashore(const HeightSource& land, FeaturePoint point) {
    constexpr double step = 8;  // Metres.
    constexpr int steps = 5;
    const auto isDry = [&](Vector offset) {
        const PerChannel<float> at = samplePoint(land, point.x + offset.x, point.z + offset.z);
        return at[Channel::water] < at[Channel::height] && at[Channel::shore] < 0.5f;
    };
    if (isDry({})) return point;
    for (int ring = 1; ring <= steps; ++ring) {
        for (const Vector way : {Vector{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const Vector offset = way * (ring * step);
            if (isDry(offset)) return {point.x + offset.x, point.z + offset.z};
        }
    }
    return point;
}

/// Builds a road along a route at the gentlest limit that succeeds, or says why even the steepest does not.
BuiltRoad builtAlong(const HeightSource& land, std::span<const RouteCorner> route, float firstHeight, float lastHeight,
                     float seaLevel) {
    BuiltRoad built;
    for (const float steepest : placedGrades) {
        built = buildRoad(land, route, firstHeight, lastHeight, seaLevel, steepest);
        if (built.road) break;
    }
    return built;
}

/// Routes a road from each point to the next. Each leg takes the gentlest grade, from `firstGrade` on, that has a way.
BuiltRoad builtByOwnWay(const HeightSource& land, const std::vector<FeaturePoint>& points, std::size_t firstGrade,
                        float seaLevel) {
    constexpr float smoothingAllowance = 0.85f;  // Smoothing shortens a road, and so steepens it.
    constexpr double shortestLeg = 110;          // Metres. A shorter one is drawn straight.
    const auto surfaceAt = [&](const FeaturePoint& point) {
        const PerChannel<float> at = samplePoint(land, point.x, point.z);
        return std::max(at[Channel::height], at[Channel::water]);
    };
    std::vector<RouteCorner> route{{{points.front().x, points.front().z}}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        RoadLeg leg{route.back().place, {points[i].x, points[i].z}, surfaceAt(points[i - 1]), surfaceAt(points[i])};
        std::vector<RouteCorner> found;
        if ((leg.to - leg.from).length() < shortestLeg) found = {{leg.from}, {leg.to}};
        for (std::size_t grade = firstGrade; found.empty() && grade < placedGrades.size(); ++grade) {
            leg.grade = smoothingAllowance * placedGrades[grade];
            found = findRoute(land, leg, route);
        }
        if (found.empty()) return {.fault = BuiltRoad::Fault::noRoute, .where = leg.from};
        if (leg.to != leg.from) route.insert(route.end(), found.begin() + 1, found.end());
    }
    return builtAlong(land, route, surfaceAt(points.front()), surfaceAt(points.back()), seaLevel);
}

}  // namespace

PlacedWorks::PlacedWorks(const Settings& settings, const HeightSource& land, Features features)
    : seed_(settings.seed),
      seaLevel_(settings.seaLevel),
      land_(&land),
      features_(std::move(features)),
      works_(features_->size()) {
    for (std::size_t i = 0; i < features_->size(); ++i) {
        const Feature& feature = (*features_)[i];
        if (feature.kind != FeatureKind::village && feature.kind != FeatureKind::road) continue;
        Box bounds = Box::around(middleOf(feature));
        for (const Vector point : lineOf(feature, /*step=*/50)) bounds = bounds.joined(Box::around(point));
        const double reach = feature.kind == FeatureKind::village
                                 ? Village::reach + 10
                                 : villageSnapDistance + 50 + (feature.route ? legCorridor : 0);
        entries_.push_back({i, bounds.grown(reach)});
    }
}

std::vector<std::size_t> PlacedWorks::near(FeatureKind kind, const Box& box) const {
    std::vector<std::size_t> found;
    for (const Entry& entry : entries_) {
        if ((*features_)[entry.feature].kind == kind && entry.bounds.overlaps(box)) found.push_back(entry.feature);
    }
    return found;
}

bool PlacedWorks::isNearPlacedVillage(Vector site) const {
    return !near(FeatureKind::village, Box::around(site, Village::reach + VillageSites::farthestShift)).empty();
}

const PlacedWorks::Work& PlacedWorks::villageOf(std::size_t feature) const {
    return works_[feature].get([&] { return settle((*features_)[feature]); });
}

const PlacedWorks::Work& PlacedWorks::workOf(std::size_t feature) const {
    RIDGELINE_ASSERT(feature < works_.size());
    if ((*features_)[feature].kind == FeatureKind::village) return villageOf(feature);
    return works_[feature].get([&] { return build((*features_)[feature]); });
}

PlacedWorks::Work PlacedWorks::settle(const Feature& village) const {
    const Vector centre = middleOf(village);
    const PerChannel<float> at = samplePoint(*land_, centre.x, centre.z);
    if (at[Channel::water] > at[Channel::height])
        return {.problem = "its middle, at " + placeText(centre) + ", is under water"};
    const Cell cell = cellAt(centre, 100);
    const std::uint64_t hash = hashOf(hashOf(seed_, "placed villages"), cell.i, cell.j);
    Place place{PlaceKind::village, {}, centre.x, centre.z, at[Channel::height]};
    place.name = village.name.empty() ? nameFor(PlaceKind::village, *land_, {seed_}, centre, hash) : village.name;
    Work work;
    work.village = Settlement{place, regionOf(*land_, centre), hash, static_cast<float>(radiusOf(village))};
    return work;
}

Place PlacedWorks::endAt(const RoadNode& end) const {
    for (const std::size_t feature : near(FeatureKind::village, Box::around(end.place))) {
        const std::optional<Settlement>& village = villageOf(feature).village;
        if (village && (village->centre() - end.place).length() < villageSnapDistance) return village->place;
    }
    return {PlaceKind::village, "", end.place.x, end.place.z, end.height};
}

PlacedWorks::Work PlacedWorks::build(const Feature& road) const {
    Feature snapped = road;  // Its ends are moved onto the greens of any placed villages beside them.
    // A road that finds its own way is not stopped by a stream that happens to run through one of its points.
    for (FeaturePoint& point : snapped.points) point = road.route ? ashore(*land_, point) : point;
    std::vector<float> heights;
    for (FeaturePoint* point : {&snapped.points.front(), &snapped.points.back()}) {
        const Place end = endAt({{point->x, point->z}});
        *point = {end.x, end.z};
        const PerChannel<float> at = samplePoint(*land_, end.x, end.z);
        if (at[Channel::water] > at[Channel::height])
            return {.problem = "its end at " + placeText({end.x, end.z}) + " is under water"};
        heights.push_back(at[Channel::height]);
    }
    std::vector<RouteCorner> route;
    for (const Vector point : lineOf(snapped, /*step=*/10)) route.push_back({point});
    constexpr std::size_t fewestCorners = 7;
    if (route.size() < fewestCorners)
        return {.problem = "it is too short, once its ends are led onto the village green at " +
                           placeText(route.front().place)};
    BuiltRoad built = road.route ? BuiltRoad{} : builtAlong(*land_, route, heights[0], heights[1], seaLevel_);
    // A steeper route has fewer hairpins, and may be built where a gentler one could not.
    for (std::size_t grade = 0;
         road.route && !built.road && built.fault != BuiltRoad::Fault::noRoute && grade < placedGrades.size(); ++grade)
        built = builtByOwnWay(*land_, snapped.points, grade, seaLevel_);
    if (built.road) return {.road = std::move(built.road)};
    return {.problem = wordsFor(built) +
                       (road.route ? "; move or add points" : "; lead it another way, or give it route = true")};
}

}  // namespace ridgeline::terrain
