// The steps of Landforms that give the ground eroded relief: ranges, peaks, ridges and valleys.
#include "core/smoothstep.hpp"
#include "terrain/features/horn_form.hpp"
#include "terrain/features/horn_plan.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {
namespace {

/// Moves one point's erosion channels toward those of a form, by `share`.
void blendErosion(const Samples& form, std::size_t i, float share, Samples& out) {
    for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit, Channel::glacier})
        out[channel][i] += (form[channel][i] - out[channel][i]) * share;
}

}  // namespace

float Landforms::topOf(std::size_t feature) const {
    const Footprint& footprint = footprints_[feature];
    if (footprint.feature.height) return static_cast<float>(*footprint.feature.height);
    return fittings_[feature].height.get([&] {
        const std::optional<std::size_t> lake = fittings_[feature].lake;
        const float rise = (footprint.feature.kind == FeatureKind::horn ? hornRisePerRadius : 0.5f) * footprint.radius;
        return (lake ? levelOf(*lake) : meanSurfaceOf(feature)) + rise;
    });
}

/// Each range is solved on the natural ground alone. Where two overlap, the one that raises the ground more wins.
void Landforms::raiseRanges(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    constexpr float edgeBlend = 110;  // Metres inside the footprint at which a range has its full effect.
    const Block<float> natural = out[Channel::height];
    Block<float> covered{};  // The greatest weight of an earlier range.
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        const Footprint& footprint = footprints_[near.features[k]];
        if (footprint.feature.kind != FeatureKind::range) continue;
        const auto solved = context_->forms->ranges.formOf(footprint, fittings_[near.features[k]].formKey);
        Samples form;
        solved->sample(points, detail, form);
        const Block<float> freedom = solved->freedomAt(points);
        for (std::size_t i = 0; i < points.count; ++i) {
            // Near its edge the natural ground shows through, since the solved one has lost its finest detail.
            const float weight =
                footprint.windowAt(near.distances[k][i], footprint.width - edgeBlend) * smoothstep(2 * freedom[i]);
            if (weight == 0) continue;
            float& height = out[Channel::height][i];
            const float own = reshape::mix(natural[i], form[Channel::height][i], weight);
            const float shown = covered[i] > 0 ? reshape::mix(1, smoothstep(-20, 20, own - height), covered[i]) : 1;
            height = reshape::mix(height + own - natural[i], std::max(height, own), std::min(covered[i], weight));
            covered[i] = std::max(covered[i], weight);
            near.catchments[k][i] = weight;
            if (detail.cover) blendErosion(form, i, weight * shown, out);
        }
    }
}

void Landforms::raiseHorn(std::size_t k, const Points& points, const Detail& detail, Nearness& near,
                          Samples& out) const {
    const Footprint& footprint = footprints_[near.features[k]];
    const bool isIsland = fittings_[near.features[k]].lake.has_value();
    const Block<float> before = out[Channel::height];
    shapeHorn(footprint, topOf(near.features[k]), buttresses_, points, detail, near.distances[k], out[Channel::height]);
    for (std::size_t i = 0; i < points.count; ++i) {
        // An island must not cut away the bank of its lake.
        if (isIsland) out[Channel::height][i] = std::max(out[Channel::height][i], before[i]);
        const float share = smoothstep(1.5f * footprint.radius, footprint.radius, near.distances[k][i]);
        near.raised[i] = std::max(near.raised[i], share);
        // It is bare rock, on which no stream rises and nothing is left of the erosion below.
        for (Block<float>& catchment : near.catchments) catchment[i] *= 1 - share;
        if (!detail.cover) continue;
        for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit, Channel::glacier})
            out[channel][i] *= 1 - share;
    }
}

