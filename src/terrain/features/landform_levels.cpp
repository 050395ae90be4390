// The steps of Landforms that bring the ground to a level: bays, villages, flats and lakes.
#include "core/smoothstep.hpp"
#include "terrain/drain/grid_lakes.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float bayDepth = 16;   ///< Metres.
constexpr float flatMargin = 8;  ///< Metres beyond its radius in which a flat is still exactly level.
constexpr float lakeRim = 24;    ///< Metres outside a lake's shore over which its basin blends into the ground.

/// Turns the metres from an obstacle into metres inside a lake's shore. The shore lies `damWidth` out, and the lake's
/// rim is stretched over the whole dam. The result grows without limit, so that the far side of the lake is not
/// changed.
float insideBeyondDam(float clearance, float damWidth) {
    constexpr float influence = 250;  // Metres from the shore.
    const float inside = clearance - damWidth;
    if (inside >= influence - 1) return 1e9f;
    return inside > 0 ? inside / (1 - inside / influence) : inside * lakeRim / damWidth;
}

}  // namespace

float Landforms::levelOf(std::size_t feature) const {
    const Feature& placed = footprints_[feature].feature;
    if (placed.height) return static_cast<float>(*placed.height);
    return fittings_[feature].height.get([&] {
        const auto addRelief = [&](const Points& points, const Detail& detail, Samples& samples) {
            Nearness near = nearnessOf(points);
            raiseMountains(points, detail, near, samples);
            const Block<float> uncut = samples[Channel::height];
            cutValleys(points, detail, near, samples);
            // The land's own water does not count where a valley has taken its ground away.
            for (std::size_t i = 0; i < points.count; ++i) {
                if (samples[Channel::height][i] < uncut[i]) samples[Channel::water][i] = seaLevel_;
            }
        };
        const float mean = meanSurfaceOf(feature, addRelief) - (placed.kind == FeatureKind::lake ? 3.0f : 0.0f);
        return std::max(std::floor(mean + 0.5f), seaLevel_ + 4);
    });
}

Block<float> Landforms::insideOf(const Footprint& footprint, const Points& points,
                                 const Block<float>& distances) const {
    Block<float> inside = scaledNoise(outlines_, points, 1.9 * double{footprint.radius});
    const bool irregular = footprint.feature.kind == FeatureKind::lake || footprint.feature.kind == FeatureKind::bay;
    // A shore that was drawn wanders less than that of a disc.
    const float wander = footprint.coversArea() ? 0.2f : 0.6f;
    for (std::size_t i = 0; i < points.count; ++i) {
        // A shore may wander either way, but level ground is never smaller than its radius.
        const float stretch = irregular ? std::clamp(1 + wander * inside[i], 0.7f, 1.3f) : 1.1f + 0.1f * inside[i];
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

Block<float> Landforms::clearanceFrom(std::size_t obstacle, const Points& points) const {
    const Footprint& footprint = footprints_[obstacle];
    Block<float> clearances;
    footprint.measure(points, clearances);
    const bool isLake = footprint.feature.kind == FeatureKind::lake;
    const Block<float> inside = isLake ? insideOf(footprint, points, clearances) : Block<float>{};
    for (std::size_t i = 0; i < points.count; ++i)
        clearances[i] = isLake ? -inside[i] - lakeRim : clearances[i] - footprint.radius - flatMargin;
    return clearances;
}

std::vector<Landforms::Obstacle> Landforms::findObstacles(std::size_t lake) const {
    constexpr float damSlope = 0.6f;
    constexpr double mostProbes = 128;  // Along a side.
    const Footprint& footprint = footprints_[lake];
    std::vector<Obstacle> obstacles;
    for (std::size_t other = 0; other < footprints_.size(); ++other) {
        const Footprint& rival = footprints_[other];
        const bool isLaterLake = rival.feature.kind == FeatureKind::lake && other > lake;
        const Box shared = footprint.reach.within(rival.reach).grown(-double{detourWidth});
        if ((!isLaterLake && rival.feature.kind != FeatureKind::flat && rival.feature.kind != FeatureKind::village) ||
            shared.west >= shared.east || shared.north >= shared.south)
            continue;
        if (isLaterLake && (levelOf(other) == levelOf(lake) || levelOf(other) <= seaLevel_)) continue;
        // A lake that was put on a larger flat is meant to be there, with its own bank.
        if (rival.feature.kind == FeatureKind::flat && rival.radius > footprint.radius &&
            rival.distanceTo(footprint.middle()) < rival.radius)
            continue;
        // The terraces of a village would cut into the rim of a lake that is higher.
        if (rival.feature.kind == FeatureKind::village && levelOf(other) >= levelOf(lake)) continue;
        // Only one that the lake's rim would really reach counts, so that a lake beside a flat is left as it is.
        const double step =
            std::max(4.0, std::max(shared.east - shared.west, shared.south - shared.north) / mostProbes);
        const auto probesAlong = [&](double metres) { return static_cast<int>(metres / step) + 1; };
        const Grid probes{shared.west, shared.north, step, probesAlong(shared.east - shared.west),
                          probesAlong(shared.south - shared.north)};
        bool isReached = false;
        forBlocksOf(probes, [&](const Points& points, int, int, int) {
            if (isReached) return;
            Block<float> distances;
            footprint.measure(points, distances);
            const Block<float> inside = insideOf(footprint, points, distances);
            const Block<float> clearances = clearanceFrom(other, points);
            for (std::size_t i = 0; i < points.count; ++i)
                isReached = isReached || (inside[i] > -lakeRim && clearances[i] < static_cast<float>(step) / 2);
        });
        if (!isReached) continue;
        // The dam must fit within the obstacle's reach.
        const float widest = 0.2f * rival.radius + 200;
        obstacles.push_back({other, std::min(lakeRim + std::abs(levelOf(other) - levelOf(lake)) / damSlope, widest)});
    }
    return obstacles;
}

void Landforms::fillPlacedLakes(const Points& points, const Nearness& near, Samples& out) const {
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        const Footprint& footprint = footprints_[near.features[k]];
        if (footprint.feature.kind != FeatureKind::lake) continue;
        const float level = levelOf(near.features[k]);
        if (level <= seaLevel_) continue;
        Block<float> inside = insideOf(footprint, points, near.distances[k]);
        const std::size_t lake = near.features[k];
        for (const Obstacle& obstacle : fittings_[lake].obstacles.get([&] { return findObstacles(lake); })) {
            const Block<float> clearances = clearanceFrom(obstacle.feature, points);
            for (std::size_t i = 0; i < points.count; ++i)
                inside[i] = std::min(inside[i], insideBeyondDam(clearances[i], obstacle.damWidth));
        }
        for (std::size_t i = 0; i < points.count; ++i) {
            // Lakes of one level join.
            float& water = out[Channel::water][i];
            if (inside[i] <= 0 && water == level && out[Channel::height][i] < level) continue;
            if (inside[i] > -lakeRim) water = seaLevel_;
            // This shapes point `i` as part of the basin or its rim, and fills it with water up to `level`.
            fillBasin(inside[i], level, lakeRim, i, out);
        }
    }
}

}  // namespace ridgeline::terrain
