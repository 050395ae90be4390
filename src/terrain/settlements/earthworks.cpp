// Highway compiles the first half of this file once for each SIMD instruction set. `Floats` holds `lanes` values at
// once. RIDGELINE_KERNEL(f) makes a callable that runs the version of `f` for the active instruction set.
#include "terrain/settlements/earthworks.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/settlements/earthworks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "noise/curves-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

constexpr float fieldFade = 16;  ///< Metres over which a wood comes back beside a field.

/// Points in a plot's own axes, in metres from its middle.
struct OnPlot {
    Floats along;
    Floats across;
    Floats toEdge;  ///< Metres from its edge; negative inside.
};

HWY_INLINE OnPlot onPlot(const Plot& plot, const Points& points, std::size_t i) {
    const Floats x = offsetFrom(plot.middle.x, &points.x[i]);
    const Floats z = offsetFrom(plot.middle.z, &points.z[i]);
    const Floats along = x * static_cast<float>(plot.axis.x) + z * static_cast<float>(plot.axis.z);
    const Floats across = z * static_cast<float>(plot.axis.x) - x * static_cast<float>(plot.axis.z);
    const Floats end = abs(along) - plot.halfLength;
    const Floats side = abs(across) - plot.halfWidth;
    return {along, across, sqrt(square(max(end, 0.0f)) + square(max(side, 0.0f))) + min(max(end, side), 0.0f)};
}

/// The range of heights that the terraces' banks allow at each point.
struct Banks {
    Block<float> lowest;
    Block<float> highest;
    Block<float> nearest;   ///< Metres from the nearest one's level ground.
    Block<float> level;     ///< That one's height.
    Block<float> toPaving;  ///< Metres from the nearest way's surface.
};

/// Holds all that is within `metres` of a plot.
Box boundsOf(const Plot& plot, float metres) {
    const Vector axis{std::abs(plot.axis.x), std::abs(plot.axis.z)};
    const Vector half = axis * double{plot.halfLength} + Vector{axis.z, axis.x} * double{plot.halfWidth};
    return Box::around(plot.middle - half).joined(Box::around(plot.middle + half)).grown(double{metres} + 0.1);
}

/// Metres that a bank may rise or fall at `edge` metres from level ground. It starts gently, steepens, and turns into a
/// wall just before Terrace::reach, so that it ends without a step.
HWY_INLINE Floats bankRise(Floats edge) {
    const Floats out = max(edge, 0.0f);
    const Floats wall = square(square(square(out * (1 / Terrace::reach)))) * 200.0f;
    return edge * 0.3f + out * out / (out + 2.0f) * 0.62f + wall;
}

/// Narrows the allowed heights in `banks` by one terrace, for the points of `run`, and tracks the nearest terrace.
HWY_INLINE void measureBanks(const Terrace terrace, const Points& points, RowFinder::Run run, Banks& banks) {
    for (std::size_t i = run.first; i < run.end; i += lanes) {
        const OnPlot at = onPlot(terrace.core, points, i);
        const Floats edge = at.toEdge - terrace.margin;
        const Mask within = edge < Terrace::reach;
        if (!any(within)) continue;
        const Floats height =
            terrace.height + clamp(at.along, -terrace.core.halfLength, terrace.core.halfLength) * terrace.grade;
        const Floats rise = bankRise(edge);
        // A cutting may be a fifth steeper than a filled bank.
        store(min(load(&banks.highest[i]), select(within, height + rise * 1.2f, 1e9f)), &banks.highest[i]);
        if (!terrace.bridge) {
            store(max(load(&banks.lowest[i]), select(within, height - rise, -1e9f)), &banks.lowest[i]);
            store(min(load(&banks.toPaving[i]), select(within, at.toEdge - terrace.pavedMargin, 1e9f)),
                  &banks.toPaving[i]);
        }
        // If two terraces are equally near, the lower counts, so that their order does not matter.
        const Floats before = load(&banks.nearest[i]);
        const Floats thisDistance = select(within, edge, 2e9f);
        const Floats level = load(&banks.level[i]);
        store(select(thisDistance < before, height, select(thisDistance > before, level, min(level, height))),
              &banks.level[i]);
        store(min(before, thisDistance), &banks.nearest[i]);
    }
}

