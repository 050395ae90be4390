#include "terrain/features/landforms.hpp"

#include "core/assert.hpp"
#include "core/smoothstep.hpp"
#include "terrain/drain/grid_lakes.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float bayDepth = 16;   ///< Metres.
constexpr float flatMargin = 8;  ///< Metres beyond its radius in which a flat is still exactly level.
constexpr float lakeRim = 24;    ///< Metres outside a lake's shore over which its basin blends into the ground.

bool isMountain(FeatureKind kind) { return kind == FeatureKind::peak || kind == FeatureKind::ridge; }

/// A disc of 21 points over a feature, for estimating the height of its ground.
Points probePoints(const Footprint& footprint) {
    Points points;
    const double step = double{footprint.radius} / 2;
    for (int j = -2; j <= 2; ++j) {
        for (int i = -2; i <= 2; ++i) {
            if (i * i + j * j <= 5) points.add(footprint.middle().x + i * step, footprint.middle().z + j * step);
        }
    }
    points.seal();
    return points;
}

/// The level of detail for `probePoints`. It is coarse, since only their mean is wanted.
Detail probeDetail(const Footprint& footprint) { return {std::max(16.0, double{footprint.radius} / 8)}; }

/// The mean over the points of the ground or the water's surface, whichever is higher.
float meanSurface(const Points& points, const Samples& samples) {
    float sum = 0;
    for (std::size_t i = 0; i < points.count; ++i)
        sum += std::max(samples[Channel::height][i], samples[Channel::water][i]);
    return sum / static_cast<float>(points.count);
}

}  // namespace

Block<float> scaledNoise(const noise::Octaves& unit, const Points& points, double metres) {
    Points scaled;
    for (std::size_t i = 0; i < points.count; ++i) scaled.add(points.x[i] / metres, points.z[i] / metres);
    scaled.seal();
    Block<float> values;
    fill(unit, scaled, {}, values);
    return values;
}

// The noise has a wavelength of 1, so that `scaledNoise` can stretch it to each feature's size.
Landforms::Landforms(const FeatureContext& context, std::vector<Footprint> footprints)
    : context_(&context),
      seaLevel_(context.settings->seaLevel),
      footprints_(std::move(footprints)),
      heights_(footprints_.size()),
      outlines_(slowNoise(*context.settings, /*purpose=*/"placed outlines", /*wavelength=*/1, /*octaves=*/4)) {}

float Landforms::topOf(std::size_t feature) const {
    const Footprint& footprint = footprints_[feature];
    if (footprint.feature.height) return static_cast<float>(*footprint.feature.height);
    return heights_[feature].get([&] {
        const Points points = probePoints(footprint);
        Samples samples;
        context_->ground->sample(points, probeDetail(footprint), samples);
        return meanSurface(points, samples) + 0.5f * footprint.radius;
    });
}

float Landforms::levelOf(std::size_t feature) const {
    const Footprint& footprint = footprints_[feature];
    if (footprint.feature.height) return static_cast<float>(*footprint.feature.height);
    return heights_[feature].get([&] {
        const Points points = probePoints(footprint);
        Samples samples;
        context_->ground->sample(points, probeDetail(footprint), samples);
        Nearness near = nearnessOf(points);
        raiseMountains(points, probeDetail(footprint), near, samples);
        const float mean = meanSurface(points, samples) - (footprint.feature.kind == FeatureKind::lake ? 3.0f : 0.0f);
        return std::max(std::floor(mean + 0.5f), seaLevel_ + 4);
    });
}

float Landforms::heightOf(std::size_t feature) const {
    RIDGELINE_ASSERT(feature < footprints_.size());
    return isMountain(footprints_[feature].feature.kind) ? topOf(feature) : levelOf(feature);
}

