#include "terrain/settlements/placed_works.hpp"

#include "core/assert.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/earthworks.hpp"
#include "terrain/settlements/place_names.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double villageSnapDistance = 60;  ///< Metres from a green within which a road's end is led onto it.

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
        const double reach = feature.kind == FeatureKind::village ? Village::reach + 10 : villageSnapDistance + 50;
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
    if (at[Channel::water] > at[Channel::height]) return {.problem = "its middle is under water"};
    const Cell cell = cellAt(centre, 100);
    const std::uint64_t hash = hashOf(hashOf(seed_, "placed villages"), cell.i, cell.j);
    Place place{PlaceKind::village, {}, centre.x, centre.z, at[Channel::height]};
    place.name = nameFor(PlaceKind::village, *land_, {seed_}, centre, hash);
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
    std::vector<float> heights;
    for (FeaturePoint* point : {&snapped.points.front(), &snapped.points.back()}) {
        const Place end = endAt({{point->x, point->z}});
        *point = {end.x, end.z};
        const PerChannel<float> at = samplePoint(*land_, end.x, end.z);
        if (at[Channel::water] > at[Channel::height]) return {.problem = "one of its ends is under water"};
        heights.push_back(at[Channel::height]);
    }
    std::vector<RouteCorner> route;
    for (const Vector point : lineOf(snapped, /*step=*/10)) route.push_back({point});
    // It follows the line that was drawn, so it may be steeper than a road that finds its own way.
    for (const float steepest : {RoadSpline::steepest, 0.22f, 0.35f, 0.5f}) {
        // `buildRoad` smooths the line, sets its heights and adds bridges. A line of six points or fewer is refused.
        std::optional<RoadSpline> way =
            route.size() > 6 ? buildRoad(*land_, route, heights[0], heights[1], seaLevel_, steepest) : std::nullopt;
        if (way) return {.road = std::move(way)};
    }
    return {
        .problem =
            "it would be steeper than 1 in 2, need a bridge of more than 220 m, or cross itself; lead it another way"};
}

}  // namespace ridgeline::terrain
