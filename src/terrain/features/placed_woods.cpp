#include "terrain/features/placed_woods.hpp"

#include "core/smoothstep.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

// The noise has a wavelength of 1, so that `scaledNoise` can stretch it to each patch's radius.
PlacedWoods::PlacedWoods(const Settings& settings, const std::vector<Feature>& features)
    : edges_(slowNoise(settings, /*purpose=*/"placed woods", /*wavelength=*/1, /*octaves=*/4)) {
    for (const Feature& feature : features) {
        const bool wooded = feature.kind == FeatureKind::forest;
        if (wooded || feature.kind == FeatureKind::clearing || feature.kind == FeatureKind::flat)
            patches_.push_back({middleOf(feature), static_cast<float>(radiusOf(feature)), wooded});
    }
}

void PlacedWoods::cover(const Points& points, Samples& out) const {
    for (const Patch& patch : patches_) {
        if (!Box::around(patch.middle, 1.5 * double{patch.radius}).overlaps(points.bounds)) continue;
        const Block<float> edges = scaledNoise(edges_, points, double{patch.radius});
        for (std::size_t i = 0; i < points.count; ++i) {
            const float radii =
                static_cast<float>((Vector{points.x[i], points.z[i]} - patch.middle).length()) / patch.radius;
            // Noise puts the edge between 0.9 and 1.3 radii out, and the patch fades over 0.15 radii beyond that.
            const float edge = std::clamp(1.05f + 0.5f * edges[i], 0.9f, 1.3f);
            const float weight = smoothstep(edge + 0.15f, edge, radii);
            float& forest = out[Channel::forest][i];
            forest += ((patch.wooded ? 1.0f : 0.0f) - forest) * weight;
        }
    }
}

bool PlacedWoods::isClearing(Vector place) const {
    for (std::size_t i = patches_.size(); i-- > 0;) {
        const Vector away = place - patches_[i].middle;
        if (away.dot(away) < double{patches_[i].radius * patches_[i].radius}) return !patches_[i].wooded;
    }
    return false;
}

}  // namespace ridgeline::terrain
