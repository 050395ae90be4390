// Measures blocks of points against the drainage network. Included once for each instruction set.
// A segment adds exactly nothing beyond its reach, so a point's bits do not depend on what else was gathered.
//
// A segment is a straight piece of a valley or a river (river_network.hpp). `clear` fills a block with a value, or 0.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#if defined(RIDGELINE_SEGMENTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_SEGMENTS_INL
#undef RIDGELINE_SEGMENTS_INL
#else
#define RIDGELINE_SEGMENTS_INL
#endif

#include <algorithm>

#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"
#include "terrain/hydrology/drainage_network.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// Points split into whole metres from an origin and a fraction. Floats hold the whole metres exactly, so a point's
/// offset from a segment does not depend on which origin its block has.
struct SplitPoints {
    HWY_INLINE explicit SplitPoints(const terrain::Points& points);

    Vector origin;
    std::size_t count;
    terrain::RowFinder rows;
    terrain::Block<float> wholeX;
    terrain::Block<float> wholeZ;
    terrain::Block<float> fractionX;
    terrain::Block<float> fractionZ;
};

/// Splits one coordinate of each point into whole metres from `origin`, and a fraction from 0 to 1.
HWY_INLINE void splitAlong(const double* places, double origin, std::size_t count, float* whole, float* rest) {
    alignas(64) std::array<double, lanes> floors;
    alignas(64) std::array<double, lanes> parts;
    for (std::size_t i = 0; i < count; i += lanes) {
        for (std::size_t k = 0; k < lanes; k += hn::MaxLanes(doubleTag)) {
            const Doubles place = hn::LoadU(doubleTag, places + i + k);
            hn::Store(hn::Floor(place), doubleTag, &floors[k]);
            hn::Store(place - hn::Floor(place), doubleTag, &parts[k]);
        }
        store(offsetFrom(origin, floors.data()), whole + i);
        store(offsetFrom(0, parts.data()), rest + i);
    }
}

HWY_INLINE SplitPoints::SplitPoints(const terrain::Points& points)
    : origin{std::floor(points.bounds.west), std::floor(points.bounds.north)}, count(points.count), rows(points) {
    splitAlong(points.x.data(), origin.x, count, wholeX.data(), fractionX.data());
    splitAlong(points.z.data(), origin.z, count, wholeZ.data(), fractionZ.data());
}

/// Finds the nearest point of one segment for each of a block's points.
class SegmentProbe {
public:
    struct Reading {
        Floats along;  ///< 0 to 1: the nearest point of the segment.
        Floats x;      ///< Metres from that point.
        Floats z;
        Floats squareDistance;
    };

    HWY_INLINE SegmentProbe(const terrain::Segment& segment, const SplitPoints& points)
        : points_(&points),
          x_(static_cast<float>(segment.start.x - points.origin.x)),
          z_(static_cast<float>(segment.start.z - points.origin.z)),
          dx_(segment.dx),
          dz_(segment.dz),
          inverseSquareLength_(segment.inverseSquareLength),
          run_(points.rows.between(segment.bounds.north, segment.bounds.south, lanes)) {}

    /// `first` and `end` bound the indices of the points whose rows the segment can reach.
    [[nodiscard]] std::size_t first() const { return run_.first; }
    [[nodiscard]] std::size_t end() const { return run_.end; }

    /// Measures the SIMD vector of points that starts at index `i`.
    [[nodiscard]] HWY_INLINE Reading at(std::size_t i) const {
        const Floats x = (load(&points_->wholeX[i]) - x_) + load(&points_->fractionX[i]);
        const Floats z = (load(&points_->wholeZ[i]) - z_) + load(&points_->fractionZ[i]);
        const Floats along = saturate((x * dx_ + z * dz_) * inverseSquareLength_);
        const Floats east = x - along * dx_;
        const Floats south = z - along * dz_;
        return {along, east, south, east * east + south * south};
    }

private:
    const SplitPoints* points_;
    float x_;
    float z_;
    float dx_;
    float dz_;
    float inverseSquareLength_;
    terrain::RowFinder::Run run_;
};

