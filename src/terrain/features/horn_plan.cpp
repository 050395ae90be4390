#include "terrain/features/horn_plan.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/cell.hpp"
#include "core/hash.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float slopeBeyondFoot = 1.5f;  ///< Rise over run.

struct RidgeTraits {
    float lengthShare;   ///< Of the horn's radius.
    float risePerStage;  ///< Metres. A stage is one wall or gap, and the walk above it.
    float lowestWall;    ///< Metres, like the next. The walls grow toward the summit.
    float tallestWall;
};

/// In the order of HornRidge::Kind.
constexpr std::array<RidgeTraits, 3> ridgeTraits{{{1.1f, 100, 12, 19}, {0.72f, 95, 27, 37}, {1.0f, 75, 17, 22}}};

/// Multiplies two vectors as complex numbers, which adds their angles.
Vector turnedBy(Vector vector, Vector turn) { return turn * vector.x + Vector{-turn.z, turn.x} * vector.z; }

}  // namespace

HornRidge::HornRidge(Kind ridgeKind, Vector outward, float radius, std::uint64_t hash)
    : kind(ridgeKind),
      length(ridgeTraits.at(static_cast<std::size_t>(kind)).lengthShare * radius),
      outward_(outward),
      rise_(hornRisePerRadius * radius),
      curve_(std::copysign(0.2f + 0.15f * unitFloat(hashOf(hash, 0, 0)), signedFloat(hashOf(hash, 0, 1)))) {
    constexpr float wallSlope = 3.4f;  // Rise over run, like the next.
    constexpr float levelSlope = 0.12f;
    constexpr float gapWidth = 17;  // Metres, like the next three.
    constexpr float gapDepth = 21;
    constexpr float gapStep = 2;  // From the lower rim up to the other.
    constexpr float runUp = 11;
    const RidgeTraits& traits = ridgeTraits.at(static_cast<std::size_t>(kind));
    const int stages = std::max(static_cast<int>(std::round(rise_ / traits.risePerStage)), 1);
    const auto isGap = [&](int stage) { return kind == Kind::brokenRidge && stage % 2 == 0 && stage + 1 < stages; };
    const auto wallAt = [&](int stage) {
        return std::lerp(traits.tallestWall, traits.lowestWall, static_cast<float>(stage) / static_cast<float>(stages));
    };
    // The walks share out the run and the drop that the walls and gaps leave. Those near the summit are shorter.
    const auto weightAt = [&](int stage) {
        return 0.45f + static_cast<float>(stage) / static_cast<float>(stages) +
               0.6f * unitFloat(hashOf(hash, stage, 2));
    };
    float walkRun = length - hornPlatformRadius - runUp;
    float walkDrop = rise_ - levelSlope * (hornPlatformRadius + runUp);
    float weights = 0;
    for (int stage = 0; stage < stages; ++stage) {
        walkRun -= isGap(stage) ? gapWidth + 1.5f * runUp : wallAt(stage) / wallSlope;
        walkDrop -= isGap(stage) ? gapStep + 1.5f * runUp * levelSlope : wallAt(stage);
        weights += weightAt(stage);
    }
    extend(hornPlatformRadius, levelSlope * hornPlatformRadius);
    for (int stage = 0; stage < stages; ++stage) {
        const float share = weightAt(stage) / weights;
        extend(walkRun * share, walkDrop * share);
        if (isGap(stage)) {
            extend(runUp / 2, runUp / 2 * levelSlope);
            extend(0.4f * gapWidth, gapDepth + gapStep);
            extend(0.25f * gapWidth, 0);
            extend(0.35f * gapWidth, -gapDepth);
            gaps.push_back(extent_);
            extend(runUp, runUp * levelSlope);
        } else {
            extend(wallAt(stage) / wallSlope, wallAt(stage));
            tallestWall = std::max(tallestWall, wallAt(stage));
            ++walls;
        }
    }
    extend(runUp, runUp * levelSlope);
    extend(1, slopeBeyondFoot);
}

void HornRidge::extend(float run, float drop) {
    bends_.push_back({extent_, drop / run - slope_});
    slope_ = drop / run;
    extent_ += run;
}

float HornRidge::swerveAt(float along) const {
    const float share = std::clamp(along / length, 0.0f, 1.5f);
    return curve_ * length * share * (1 - share);
}

HornRidge::Position HornRidge::positionOf(Vector away) const {
    const auto along = static_cast<float>(outward_.dot(away));
    if (along < 0) return {0, static_cast<float>(away.length())};
    return {along, std::abs(static_cast<float>(outward_.perpendicular().dot(away)) - swerveAt(along))};
}

Vector HornRidge::crestAt(float along) const {
    return outward_ * double{along} + outward_.perpendicular() * double{swerveAt(along)};
}

float HornRidge::depthAt(float along) const {
    constexpr float rounding = 3;  // Metres.
    float depth = bends_.front().slopeChange * along;
    for (const Bend& bend : std::span{bends_}.subspan(1)) {
        if (bend.along > along + rounding) break;
        depth += bend.slopeChange * softRamp(along - bend.along, rounding);
    }
    return depth;
}

float HornRidge::meanDepthAt(float along) const {
    const float share = std::min(along / length, 1.0f);
    // It sags a little, as the crest does where its walls are close together.
    return rise_ * share * (1.05f - 0.05f * share) + slopeBeyondFoot * std::max(along - length, 0.0f);
}

HornPlan planHorn(Vector summit, float radius) {
    const Cell place = cellAt(summit, 1);
    const std::uint64_t hash = hashOf(0, place.i, place.j);
    const auto random = [&](std::int64_t index) { return double{signedFloat(hashOf(hash, index, -1))}; };
    const Vector first = Vector{random(0), random(1) + 1e-9}.unit();
    // The others lie about a third of a turn to each side.
    const double side = random(2) < 0 ? -1 : 1;
    const Vector second = turnedBy(first, Vector{-0.5 + 0.15 * random(3), 0.87 * side}.unit());
    const Vector third = turnedBy(first, Vector{-0.5 + 0.15 * random(4), -0.87 * side}.unit());
    using enum HornRidge::Kind;
    return {HornRidge{longRidge, first, radius, hashOf(hash, 1, 1)},
            HornRidge{steepRidge, second, radius, hashOf(hash, 2, 1)},
            HornRidge{brokenRidge, third, radius, hashOf(hash, 3, 1)}};
}

}  // namespace ridgeline::terrain