/// Raises the ground toward one peak's or ridge's summit, in proportion to its eroded form. `near.raised` keeps the
/// greatest such proportion at each point.
void Landforms::raiseMountain(std::size_t k, const Points& points, const Detail& detail, Nearness& near,
                              Samples& out) const {
    const Footprint& footprint = footprints_[near.features[k]];
    if (footprint.feature.kind == FeatureKind::horn) {
        raiseHorn(k, points, detail, near, out);
        return;
    }
    const Block<float>& distances = near.distances[k];
    const bool isIsland = fittings_[near.features[k]].lake.has_value();
    const float top = topOf(near.features[k]);
    // Ground that would stand above the new top is lowered, to become the mountain's foot.
    const float highestFoot = std::min(top, std::max(top - 0.2f * footprint.radius, 0.4f * seaLevel_ + 0.6f * top));
    Samples form;
    context_->forms->mountains.sample(footprint, points, detail, form);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (distances[i] >= footprint.width) continue;
        float& height = out[Channel::height][i];
        // A mountain that was placed earlier is not lowered, and nor is the shore round an island.
        const float lowered =
            isIsland ? 0
                     : footprint.windowAt(distances[i], 0.7f * footprint.radius) * smoothstep(0.3f, 0, near.raised[i]);
        const float foot = height - std::max(height - highestFoot, 0.0f) * lowered;
        const float share = form[Channel::height][i] * footprint.windowAt(distances[i], 1.1f * footprint.radius);
        height = foot + std::max(top - foot, 0.0f) * share;
        near.raised[i] = std::max(near.raised[i], share);
        near.catchments[k][i] = share;
        if (detail.cover) blendErosion(form, i, smoothstep(0, 0.2f, share), out);
        if (!isIsland || share == 0) continue;
        // Above the water, an island is ordinary ground.
        const float wetShare =
            reshape::mix(1, smoothstep(4, 1, height - out[Channel::water][i]), smoothstep(0, 0.1f, share));
        for (const Channel channel : {Channel::damp, Channel::shore}) out[channel][i] *= wetShare;
    }
}

void Landforms::raiseMountains(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    raiseRanges(points, detail, near, out);
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        if (isPeakOrRidge(footprints_[near.features[k]].feature.kind) && !fittings_[near.features[k]].lake)
            raiseMountain(k, points, detail, near, out);
    }
}

const std::vector<float>& Landforms::floorOf(std::size_t valley) const {
    return fittings_[valley].valleyFloor.get([&] {
        const Footprint& footprint = footprints_[valley];
        if (!footprint.feature.heights.empty()) return givenFloor(footprint);
        const Detail detail{.spacing = double{footprint.radius} / 8, .coarseErosion = true};
        std::vector<float> ground;
        for (const Vector place : footprint.line) {
            const Points points = pointsAt(place);
            Samples samples;
            context_->ground->sample(points, detail, samples);
            Nearness near = nearnessOf(points);
            raiseMountains(points, detail, near, samples);
            ground.push_back(samples[Channel::height][0]);
        }
        return floorUnder(footprint, std::move(ground), seaLevel_);
    });
}

/// Floors that were given heights are first built up wherever the ground is lower. Only then are all the valleys cut,
/// so that a hanging valley ends at the wall of the one below it, whichever comes first.
void Landforms::cutValleys(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    struct Cut {
        Block<float> floor;
        Block<float> shares;  ///< Of the ground's height above the floor, which is kept.
    };
    std::vector<Cut> cuts;
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        const std::size_t valley = near.features[k];
        const Footprint& footprint = footprints_[valley];
        if (footprint.feature.kind != FeatureKind::valley) continue;
        Samples form;
        context_->forms->valleys.sample(footprint, fittings_[valley].formKey, points, near.distances[k], detail, form);
        const Cut& cut =
            cuts.emplace_back(Cut{floorAbreast(footprint, floorOf(valley), points), form[Channel::height]});
        for (std::size_t i = 0; i < points.count; ++i) {
            if (near.distances[k][i] >= footprint.width) continue;
            float& height = out[Channel::height][i];
            near.catchments[k][i] = 1 - cut.shares[i];
            if (detail.cover)
                blendErosion(form, i,
                             smoothstep(0, 0.15f * footprint.radius, (height - cut.floor[i]) * (1 - cut.shares[i])),
                             out);
            if (footprint.feature.heights.empty()) continue;
            // Its sides are built up a little as well, or the floor would be the top of a bank.
            const float lowest = cut.floor[i] + 0.15f * footprint.radius * std::min(cut.shares[i], 0.5f);
            height +=
                std::max(lowest - height, 0.0f) * footprint.windowAt(near.distances[k][i], 0.6f * footprint.radius);
        }
    }
    for (const Cut& cut : cuts) {
        for (std::size_t i = 0; i < points.count; ++i) {
            float& height = out[Channel::height][i];
            if (cut.shares[i] < 1) height -= std::max(height - cut.floor[i], 0.0f) * (1 - cut.shares[i]);
        }
    }
}

}  // namespace ridgeline::terrain