HWY_INLINE void addTo(terrain::Block<float>& sums, std::size_t i, Floats value) {
    store(load(&sums[i]) + value, &sums[i]);
}

/// The lakes near each point.
struct LakeSums {
    terrain::Block<float> weight;
    terrain::Block<float>
        metresInsideLake;  ///< The weighted sum of Valley::metresInsideLake plus the lake margin, so never negative.
    terrain::Block<float> lakeLevel;
    bool hasLake;
};

/// The valleys near each point. Those that are sums are still to be divided by `weight`.
struct ValleySums : LakeSums {
    terrain::Block<float> height;      ///< Shepard's weighted mean: smooth.
    terrain::Block<float> lowestSide;  ///< The lowest of their sides, which meet in sharp crests.
    terrain::Block<float> crestSharpness;
    terrain::Block<float> hillsideSlope;
    terrain::Block<float> seaExposure;
};

/// Blends the tilted planes of `valleys` at each point, by Shepard's method with the weight (1 - (d / reach)^2)^3.
///
/// The finest level also cuts gullies, whose depth is scaled by `gullyVisibility` (0 to 1), and leaves `lowestSide` and
/// `crestSharpness` empty. Gullies are a triangle wave across the slope about each link, after Rune Skovbo Johansen's
/// erosion filter.
template <bool Finest>
HWY_INLINE void sumValleys(const std::vector<const terrain::Valley*>& valleys, float lakeMargin, float gullyVisibility,
                           const SplitPoints& points, ValleySums& sums) {
    for (auto* sum :
         {&sums.height, &sums.crestSharpness, &sums.hillsideSlope, &sums.seaExposure, &sums.metresInsideLake})
        clear(*sum, points.count);
    clear(sums.weight, points.count, 1e-20f);
    clear(sums.lowestSide, points.count, 1e5f);
    clear(sums.lakeLevel, points.count, terrain::noLake);
    sums.hasLake = false;
    terrain::Block<float> beds;
    terrain::Block<float> east;
    terrain::Block<float> south;
    terrain::Block<std::uint32_t> reached;  // The first point of each vector that a valley reaches.

    for (const terrain::Valley* each : valleys) {
        const terrain::Valley valley = *each;  // A copy cannot alias the stores below, so it stays in registers.
        const SegmentProbe probe{valley, points};
        const float inverseSquareInfluence = 1 / (valley.influence * valley.influence);
        // Near the edge of its influence, a valley's side rises steeply. It then stops being the lowest side before it
        // is cut off, so the cut leaves no step.
        const float wall = valley.influence * (8 + 20 * valley.sideSlope);

        const float depth = 2 * valley.gullyDepth * gullyVisibility;
        const bool lake = valley.lakeLevel != terrain::noLake;
        sums.hasLake = sums.hasLake || lake;

        // The first pass lists the vectors of points that the valley reaches, and the second adds it to only those.
        std::size_t count = 0;
        for (std::size_t i = probe.first(); i < probe.end(); i += lanes) {
            const SegmentProbe::Reading reading = probe.at(i);
            store(valley.height - reading.along * valley.fall, &beds[i]);
            store(reading.x, &east[i]);
            store(reading.z, &south[i]);
            reached[count] = static_cast<std::uint32_t>(i);
            count += any(reading.squareDistance * inverseSquareInfluence < 1.0f) ? 1U : 0U;
        }
        for (const std::size_t i : std::span{reached}.first(count)) {
            const Floats x = load(&east[i]);
            const Floats z = load(&south[i]);
            const Floats squareDistance = x * x + z * z;
            // `share` is the squared distance as a fraction of the squared influence, so it is below 1 within reach.
            const Floats share = squareDistance * inverseSquareInfluence;
            const Floats within = max(1.0f - share, 0.0f);
            const Floats weight = within * within * within;
            const Floats floor = max(load(&beds[i]) + (x * valley.tiltX + z * valley.tiltZ), valley.lowestHeight);
            addTo(sums.weight, i, weight);
            addTo(sums.hillsideSlope, i, weight * valley.hillsideSlope);
            if constexpr (Finest) {
                // The distance across the slope, in gullies. Its distance from a whole number is a triangle wave of
                // mean 0.25.
                const Floats turns = x * valley.gullyWaveX + z * valley.gullyWaveZ;
                addTo(sums.height, i, weight * (floor + (abs(turns - nearest(turns)) - 0.25f) * depth));
            } else {
                addTo(sums.height, i, weight * floor);
                addTo(sums.crestSharpness, i, weight * valley.crestSharpness);
                // A V-shaped cross-section. The 2 under the root rounds its bottom.
                const Floats side = floor + sqrt(squareDistance + 2.0f) * valley.sideSlope +
                                    square(square(max(share - 0.3f, 0.0f))) * wall;
                store(min(load(&sums.lowestSide[i]), select(share < 1.0f, side, 1e9f)), &sums.lowestSide[i]);
            }
            if (valley.seaExposure > 0) addTo(sums.seaExposure, i, weight * valley.seaExposure);
            if (!lake) continue;
            addTo(sums.metresInsideLake, i, weight * (valley.metresInsideLake + lakeMargin));
            store(max(load(&sums.lakeLevel[i]), select(share < 1.0f, valley.lakeLevel, terrain::noLake)),
                  &sums.lakeLevel[i]);
        }
    }
}