Landforms::Nearness Landforms::nearnessOf(const Points& points) const {
    Nearness near;
    near.beyond.fill(detourWidth);
    near.raised.fill(0);
    Block<float> distances;
    for (std::size_t feature = 0; feature < footprints_.size(); ++feature) {
        const Footprint& footprint = footprints_[feature];
        if (!footprint.reach.overlaps(points.bounds)) continue;
        footprint.measure(points, distances);
        bool within = false;
        for (std::size_t i = 0; i < points.count; ++i) {
            if (distances[i] < footprint.width + detourWidth)
                near.beyond[i] = std::min(near.beyond[i], distances[i] - footprint.width);
            within = within || distances[i] < footprint.width;
        }
        if (!within) continue;
        near.features.push_back(feature);
        near.distances.push_back(distances);
    }
    return near;
}

void Landforms::removeFreshWater(std::size_t count, const Nearness& near, Samples& out) const {
    for (std::size_t i = 0; i < count; ++i) {
        if (near.beyond[i] >= fadeWidth) continue;
        // Toward the footprint, the bed first rises out of the water, and then the water's surface sinks to sea level.
        // That way no edge of the water hangs in the air.
        float& water = out[Channel::water][i];
        float& height = out[Channel::height][i];
        const float filled = smoothstep(fadeWidth, 15, near.beyond[i]);
        if (water > seaLevel_) height += std::max(water + std::min(water - seaLevel_, 0.6f) - height, 0.0f) * filled;
        const float kept = smoothstep(0, 15, near.beyond[i]);
        if (kept < 1) water = seaLevel_ + (water - seaLevel_) * kept;
        for (const Channel channel : {Channel::flowX, Channel::flowZ, Channel::stream, Channel::damp, Channel::shore})
            out[channel][i] *= kept;
    }
}

/// Raises the ground toward one peak's or ridge's summit, in proportion to its eroded form. `raised` keeps the greatest
/// such proportion at each point.
void Landforms::raiseMountain(std::size_t feature, const Points& points, const Detail& detail,
                              const Block<float>& distances, Block<float>& raised, Samples& out) const {
    const Footprint& footprint = footprints_[feature];
    const float top = topOf(feature);
    // Ground that would stand above the new top is lowered, to become the mountain's foot.
    const float highestFoot = std::min(top, std::max(top - 0.2f * footprint.radius, 0.4f * seaLevel_ + 0.6f * top));
    Samples form;
    context_->forms->sample(footprint, points, detail, form);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (distances[i] >= footprint.width) continue;
        float& height = out[Channel::height][i];
        // A mountain that was placed earlier is not lowered.
        const float lowered =
            footprint.windowAt(distances[i], 0.7f * footprint.radius) * smoothstep(0.3f, 0, raised[i]);
        const float foot = height - std::max(height - highestFoot, 0.0f) * lowered;
        const float share = form[Channel::height][i] * footprint.windowAt(distances[i], 1.1f * footprint.radius);
        height = foot + std::max(top - foot, 0.0f) * share;
        raised[i] = std::max(raised[i], share);
        if (!detail.cover) continue;
        const float own = smoothstep(0, 0.2f, share);
        for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit, Channel::glacier})
            out[channel][i] += (form[channel][i] - out[channel][i]) * own;
    }
}

void Landforms::raiseMountains(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        if (isMountain(footprints_[near.features[k]].feature.kind))
            raiseMountain(near.features[k], points, detail, near.distances[k], near.raised, out);
    }
}

Block<float> Landforms::insideOf(const Footprint& footprint, const Points& points,
                                 const Block<float>& distances) const {
    Block<float> inside = scaledNoise(outlines_, points, 1.9 * double{footprint.radius});
    const bool irregular = footprint.feature.kind == FeatureKind::lake || footprint.feature.kind == FeatureKind::bay;
    for (std::size_t i = 0; i < points.count; ++i) {
        // A shore may wander either way, but level ground is never smaller than its radius.
        const float stretch = irregular ? std::clamp(1 + 0.6f * inside[i], 0.7f, 1.3f) : 1.1f + 0.1f * inside[i];
        inside[i] = footprint.radius * stretch - distances[i];
    }
    return inside;
}

