#include "terrain/features/feature_layer.hpp"

#include "core/disjoint_sets.hpp"
#include "terrain/features/feature_problems.hpp"
#include "terrain/features/painted_ranges.hpp"

namespace ridgeline::terrain {
namespace {

/// Metres. Samples farther apart than this show the features' shapes without their rivers, which are slow to route.
constexpr double coarsestRivers = 100;

constexpr std::array reshapedChannels{Channel::height, Channel::water, Channel::flowX, Channel::flowZ,
                                      Channel::stream, Channel::damp,  Channel::shore};

}  // namespace

FeatureLayer::Group::Group(const FeatureContext& context, std::vector<Footprint> footprints,
                           std::vector<std::size_t> indexInRecipe)
    : land(context, std::move(footprints)), features(std::move(indexInRecipe)), reach(land.footprints().front().reach) {
    for (const Footprint& footprint : land.footprints()) reach = reach.joined(footprint.reach);
}

FeatureLayer::FeatureLayer(const Settings& settings, const Edits& edits, const HeightSource& ground,
                           const RiverNetwork* rivers, const FeatureForms& forms)
    : settings_(settings), context_{&settings_, &ground, rivers, &forms} {
    const std::vector<Feature>& features = *edits.features;
    std::vector<Footprint> footprints;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < features.size(); ++i) {
        if (!rulesOf(features[i].kind).shapesGround) continue;
        footprints.emplace_back(features[i]);
        indices.push_back(i);
    }
    for (Footprint& painted : paintedRanges(edits.dabs)) {
        footprints.push_back(std::move(painted));
        indices.push_back(features.size());
    }
    const std::vector<std::size_t> groups = connectedGroups(footprints.size(), [&](std::size_t a, std::size_t b) {
        return footprints[a].reach.overlaps(footprints[b].reach);
    });
    for (std::size_t first = 0; first < groups.size(); ++first) {
        std::vector<Footprint> members;
        std::vector<std::size_t> indexInRecipe;
        for (std::size_t i = first; groups[first] == first && i < groups.size(); ++i) {
            if (groups[i] != first) continue;
            members.push_back(std::move(footprints[i]));
            indexInRecipe.push_back(indices[i]);
        }
        if (!members.empty()) groups_.emplace_back(context_, std::move(members), std::move(indexInRecipe));
    }
}

void FeatureLayer::reshape(const Group& group, const Points& points, const Detail& detail, Samples& out) {
    // `near.beyond` is each point's metres outside the nearest footprint. From `detourWidth` on, nothing changes.
    Landforms::Nearness near = group.land.nearnessOf(points);
    if (std::ranges::min(near.beyond) >= detourWidth) return;
    std::array<Block<float>, reshapedChannels.size()> before;
    for (std::size_t k = 0; k < before.size(); ++k) before[k] = out[reshapedChannels[k]];

    const GroupDrainage* drainage = detail.spacing <= coarsestRivers ? &group.drainage() : nullptr;
    // Mountains, bays and slopes come first, then the rivers' valleys, then flats and lakes, and last the rivers' beds.
    group.land.shapeSlopes(points, detail, near, out);
    if (drainage != nullptr) drainage->rivers.cutValleys(points, out);
    group.land.shapeLevels(points, detail, near, out);
    if (drainage != nullptr) {
        fillPonds(drainage->ponds, group.land.context().settings->seaLevel, points, out);
        drainage->rivers.cutBeds(points, detail, out);
    }

    // Restore every point beyond the group's reach, since a river that was routed on a coarse map may stray there.
    for (std::size_t i = 0; i < points.count; ++i) {
        for (std::size_t k = 0; near.beyond[i] >= detourWidth && k < before.size(); ++k)
            out[reshapedChannels[k]][i] = before[k][i];
    }
}

void FeatureLayer::sample(const Points& points, const Detail& detail, Samples& out) const {
    context_.ground->sample(points, detail, out);
    for (const Group& group : groups_) {
        if (group.reach.overlaps(points.bounds)) reshape(group, points, detail, out);
    }
}

bool FeatureLayer::replacesWaterAt(Vector place) const {
    return std::ranges::any_of(groups_, [&](const Group& group) {
        return group.reach.holds(place) && group.land.nearnessOf(pointsAt(place)).beyond[0] < fadeWidth;
    });
}

std::vector<Reach> FeatureLayer::reachesIn(const Box& box) const {
    const RiverNetwork* own = context_.rivers;
    std::vector<Reach> reaches = own != nullptr ? own->reachesIn(box) : std::vector<Reach>{};
    std::erase_if(reaches, [&](const Reach& reach) {
        return replacesWaterAt(reach.start) ||
               replacesWaterAt(reach.start + Vector{double{reach.dx}, double{reach.dz}});
    });
    for (const Group& group : groups_) {
        if (group.reach.overlaps(box)) group.drainage().rivers.reachesIn(box, reaches);
    }
    return reaches;
}

std::vector<Vector> FeatureLayer::lakeCentresIn(const Box& box) const {
    const RiverNetwork* own = context_.rivers;
    std::vector<Vector> centres = own != nullptr ? own->lakeCentresIn(box) : std::vector<Vector>{};
    std::erase_if(centres, [&](Vector place) { return replacesWaterAt(place); });
    for (const Group& group : groups_) {
        for (const Footprint& footprint : group.land.footprints()) {
            if (footprint.feature.kind == FeatureKind::lake && box.holds(footprint.middle()))
                centres.push_back(footprint.middle());
        }
    }
    return centres;
}

std::vector<Vector> FeatureLayer::riverMidpointsIn(const Box& box, float seaLevel) const {
    const RiverNetwork* own = context_.rivers;
    std::vector<Vector> midpoints = own != nullptr ? own->riverMidpointsIn(box, seaLevel) : std::vector<Vector>{};
    std::erase_if(midpoints, [&](Vector place) { return replacesWaterAt(place); });
    for (const Group& group : groups_) {
        if (group.reach.overlaps(box)) group.drainage().rivers.midpointsIn(box, midpoints);
    }
    return midpoints;
}

std::pair<const FeatureLayer::Group*, std::size_t> FeatureLayer::find(std::size_t feature) const {
    for (const Group& group : groups_) {
        const auto found = std::ranges::find(group.features, feature);
        if (found != group.features.end()) return {&group, static_cast<std::size_t>(found - group.features.begin())};
    }
    return {nullptr, 0};
}

std::string FeatureLayer::problemOf(std::size_t feature) const {
    const auto [group, index] = find(feature);
    if (group == nullptr) return {};
    if (group->land.footprints()[index].feature.kind != FeatureKind::river) return whyHidden(group->land, index);
    for (const auto& [river, cause] : group->drainage().problems) {
        if (river == index) return cause;
    }
    return {};
}

std::optional<Vector> FeatureLayer::anchorOf(std::size_t feature) const {
    const auto [group, index] = find(feature);
    if (group == nullptr) return std::nullopt;
    if (group->land.footprints()[index].feature.kind == FeatureKind::river) {
        for (const auto& [river, midpoint] : group->drainage().midpoints) {
            if (river == index) return midpoint;
        }
    }
    return group->land.anchorOf(index);
}

}  // namespace ridgeline::terrain