/// The rivers near each point. `level`, `halfWidth` and the flow are sums that are still to be divided by `weight`.
struct RiverSums {
    terrain::Block<float> weight;
    terrain::Block<float> level;
    terrain::Block<float> halfWidth;
    terrain::Block<float> flowX;
    terrain::Block<float> flowZ;
    terrain::Block<float> metresPastBank;  ///< Metres past the nearest bank; negative in the water.
    terrain::Block<float> nearness;        ///< 1 at a bank, and 0 beyond the influence of every river.
};

/// Blends the level, width and current of `rivers` at each point, weighted by the inverse fourth power of distance.
HWY_INLINE void sumRivers(const std::vector<const terrain::Reach*>& rivers, const SplitPoints& points,
                          RiverSums& sums) {
    for (auto* sum : {&sums.weight, &sums.level, &sums.halfWidth, &sums.flowX, &sums.flowZ, &sums.nearness})
        clear(*sum, points.count);
    clear(sums.metresPastBank, points.count, 1e6f);
    for (const terrain::Reach* each : rivers) {
        const terrain::Reach river = *each;
        const SegmentProbe probe{river, points};
        // Multiplied by (dx, dz), `speedPerMetre` gives the current's velocity in metres a second.
        const float speedPerMetre = river.speed * std::sqrt(river.inverseSquareLength);
        const float inverseBankWidth =
            1 / (river.influence - std::max(river.halfWidth, river.halfWidth + river.widening));
        for (std::size_t i = probe.first(); i < probe.end(); i += lanes) {
            const auto [along, x, z, squareDistance] = probe.at(i);
            if (!any(squareDistance < river.influence * river.influence * 1.0001f)) continue;
            const Floats distance = sqrt(squareDistance);
            const Floats halfWidth = river.halfWidth + along * river.widening;
            const Floats nearness = saturate((river.influence - distance) * inverseBankWidth);
            // Sharply peaked, so that each river keeps its own level right up to its banks.
            const Floats weight = square(square(nearness * 30.0f / (distance + 1.0f)));
            addTo(sums.weight, i, weight);
            addTo(sums.level, i, weight * (river.height - along * river.fall));
            addTo(sums.halfWidth, i, weight * halfWidth);
            addTo(sums.flowX, i, weight * (river.dx * speedPerMetre));
            addTo(sums.flowZ, i, weight * (river.dz * speedPerMetre));
            store(min(load(&sums.metresPastBank[i]), select(nearness > 0.0f, distance - halfWidth, 1e6f)),
                  &sums.metresPastBank[i]);
            store(max(load(&sums.nearness[i]), nearness), &sums.nearness[i]);
        }
    }
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