/// Clamps dry ground to the heights that the banks allow, and marks it in Channel::shore so that later layers keep it.
HWY_INLINE void shapeGround(const Banks& banks, std::size_t count, Samples& out) {
    for (std::size_t i = 0; i < count; i += lanes) {
        const Floats nearest = load(&banks.nearest[i]);
        const Mask near = nearest < Terrace::reach;
        const Floats ground = load(&out[Channel::height][i]);
        const Floats water = load(&out[Channel::water][i]);
        const Floats level = load(&banks.level[i]);
        // Where terraces conflict, the nearest wins, so that its level ground is exactly level.
        const Floats shaped = clamp(ground, min(load(&banks.lowest[i]), level), max(load(&banks.highest[i]), level));
        // Limit the fill on ground that is barely above water, so that no bank spills into the water.
        const Floats room = max(ground - water, 0.0f) * 9.0f + max(0.6f - nearest, 0.0f) * 30.0f;
        const Mask dry = ground > water;
        const Floats height = select(near, select(dry, min(shaped, ground + room), ground), ground);
        store(height, &out[Channel::height][i]);
        store(max(load(&out[Channel::shore][i]), smoothstep(Terrace::reach, 2.0f, nearest)), &out[Channel::shore][i]);
        // The water's surface is lowered under a cutting, so that the cutting stays dry.
        store(select(height < ground, min(water, height - min(ground - water, 0.3f)), water), &out[Channel::water][i]);
    }
}

/// Fills the `road` channel. A way is widened enough to be seen on a coarse mesh, whose cells are `cell` metres wide.
HWY_INLINE void paveGround(const Banks& banks, float cell, std::size_t count, Samples& out) {
    const float widening = std::max(0.0f, 0.62f * cell - roadHalfWidth);
    const float perMetre = 0.5f / std::max(2.0f, cell);
    for (std::size_t i = 0; i < count; i += lanes) {
        store(saturate(0.5f - (load(&banks.toPaving[i]) - widening) * perMetre), &out[Channel::road][i]);
    }
}

/// Fills the `field` channel, and lowers `forestKept`, the share of the forest that is kept, about the field.
HWY_INLINE void paintField(const Field field, float cell, const Points& points, Block<float>& forestKept,
                           Samples& out) {
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const OnPlot at = onPlot(field.plot, points, i);
        const Floats inside = saturate(0.5f - at.toEdge * (0.5f / std::max(cell, 1.0f)));
        const Floats rows = cell > 1 ? Floats{0.5f} : triangleWave(at.across * 0.25f);
        // The channel is positive for grain, and negative for a crop in rows.
        const Floats sown = field.crop == Crop::grain ? inside : inside * (-0.6f - 0.4f * rows);
        const Floats before = load(&out[Channel::field][i]);
        store(select(abs(sown) > abs(before), sown, before), &out[Channel::field][i]);
        store(min(load(&forestKept[i]), smoothstep(at.toEdge * (1 / fieldFade) - 0.3f)), &forestKept[i]);
    }
}

/// Lowers `outsideVillage` from 1 to 0 toward a village's middle, where gardens replace the forest.
HWY_INLINE void clearVillageForest(const GroundCircle& clearing, const Points& points, Block<float>& outsideVillage) {
    const float fade = clearing.radius * 1.1f;
    if (!boundsOf({clearing.middle}, 1.3f * fade).overlaps(points.bounds)) return;
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats metres = sqrt(square(offsetFrom(clearing.middle.x, &points.x[i])) +
                                   square(offsetFrom(clearing.middle.z, &points.z[i])));
        store(min(load(&outsideVillage[i]), smoothstep(metres * (1 / fade) - 0.3f)), &outsideVillage[i]);
    }
}

