#include "terrain/features/horn_form.hpp"

#include "core/hash.hpp"
#include "core/smoothstep.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float platformRadius = 15;  ///< Metres of nearly level ground on top.

/// Multiplies two vectors as complex numbers, which adds their angles.
Vector turnedBy(Vector vector, Vector turn) { return turn * vector.x + Vector{-turn.z, turn.x} * vector.z; }

/// Nearly max(metres, 0), but with its corner rounded, since a sharp edge would show as teeth on the land's mesh.
float softRamp(float metres) {
    constexpr float rounding = 4;  // Metres.
    const float past = std::max(metres, 0.0f);
    return past < rounding ? past * past / (2 * rounding) : past - rounding / 2;
}

/// What tells one horn from another. It follows from the horn's place.
class HornPlan {
public:
    explicit HornPlan(const Footprint& footprint) {
        const Cell place = cellAt(footprint.middle(), 1);
        const std::uint64_t hash = hashOf(0, place.i, place.j);
        const auto randomTurn = [&](std::int64_t index, double most) {
            return Vector{1, most * double{signedFloat(hashOf(hash, index, 0))}}.unit();
        };
        Vector facing = randomTurn(-1, 3);
        for (std::size_t face = 0; face < faces_.size(); ++face) {
            const auto index = static_cast<std::int64_t>(face);
            faces_.at(face) = turnedBy(facing, randomTurn(-2 - index, 0.25)) *
                              (1.1 + 0.17 * double{signedFloat(hashOf(hash, index, 1))});
            facing = facing.perpendicular();
        }
        // Each ledge's waves are opposite to those of the last, and turned a little, so that the routes wander.
        Vector phase = randomTurn(-9, 3);
        for (std::int64_t ledge = 0; static_cast<float>(ledge - 2) * hornBandWidth < footprint.radius; ++ledge) {
            phases_.push_back(phase);
            phase = turnedBy(phase, randomTurn(ledge, 0.5)) * -1.0;
        }
    }

    /// Metres from the summit, measured so that the contours are nearly square. The corners are the horn's ridges.
    [[nodiscard]] float reachOf(Vector away) const {
        constexpr double roundness = 0.12;
        double reach = 0;
        for (const Vector face : faces_) reach = std::max(reach, face.dot(away));
        return static_cast<float>(reach + roundness * (away.length() - reach));
    }

    /// Metres below the platform, `reach` metres beyond its edge, in the direction of the unit vector `outward`.
    [[nodiscard]] float depthAt(float reach, Vector outward) const {
        constexpr float ledgeSlope = 0.44f;  // Rise over run, like the next.
        constexpr float wallSlope = 2.6f;
        const auto band = static_cast<std::size_t>(reach / hornBandWidth);
        const Vector tripled = turnedBy(turnedBy(outward, outward), outward);
        const float upper = ledgeDepthOf(band, tripled);
        const float drop = ledgeDepthOf(band + 1, tripled) - upper;
        const float wallWidth = (drop - ledgeSlope * hornBandWidth) / (wallSlope - ledgeSlope);
        const float within = reach - static_cast<float>(band) * hornBandWidth;
        return upper + ledgeSlope * within +
               (wallSlope - ledgeSlope) * (softRamp(within) - softRamp(within - wallWidth));
    }

private:
    /// Metres below the platform of a ledge's outer edge. `tripled` points at three times the angle round the horn.
    [[nodiscard]] float ledgeDepthOf(std::size_t ledge, Vector tripled) const {
        constexpr float swing = 13;  // Metres.
        if (ledge == 0) return 0;
        return static_cast<float>(ledge) * hornBandHeight +
               swing * (static_cast<float>(tripled.dot(phases_.at(ledge))) - 1);
    }

    std::array<Vector, 4> faces_;  ///< Each one's outward direction, which is longer for a steeper face.
    std::vector<Vector> phases_;
};

}  // namespace

void shapeHorn(const Footprint& footprint, float top, const noise::Octaves& unitNoise, const Points& points,
               const Detail& detail, const Block<float>& distances, Block<float>& heights) {
    constexpr float platformSlope = 0.12f;  // Rise over run, like the next.
    constexpr float screeSlope = 0.7f;
    const HornPlan plan{footprint};
    // Noise moves the bands in and out, which makes buttresses and gullies and leaves every wall its height.
    const Block<float> buttresses = scaledNoise(unitNoise, points, /*metres=*/330);
    const Block<float> gullies = scaledNoise(unitNoise, points, /*metres=*/80);
    // Samples that are too far apart to show the bands get their mean slope.
    const float banding = smoothstep(40, 14, static_cast<float>(detail.spacing));
    for (std::size_t i = 0; i < points.count; ++i) {
        if (distances[i] >= footprint.width) continue;
        const Vector away = Vector{points.x[i], points.z[i]} - footprint.middle();
        const float plain = plan.reachOf(away);
        const float roughness = smoothstep(platformRadius, 330, plain);
        const float reach = plain + roughness * (52 * buttresses[i] + 3 * gullies[i]) +
                            smoothstep(platformRadius / 2, 40, plain) * 3 * gullies[i];
        const float onRock = std::clamp(reach - platformRadius, 0.0f, footprint.radius);
        const float onScree = std::max(reach - platformRadius - footprint.radius, 0.0f);
        const float banded = onRock > 0 ? plan.depthAt(onRock, away.unit()) : 0;
        const float depth = platformSlope * std::min(reach, platformRadius) + screeSlope * onScree +
                            reshape::mix(hornRiseOf(onRock), banded, banding);
        // Ground that is higher than the scree is only cut back near the rock.
        const float cut = reshape::mix(heights[i], top - depth, smoothstep(0.8f * footprint.radius, 0, onScree));
        heights[i] = reshape::mix(heights[i], std::max(cut, top - depth),
                                  footprint.windowAt(distances[i], 1.8f * footprint.radius));
    }
}

}  // namespace ridgeline::terrain