/// Blends the ground toward a bay's floor, or toward the level of a lake, village or flat. The blend is complete within
/// the feature's outline, and fades to nothing at the footprint's edge.
void Landforms::slopeToward(std::size_t feature, const Points& points, const Block<float>& distances,
                            Samples& out) const {
    const Footprint& footprint = footprints_[feature];
    const FeatureKind kind = footprint.feature.kind;
    const float level = kind == FeatureKind::bay ? seaLevel_ : levelOf(feature);
    const Block<float> insides = insideOf(footprint, points, distances);
    for (std::size_t i = 0; i < points.count; ++i) {
        if (distances[i] >= footprint.width) continue;
        const float inside = insides[i];
        // `outward` runs from 0 at the outline to 1 at the footprint's edge.
        const float outward = std::max(-inside, 0.0f) / (std::max(-inside, 0.0f) + footprint.width - distances[i]);
        const float weight = (1 - outward) * (1 - outward) * (1 + outward);
        float& height = out[Channel::height][i];
        if (kind == FeatureKind::bay) {
            // The floor falls 6 cm a metre at the shore, and flattens out toward `bayDepth`.
            const float floor = level - inside * 0.06f / (1 + std::abs(inside) * 0.06f / bayDepth);
            height -= std::max(height - floor, 0.0f) * weight;
        } else if (kind == FeatureKind::village) {
            // A village keeps a little of the ground's own shape, and at most 4 m of it.
            const float off = height - level;
            height += (level + off / (5 + 0.25f * std::abs(off)) - height) * weight;
        } else {
            // The ground about a lake is brought to 1.5 m above its water. Its basin is dug later.
            height += (level + (kind == FeatureKind::lake ? 1.5f : 0) - height) * weight;
        }
    }
}

void Landforms::shapeSlopes(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    removeFreshWater(points.count, near, out);
    raiseMountains(points, detail, near, out);
    for (const FeatureKind kind : {FeatureKind::bay, FeatureKind::lake, FeatureKind::village, FeatureKind::flat}) {
        for (std::size_t k = 0; k < near.features.size(); ++k) {
            if (footprints_[near.features[k]].feature.kind == kind)
                slopeToward(near.features[k], points, near.distances[k], out);
        }
    }
}

void Landforms::shapeLevels(const Points& points, const Nearness& near, Samples& out) const {
    levelFlats(points, near, out);
    fillPlacedLakes(points, near, out);
}

/// Makes each flat exactly level out to `flatMargin` beyond its radius, and blends it into the land over 40 m more.
void Landforms::levelFlats(const Points& points, const Nearness& near, Samples& out) const {
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        const Footprint& footprint = footprints_[near.features[k]];
        if (footprint.feature.kind != FeatureKind::flat) continue;
        const float level = levelOf(near.features[k]);
        for (std::size_t i = 0; i < points.count; ++i) {
            const float wild = smoothstep(flatMargin, flatMargin + 40, near.distances[k][i] - footprint.radius);
            if (wild < 1) out[Channel::height][i] = level + (out[Channel::height][i] - level) * wild;
        }
    }
}

void Landforms::fillPlacedLakes(const Points& points, const Nearness& near, Samples& out) const {
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        const Footprint& footprint = footprints_[near.features[k]];
        if (footprint.feature.kind != FeatureKind::lake) continue;
        const float level = levelOf(near.features[k]);
        if (level <= seaLevel_) continue;
        const Block<float> inside = insideOf(footprint, points, near.distances[k]);
        for (std::size_t i = 0; i < points.count; ++i) {
            // Lakes of one level join. Where two of different levels overlap, the later one wins.
            float& water = out[Channel::water][i];
            if (inside[i] <= 0 && water == level && out[Channel::height][i] < level) continue;
            if (inside[i] > -lakeRim) water = seaLevel_;
            // This shapes point `i` as part of the basin or its rim, and fills it with water up to `level`.
            fillBasin(inside[i], level, lakeRim, i, out);
        }
    }
}

void Landforms::sample(const Points& points, const Detail& detail, Samples& out) const {
    context_->ground->sample(points, detail, out);
    Nearness near = nearnessOf(points);
    shapeSlopes(points, detail, near, out);
    shapeLevels(points, near, out);
}

}  // namespace ridgeline::terrain
