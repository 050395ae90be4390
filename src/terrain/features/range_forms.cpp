#include "terrain/features/range_forms.hpp"

#include <functional>
#include <map>

#include "core/smoothstep.hpp"
#include "terrain/features/form_sketch.hpp"
#include "terrain/features/painted_ranges.hpp"
#include "terrain/reshape/fast_sweeping.hpp"

namespace ridgeline::terrain {
namespace {

using reshape::update;

/// Metres from a river to the edge of its corridor, for one of no width. It leaves room for its banks, and for the zone
/// in which a footprint removes water.
constexpr float corridorHalfWidth = 55;

/// Metres from a corridor's edge beyond which it makes no difference to a distance.
constexpr float corridorInfluence = 300;

Vector endOf(const Reach& reach) { return reach.start + Vector{double{reach.dx}, double{reach.dz}}; }

/// The pieces of every river that enters the footprint, from there to where it leaves or ends.
std::vector<Reach> reachesThrough(const Footprint& footprint, const RiverNetwork& rivers) {
    constexpr float narrowestKept = 1.6f;  // Metres of half-width. A smaller brook is led round, or ends in a pond.
    const std::vector<Reach> all = rivers.reachesIn(footprint.reach.grown(50 - double{detourWidth}));
    std::map<std::pair<double, double>, std::size_t> byStart;
    for (std::size_t i = 0; i < all.size(); ++i) byStart.emplace(std::pair{all[i].start.x, all[i].start.z}, i);
    const auto isInside = [&](Vector place) { return footprint.distanceTo(place) < footprint.width; };
    std::vector<bool> isKept(all.size());
    std::vector<Reach> kept;
    for (std::size_t first = 0; first < all.size(); ++first) {
        if (all[first].halfWidth < narrowestKept || isInside(all[first].start) || !isInside(endOf(all[first])))
            continue;
        for (std::size_t i = first; !isKept[i];) {
            isKept[i] = true;
            kept.push_back(all[i]);
            const auto next = byStart.find({endOf(all[i]).x, endOf(all[i]).z});
            if (next == byStart.end() || !isInside(endOf(all[i]))) break;
            i = next->second;
        }
    }
    for (Reach& reach : kept) reach.bounds = reach.bounds.grown(double{corridorHalfWidth + corridorInfluence});
    return kept;
}

/// Metres between the main valleys. It follows the brush's size, or the outline's width.
double valleySpacingOf(const Footprint& footprint, bool isWeathered) {
    if (footprint.lumps.empty())
        return std::clamp((isWeathered ? 1.6 : 1.1) * areaOverPerimeter(footprint.feature), 150.0, 4000.0);
    double radii = 0;
    for (const Dab& dab : footprint.lumps) radii += dab.radius;
    return 0.7 * radii / static_cast<double>(footprint.lumps.size());
}

/// Cells from each node to the nearest where `mask` is 0.
reshape::Field cellsInside(reshape::Field mask) {
    update(mask, [](float free) { return free > 0 ? reshape::unbounded : 0; });
    return reshape::distancesFrom(std::move(mask));
}

/// Raises `ground` into a massif whose highest point is the range's `height`. It rises with the distance from the
/// outline, and noise breaks it into several summits. `mask` is also 0 along rivers, which get broad valleys.
void raiseMassif(const Footprint& footprint, const reshape::Sketch& sketch, const reshape::Field& mask,
                 reshape::Field& ground) {
    const reshape::NodeLattice lattice = reshape::leastLattice(sketch);
    reshape::Field shares = lattice.field();
    shares.values = valuesOver(gridOf(sketch), [&](const Points& points) {
        Block<float> inside;
        footprint.measure(points, inside);
        for (std::size_t i = 0; i < points.count; ++i) inside[i] = inside[i] < footprint.width ? 1 : 0;
        return inside;
    });
    shares = cellsInside(std::move(shares));
    const float widest = std::ranges::max(shares.values);
    const reshape::Field fromHeld = cellsInside(mask);
    if (std::ranges::max(fromHeld.values) == 0) return;
    const auto shaped = [&](float cells, float cellsFromHeld, float foothills, float summits) {
        // The foot wanders in from the outline, so that the range has no edge that looks drawn.
        const float inward = cells / widest;
        const float foot = 0.1f + 0.4f * foothills;
        const float up = std::max(inward - foot * smoothstep(1.2f, 0, inward), 0.0f) * smoothstep(0, 0.25f, inward);
        // It is concave at the bottom, and broad enough on top for narrower parts of the outline to be mountains too.
        const float rise = 0.8f * up + 0.2f * smoothstep(up);
        const float valleySide = std::min(cellsFromHeld / (widest * (0.6f + 0.4f * foothills)), 1.0f);
        const float riverValley = valleySide * (0.3f + 0.7f * valleySide * (2 - valleySide));
        return rise * (1.2f - 1.1f * std::abs(summits)) *
               (cellsFromHeld < cells
                    ? reshape::mix(1, riverValley, smoothstep(0, 0.15f * widest, cells - cellsFromHeld))
                    : 1) *
               std::min(cellsFromHeld / 4, 1.0f);
    };
    update(shares, shaped, fromHeld,
           noiseOver(lattice, sketch.seed, "foothills", 1.8f * sketch.valleySpacing, /*octaves=*/2),
           noiseOver(lattice, sketch.seed, "massifs", 2.0f * sketch.valleySpacing, /*octaves=*/2));
    const auto crest = static_cast<std::size_t>(std::ranges::max_element(shares.values) - shares.values.begin());
    const float most = shares.values[crest];
    const reshape::Field broad = reshape::blurred(ground, widest / 2);
    const auto top = static_cast<float>(footprint.feature.height.value_or(
        double{std::max(broad.values[crest], sketch.seaLevel) + 0.5f * widest * lattice.cell}));
    const auto raised = [&](float height, float rawShare) {
        const float share = rawShare / most;
        // Ground that would stand above the summit is lowered to become its foot.
        const float foot =
            reshape::mix(height, std::min(height, top - 0.15f * widest * lattice.cell), smoothstep(3 * share));
        return reshape::mix(foot, top, share);
    };
    update(ground, raised, shares);
}

}  // namespace

ThroughRivers::ThroughRivers(const Footprint& footprint, const RiverNetwork* rivers)
    : reaches_(rivers != nullptr ? reachesThrough(footprint, *rivers) : std::vector<Reach>{}) {}

void ThroughRivers::measure(const Footprint& footprint, const Points& points, Block<float>& distances) const {
    footprint.measure(points, distances);
    std::vector<Reach> near;
    reaches_.gather(points.bounds, /*leastHalfWidth=*/0, near);
    Block<float> clearances;  // Metres outside the nearest corridor.
    clearances.fill(corridorInfluence);
    for (const Reach& reach : near) {
        Block<float> squared;
        squared.fill(1e18f);
        approachSegment(points, reach.start, endOf(reach), squared);
        const float halfWidth = corridorHalfWidth + 1.7f * reach.halfWidth;
        for (std::size_t i = 0; i < points.count; ++i)
            clearances[i] = std::min(clearances[i], std::sqrt(squared[i]) - halfWidth);
    }
    for (std::size_t i = 0; i < points.count; ++i)
        distances[i] = std::max(distances[i], footprint.width - clearances[i]);
}

RangeForms::RangeForms(const Settings& settings, const HeightSource& ground, const RiverNetwork* rivers)
    : settings_(settings), ground_(&ground), rivers_(rivers) {
    // This sets the noise between the solved nodes, which a range needs whatever the recipe says of heightmaps.
    settings_.detail = 0.7f;
    settings_.glaciers = 0;
}

std::shared_ptr<const ThroughRivers> RangeForms::riversThrough(const Footprint& footprint, Cell key) const {
    return throughRivers_.getOnce(key, [&] { return ThroughRivers{footprint, rivers_}; });
}

std::shared_ptr<const reshape::ReshapedGround> RangeForms::formOf(const Footprint& footprint, Cell key) const {
    return forms_.getOnce(key, [&] { return solve(footprint, key); });
}

std::shared_ptr<const reshape::ReshapedGround> RangeForms::solve(const Footprint& footprint, Cell key) const {
    // A painted range is solved again at every dab, so it gets fewer nodes.
    const bool isPainted = !footprint.lumps.empty();
    // Where the seed's own mountains are weathered, a placed range gets only its larger valleys here, and the rest from
    // the same weathering. That is too slow to paint with.
    const bool isWeathered = settings_.weathering > 0 && !isPainted;
    const std::size_t mostNodes = isPainted ? 200'000 : 1'300'000;
    reshape::Sketch sketch = sketchOver(footprint, valleySpacingOf(footprint, isWeathered),
                                        /*mostValleys=*/isPainted ? 32 : 64, hashOf(settings_.seed, "placed ranges"));
    sketch.seaLevel = settings_.seaLevel;
    if (isWeathered) sketch.longestHillslope = 260;
    const reshape::NodeLattice lattice = reshape::leastLattice(sketch);
    const std::shared_ptr<const ThroughRivers> through = riversThrough(footprint, key);
    reshape::Field mask = lattice.field();
    mask.values = valuesOver(gridOf(sketch), [&](const Points& points) {
        Block<float> free;
        through->measure(footprint, points, free);
        for (std::size_t i = 0; i < points.count; ++i) free[i] = free[i] < footprint.width ? 1 : 0;
        return free;
    });
    reshape::Field heights = reshape::sampledOn(*ground_, lattice, sketch.size);
    if (isPainted) {
        reshape::Field lumps = lattice.field();
        lumps.values = paintedLumps(footprint.lumps, gridOf(sketch));
        // A lump may slope no more steeply than this toward a river that crosses it.
        constexpr float steepestGorge = 0.9f;
        update(lumps, std::multiplies{}, mask);
        reshape::limitSlopes(lumps, lattice.field(steepestGorge * lattice.cell), /*rounds=*/1);
        update(heights, std::plus{}, lumps);
    } else {
        raiseMassif(footprint, sketch, mask, heights);
    }
    sketch.heights = heights;
    sketch.mask = mask;
    Settings settings = settings_;
    settings.weathering = isWeathered ? settings.weathering : 0;
    // Noise would break up the beds of rock that weathering shows.
    settings.detail = isWeathered ? 0 : settings.detail;
    const reshape::NodeLattice solved =
        reshape::samplingLattice(sketch, /*wantedCell=*/isWeathered ? 160 : 8, mostNodes);
    return std::make_shared<const reshape::ReshapedGround>(settings, sketch, solved.columns, solved.rows,
                                                           /*amount=*/isWeathered ? 0.6f : 1);
}

}  // namespace ridgeline::terrain
