#include "terrain/settlements/arenas.hpp"

#include <algorithm>
#include <cmath>

#include "core/smoothstep.hpp"
#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float blendOut = 2.2f;        ///< Radii from the centre to untouched land.
constexpr double coarsestSpacing = 20;  ///< Metres. Samples further apart could not show an arena.

/// Whether the square about an arena, with its blend into the land, overlaps `bounds`.
bool touches(const Arena& arena, const Box& bounds) {
    const Box near = bounds.grown(static_cast<double>(arena.radius * blendOut));
    return arena.x > near.west && arena.x < near.east && arena.z > near.north && arena.z < near.south;
}

/// Levels the ground within the arena's radius, and blends it back to the land by `blendOut` radii.
void flatten(const Arena& arena, const Points& points, const Detail& detail, Samples& out) {
    for (std::size_t i = 0; i < points.count; ++i) {
        const auto dx = static_cast<float>(points.x[i] - arena.x);
        const auto dz = static_cast<float>(points.z[i] - arena.z);
        const float t = std::max(0.0f, (std::sqrt(dx * dx + dz * dz) / arena.radius - 1) / (blendOut - 1));
        if (t >= 1) continue;
        const float naturalShare = smoothstep(t);
        float& height = out[Channel::height][i];
        height = arena.height + (height - arena.height) * naturalShare;
        // The site is dry, so the water's surface must stay below the levelled ground.
        out[Channel::water][i] = std::min(out[Channel::water][i], height - 0.25f);
        if (detail.cover) out[Channel::forest][i] *= naturalShare;
    }
}

}  // namespace

/// `chance_` is that of a cell having a candidate, and `taken_` is the ground in and about placed flats, villages and
/// roads.
Arenas::Arenas(const Settings& settings, const HeightSource& land, const std::vector<Feature>& features)
    : seed_(hashOf(settings.seed, "arena sites")),
      chance_(settings.arenas * static_cast<float>(cellSize * cellSize / 1e6)),
      land_(&land) {
    for (const Feature& feature : features) {
        if (feature.kind != FeatureKind::flat && feature.kind != FeatureKind::village &&
            feature.kind != FeatureKind::road)
            continue;
        for (const Vector point : lineOf(feature, /*step=*/50))
            taken_.push_back(Box::around(point, radiusOf(feature) + 30));
    }
}

std::optional<Arena> Arenas::siteIn(Cell cell) const {
    const std::uint64_t hash = hashOf(seed_, cell.i, cell.j);
    if (unitFloat(hash) >= chance_) return std::nullopt;
    // The margin keeps the whole blend inside the cell.
    const auto place = [&](std::int64_t index, unsigned part) {
        return (static_cast<double>(index) + 0.16 + 0.68 * static_cast<double>(unitFloat(hash, part))) * cellSize;
    };
    return Arena{.x = place(cell.i, /*part=*/1),
                 .z = place(cell.j, /*part=*/2),
                 .radius = 28 + 20 * unitFloat(hash, /*part=*/3)};
}

/// Gives a site its height, or rejects it if its ground is taken, wet or too uneven.
std::optional<Arena> Arenas::fitToGround(Arena site) const {
    if (std::ranges::any_of(taken_, [&](const Box& box) { return touches(site, box); })) return std::nullopt;
    Points points;
    // Sample a disc of points that reaches 3 steps, to the edge of the blend.
    const double step = static_cast<double>(site.radius * blendOut) / 3;
    for (int j = -3; j <= 3; ++j) {
        for (int i = -3; i <= 3; ++i) {
            if (i * i + j * j <= 13) points.add(site.x + i * step, site.z + j * step);
        }
    }
    points.seal();
    Samples samples;
    land_->sample(points, {}, samples);
    // The disc of points is symmetric, so the middle one is the arena's centre.
    site.height = samples[Channel::height][points.count / 2];
    for (std::size_t i = 0; i < points.count; ++i) {
        const float height = samples[Channel::height][i];
        // Every point must be 0.9 m above water and away from banks, and within 0.7 radii of the centre's height.
        const bool wet = height < samples[Channel::water][i] + 0.9f || samples[Channel::damp][i] > 0.3f;
        if (wet || std::abs(height - site.height) > 0.7f * site.radius) return std::nullopt;
    }
    return site;
}

std::optional<Arena> Arenas::in(Cell cell) const {
    const std::optional<Arena> site = siteIn(cell);
    return site ? *cache_.get(cell, [&] { return fitToGround(*site); }) : std::nullopt;
}

bool Arenas::covers(double x, double z) const {
    const Cell cell = cellAt({x, z}, cellSize);
    const std::optional<Arena> site = siteIn(cell);
    if (!site) return false;
    const double reach = double{site->radius} + 4;
    return (x - site->x) * (x - site->x) + (z - site->z) * (z - site->z) < reach * reach && in(cell).has_value();
}

void Arenas::level(const Points& points, const Detail& detail, Samples& out) const {
    if (chance_ == 0 || detail.spacing > coarsestSpacing) return;
    forEachCell(points.bounds, cellSize, [&](Cell cell) {
        const std::optional<Arena> site = siteIn(cell);
        if (!site || !touches(*site, points.bounds)) return;
        if (const std::optional<Arena> arena = in(cell)) flatten(*arena, points, detail, out);
    });
}

}  // namespace ridgeline::terrain
