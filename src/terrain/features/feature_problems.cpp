#include "terrain/features/feature_problems.hpp"

#include "core/checks.hpp"

namespace ridgeline::terrain {
namespace {

/// Whether `over` is applied after `under`, and leaves nothing of it where it lies.
bool replaces(const Landforms& land, std::size_t over, std::size_t under) {
    const FeatureKind kind = land.footprints()[over].feature.kind;
    const FeatureKind hidden = land.footprints()[under].feature.kind;
    if (kind == FeatureKind::flat) return hidden != FeatureKind::village && (hidden != kind || over > under);
    if (kind != FeatureKind::lake || land.heightOf(over) <= land.context().settings->seaLevel) return false;
    if (hidden == FeatureKind::lake) return over > under && land.heightOf(over) != land.heightOf(under);
    return hidden != FeatureKind::flat && hidden != FeatureKind::village && land.lakeAround(under) != over;
}

/// Whether every probe of `under` lies within the radius of `over`.
bool liesWithin(const Landforms& land, std::size_t under, const Footprint& over) {
    const Footprint& footprint = land.footprints()[under];
    const auto isWithin = [&](Vector place, float margin) {
        return over.distanceTo(place) + margin <= over.radius * 1.02f;
    };
    return std::ranges::all_of(
        footprint.line, [&](Vector place) { return isWithin(place, footprint.coversArea() ? 0 : footprint.radius); });
}

}  // namespace

std::string whyHidden(const Landforms& land, std::size_t feature) {
    const Footprint& footprint = land.footprints()[feature];
    const float seaLevel = land.context().settings->seaLevel;
    if (footprint.feature.kind == FeatureKind::lake && land.heightOf(feature) <= seaLevel)
        return "its surface at " + placeText(footprint.middle()) + " is not above the sea, which is at " +
               toText(double{seaLevel}) + " m";
    if (const std::optional<std::size_t> lake = land.lakeAround(feature);
        lake && land.heightOf(feature) <= land.heightOf(*lake)) {
        return "its top is under the lake at " + placeText(land.footprints()[*lake].middle()) +
               ", whose surface is at " + metresText(land.heightOf(*lake));
    }
    for (std::size_t other = 0; other < land.footprints().size(); ++other) {
        const Footprint& over = land.footprints()[other];
        if (other == feature || !over.reach.overlaps(footprint.reach) || !replaces(land, other, feature) ||
            !liesWithin(land, feature, over))
            continue;
        return "all of it lies within the " + std::string{nameOf(over.feature.kind)} + " at " +
               placeText(over.middle()) + ", which takes its place; move one of them";
    }
    if (footprint.feature.kind != FeatureKind::lake) return {};
    // The dams of the features beside a lake may leave no room for its water.
    Points points = land.probePoints(feature);
    points.add(footprint.middle().x, footprint.middle().z);
    points.seal();
    Samples samples;
    land.sample(points, {.coarseErosion = true}, samples);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (samples[Channel::water][i] == land.heightOf(feature)) return {};
    }
    return "a flat or a later lake at another level leaves no room for its water at " + placeText(footprint.middle()) +
           "; move them apart, or give them one height";
}

std::string whyNoTrees(const HeightSource& ground, const Feature& feature) {
    Points points;
    const double step = radiusOf(feature) / 4;
    for (int j = -4; j <= 4; ++j) {
        for (int i = -4; i <= 4; ++i) points.add(middleOf(feature).x + i * step, middleOf(feature).z + j * step);
    }
    points.seal();
    Samples samples;
    ground.sample(points, {.spacing = step, .coarseErosion = true}, samples);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (samples[Channel::water][i] <= samples[Channel::height][i]) return {};
    }
    return "all the ground about " + placeText(middleOf(feature)) + " is under water";
}

}  // namespace ridgeline::terrain