/// The body of `applyEarthworks`. It gathers every terrace's limits before it moves any ground, so that their order
/// does not matter.
void shapeEarthworks(std::span<const Earthworks* const> works, const Points& points, const Detail& detail,
                     Samples& out) {
    const auto cell = static_cast<float>(2 * detail.spacing);
    Banks banks;
    bool terraced = false;
    const RowFinder rows{points};
    for (const Earthworks* each : works) {
        for (const Terrace& terrace : each->terraces) {
            const Box bounds = boundsOf(terrace.core, terrace.margin + Terrace::reach);
            if (!bounds.overlaps(points.bounds)) continue;
            if (!std::exchange(terraced, true)) {
                clear(banks.lowest, points.count, -1e9f);
                for (Block<float>* far : {&banks.highest, &banks.nearest, &banks.level, &banks.toPaving})
                    clear(*far, points.count, 1e9f);
            }
            measureBanks(terrace, points, rows.between(bounds.north, bounds.south, lanes), banks);
        }
    }
    if (terraced) shapeGround(banks, points.count, out);
    if (!detail.cover) return;
    if (terraced) paveGround(banks, cell, points.count, out);

    Block<float> forestKept;
    Block<float> outsideVillage;
    clear(forestKept, points.count, 1);
    clear(outsideVillage, points.count, 1);
    for (const Earthworks* each : works) {
        for (const Field& field : each->fields) {
            if (boundsOf(field.plot, 1.3f * fieldFade).overlaps(points.bounds))
                paintField(field, cell, points, forestKept, out);
        }
        for (const GroundCircle& clearing : each->clearings) clearVillageForest(clearing, points, outsideVillage);
    }
    for (std::size_t i = 0; i < points.count; i += lanes) {
        // A village keeps a few trees in its gardens, and plants them where there were none.
        const Floats gardens = 0.27f * (1.0f - load(&out[Channel::desert][i]));
        store(lerp(load(&out[Channel::forest][i]), gardens, 1.0f - load(&outsideVillage[i])) * load(&forestKept[i]),
              &out[Channel::forest][i]);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

void Earthworks::add(const RoadSpline& way, const Box& box) {
    for (std::size_t i = 0; i + 1 < way.points.size(); ++i) {
        const RoadNode& a = way.points[i];
        const RoadNode& b = way.points[i + 1];
        if (!box.grown(2 * RoadSpline::stride + double{Terrace::reach}).holds(a.place)) continue;
        const auto length = static_cast<float>((b.place - a.place).length());
        terraces.push_back({.core = {.middle = (a.place + b.place) * 0.5,
                                     .axis = (b.place - a.place).unit(),
                                     .halfLength = length / 2,
                                     .halfWidth = 0},
                            .margin = way.halfWidth + RoadSpline::shoulder,
                            .height = (a.height + b.height) / 2,
                            .grade = (b.height - a.height) / length,
                            .pavedMargin = way.halfWidth,
                            .bridge = a.bridge});
    }
}

void Earthworks::add(const Village& village, const Box& box) {
    const Vector centre = village.settlement.centre();
    const auto addIfNear = [&](const Terrace& terrace) {
        if (terrace.bounds().overlaps(box)) terraces.push_back(terrace);
    };
    addIfNear(
        {.core = {centre}, .margin = greenRadius, .height = village.settlement.place.height, .pavedMargin = 11.5f});
    for (const RoadSpline& lane : village.lanes) add(lane, box);
    for (const Structure& structure : village.structures) {
        if (!structure.isBuilding()) continue;
        // The negative `pavedMargin` stops the paving 1.1 m short of the yard's edge.
        addIfNear(
            {.core = structure.plot.grown(Village::yard), .height = structure.groundHeight, .pavedMargin = -1.1f});
    }
    for (const Field& field : village.fields) {
        if (Box::around(field.plot.middle, field.plot.radius() + 30).overlaps(box)) fields.push_back(field);
    }
    // `clearVillageForest` fades out at 1.43 times this radius, which must be within the village's reach.
    clearings.push_back({centre, std::min(village.radius + 15, static_cast<float>(Village::reach / 1.45))});
}

bool Earthworks::covers(Vector place, double metres) const {
    const auto within = [&](const Plot& plot, double reach) {
        const double most = double{plot.halfLength + plot.halfWidth} + reach;
        return std::abs(place.x - plot.middle.x) < most && std::abs(place.z - plot.middle.z) < most &&
               plot.distanceTo(place) < reach;
    };
    return std::ranges::any_of(
               terraces,
               [&](const Terrace& terrace) { return within(terrace.core, double{terrace.margin} + metres); }) ||
           std::ranges::any_of(fields, [&](const Field& field) { return within(field.plot, metres / 2); });
}

void applyEarthworks(std::span<const Earthworks* const> works, const Points& points, const Detail& detail,
                     Samples& out) {
    static constexpr auto kernel = RIDGELINE_KERNEL(shapeEarthworks);
    kernel(works, points, detail, out);
}

}  // namespace ridgeline::terrain
#endif
