#include "terrain/places/named_waters.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

/// The water's surface at `place`, if there is water there more than half a metre above the sea.
std::optional<SurfacePoint> freshWaterAt(const HeightSource& land, Vector place, float seaLevel) {
    const PerChannel<float> at = samplePoint(land, place.x, place.z);
    const float level = at[Channel::water];
    return level > at[Channel::height] && level > seaLevel + 0.5f ? std::optional{SurfacePoint{place, level}}
                                                                  : std::nullopt;
}

/// The water's surface at each of `places` that has fresh water. The others are dropped.
std::vector<SurfacePoint> withFreshWater(const HeightSource& land, const std::vector<Vector>& places, float seaLevel) {
    std::vector<SurfacePoint> found;
    for (const Vector place : places) {
        if (const std::optional<SurfacePoint> water = freshWaterAt(land, place, seaLevel)) found.push_back(*water);
    }
    return found;
}

}  // namespace

std::vector<SurfacePoint> findLakes(const HeightSource& land, const RiverNetwork& rivers, const Box& box,
                                    float seaLevel) {
    return withFreshWater(land, rivers.lakeCentresIn(box), seaLevel);
}

std::vector<SurfacePoint> findRivers(const HeightSource& land, const RiverNetwork& rivers, const Box& box,
                                     float seaLevel) {
    return withFreshWater(land, rivers.riverMidpointsIn(box, seaLevel), seaLevel);
}

std::optional<SurfacePoint> findWaterfall(const HeightSource& land, const RiverNetwork& rivers, const Box& box,
                                          float seaLevel) {
    constexpr float minFall = 9;      // Metres.
    constexpr float minSlope = 0.7f;  // Rise over run.
    std::optional<Vector> best;
    float greatest = minFall;
    for (const Reach& reach : rivers.reachesIn(box)) {
        const Vector middle = reach.start + Vector{double{reach.dx}, double{reach.dz}} * 0.5;
        // `inverseSquareLength` is 1 over the reach's length squared, so this is its fall over its length.
        const bool steep = reach.fall * std::sqrt(reach.inverseSquareLength) > minSlope;
        // The margin keeps a fall on a district's edge from being named twice.
        if (!steep || reach.fall <= greatest || reach.halfWidth < 1.5f || !box.grown(-100).holds(middle)) continue;
        greatest = reach.fall;
        best = middle;
    }
    return best ? freshWaterAt(land, *best, seaLevel) : std::nullopt;
}

}  // namespace ridgeline::terrain
