#include "terrain/features/landforms.hpp"

#include "core/assert.hpp"
#include "core/smoothstep.hpp"
#include "terrain/features/form_sketch.hpp"

namespace ridgeline::terrain {
namespace {

/// Whether a peak or a ridge lies wholly within a lake that is larger than itself. A lake on a larger mountain is a
/// tarn.
bool standsIn(const Footprint& mountain, const Footprint& lake) {
    if (!mountain.reach.overlaps(lake.reach)) return false;
    const float lakeSize = lake.radius - std::min(lake.distanceTo(lake.middle()), lake.radius);
    return mountain.radius < lakeSize &&
           std::ranges::all_of(mountain.line, [&](Vector place) { return lake.distanceTo(place) < lake.radius; });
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
      fittings_(footprints_.size()),
      outlines_(slowNoise(*context.settings, /*purpose=*/"placed outlines", /*wavelength=*/1, /*octaves=*/4)),
      buttresses_(slowNoise(*context.settings, /*purpose=*/"buttresses", /*wavelength=*/1, /*octaves=*/2)) {
    for (std::size_t feature = 0; feature < footprints_.size(); ++feature) {
        const Footprint& footprint = footprints_[feature];
        fittings_[feature].formKey = formKeyOf(footprint);
        for (std::size_t lake = 0; isPeakOrRidge(footprint.feature.kind) && lake < footprints_.size(); ++lake) {
            if (footprints_[lake].feature.kind == FeatureKind::lake && standsIn(footprint, footprints_[lake]))
                fittings_[feature].lake = lake;
        }
    }
}

Points Landforms::probePoints(std::size_t feature) const {
    constexpr std::size_t count = 21;
    const Footprint& footprint = footprints_[feature];
    const Vector middle = footprint.middle();
    Points points;
    if (footprint.line.size() > 1 && !isPeakOrRidge(footprint.feature.kind)) {
        // They are spread along a line, or round an outline and a little inside it.
        for (std::size_t i = 0; i < count; ++i) {
            const Vector place = footprint.line[i * (footprint.line.size() - 1) / (count - 1)];
            const Vector inward =
                footprint.coversArea() ? (middle - place).unit() * (double{footprint.radius} / 2) : Vector{};
            points.add(place.x + inward.x, place.z + inward.z);
        }
    } else {
        // A disc about the middle.
        const double step = double{footprint.radius} / 2;
        for (int j = -2; j <= 2; ++j) {
            for (int i = -2; i <= 2; ++i) {
                if (i * i + j * j <= 5) points.add(middle.x + i * step, middle.z + j * step);
            }
        }
    }
    points.seal();
    return points;
}

float Landforms::meanSurfaceOf(std::size_t feature, const Reshaping& reshape) const {
    const Points points = probePoints(feature);
    // The detail is coarse, since only the mean is wanted.
    const Detail detail{std::max(16.0, double{footprints_[feature].radius} / 8)};
    Samples samples;
    context_->ground->sample(points, detail, samples);
    if (reshape) reshape(points, detail, samples);
    float sum = 0;
    for (std::size_t i = 0; i < points.count; ++i)
        sum += std::max(samples[Channel::height][i], samples[Channel::water][i]);
    return sum / static_cast<float>(points.count);
}

float Landforms::heightOf(std::size_t feature) const {
    RIDGELINE_ASSERT(feature < footprints_.size());
    return isPeakOrRidge(footprints_[feature].feature.kind) ? topOf(feature) : levelOf(feature);
}

Vector Landforms::anchorOf(std::size_t feature) const {
    const Footprint& footprint = footprints_[feature];
    if (footprint.feature.kind != FeatureKind::range) return footprint.middle();
    return context_->forms->ranges.formOf(footprint, fittings_[feature].formKey)->summit();
}

Landforms::Nearness Landforms::nearnessOf(const Points& points) const {
    Nearness near;
    near.beyond.fill(detourWidth);
    near.raised.fill(0);
    Block<float> distances;
    for (std::size_t feature = 0; feature < footprints_.size(); ++feature) {
        const Footprint& footprint = footprints_[feature];
        if (!footprint.reach.overlaps(points.bounds)) continue;
        if (footprint.feature.kind == FeatureKind::range) {
            context_->forms->ranges.riversThrough(footprint, fittings_[feature].formKey)
                ->measure(footprint, points, distances);
        } else {
            footprint.measure(points, distances);
        }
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
    near.catchments.resize(near.features.size());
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

void Landforms::shapeSlopes(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    removeFreshWater(points.count, near, out);
    raiseMountains(points, detail, near, out);
    cutValleys(points, detail, near, out);
    for (const FeatureKind kind : {FeatureKind::bay, FeatureKind::lake, FeatureKind::village, FeatureKind::flat}) {
        for (std::size_t k = 0; k < near.features.size(); ++k) {
            if (footprints_[near.features[k]].feature.kind == kind)
                slopeToward(near.features[k], points, near.distances[k], out);
        }
    }
}

void Landforms::shapeLevels(const Points& points, const Detail& detail, Nearness& near, Samples& out) const {
    levelFlats(points, near, out);
    fillPlacedLakes(points, near, out);
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        if (fittings_[near.features[k]].lake) raiseMountain(k, points, detail, near, out);
    }
}

void Landforms::sample(const Points& points, const Detail& detail, Samples& out) const {
    sampleWithout(/*isLeftOut=*/{}, points, detail, out);
}

void Landforms::sampleWithout(const std::vector<bool>& isLeftOut, const Points& points, const Detail& detail,
                              Samples& out) const {
    context_->ground->sample(points, detail, out);
    Nearness near = nearnessOf(points);
    for (std::size_t k = near.features.size(); !isLeftOut.empty() && k-- > 0;) {
        if (!isLeftOut[near.features[k]]) continue;
        near.features.erase(near.features.begin() + static_cast<std::ptrdiff_t>(k));
        near.distances.erase(near.distances.begin() + static_cast<std::ptrdiff_t>(k));
    }
    shapeSlopes(points, detail, near, out);
    shapeLevels(points, detail, near, out);
}

}  // namespace ridgeline::terrain
