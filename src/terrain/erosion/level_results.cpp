// After a level's rounds: adds the finest detail, computes the erosion channels, and packs the tile for the cache.
//
// A level is one of erosion's lattices, with 0 the coarsest, and its cell is the metres between its nodes. A window is
// the set of nodes that is simulated at once, and `p` indexes it row by row (erosion_lattice.hpp). A
// WindowContext says which window of which level this is, and how strongly it erodes (level_window.hpp). The rounds are
// the steps of the simulation.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp). `signedRandomFromByte<n>` reads byte n of a hash
// as a number from -1 to 1.
#include "core/assert.hpp"
#include "terrain/erosion/level_window.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/erosion/level_results.cpp"
#include <hwy/foreach_target.h>

#include "terrain/erosion/window_stencils-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Metres: the step along the edge of a valley's floor, `metresInsideFloor` metres inside that edge.
HWY_INLINE Floats terraceHeight(Floats metresInsideFloor, Floats relief) {
    const Floats outsideStep = smoothstep(4.0f, -4.0f, metresInsideFloor - relief * 60.0f - 28.0f);
    const Floats nearFloor = smoothstep(-60.0f, 0.0f, metresInsideFloor);
    return outsideStep * nearFloor * min(relief * 25.0f, finishRules.terraceStepHeight);
}

/// Metres: fine noise everywhere, and a few blocks on hard rock with thin soil. `random` runs from -1 to 1.
HWY_INLINE Floats grainHeight(Floats random, Floats softness, Floats soil) {
    const Floats stony = square(saturate(0.6f - softness * 0.6f)) * (1.3f - soil);
    const Floats rare = square(square(square(max(random, 0.0f))));
    return random * finishRules.grainAmplitude + rare * stony * finishRules.boulderHeight;
}

/// Adds to the surface what is too small or too sharp for the rounds, and is not handed to the next level: the beds of
/// brooks, terraces along the edges of valley floors, and the grain of the ground.
void finishSurface(const WindowContext& context, LevelWindow& window) {
    const ErosionWindow& simulation = window.simulation;
    const float cell = context.nodeSpacing();
    const float shown = context.cappedStrength() * context.rates().surfaceDetailShare;
    const float gain = context.changeScale();
    const float kept = context.originalShapeShare();
    forEachNode(context, /*ring=*/erosionReach + 1, [&](std::size_t p, Words hash) HWY_ATTR {
        const auto at = [&](ErosionField field) HWY_ATTR { return load(&window.fields[field][p]); };
        const Floats softness = clamp(at(ErosionField::softness), -1.2f, 1.2f);
        const Floats soil = saturate(at(ErosionField::soil) * 0.6f + 0.6f);
        const Floats sqrtArea = sqrt(load(&simulation.area[p])) * cell;
        const Floats brook = smoothstep(finishRules.firstBrookSqrtArea, finishRules.fullBrookSqrtArea, sqrtArea);
        const Floats bed = brook * (1.0f + softness * 0.5f) * finishRules.brookBedDepth;
        const Floats terrace =
            terraceHeight(at(ErosionField::metresInsideFloor), at(ErosionField::relief)) * (1.0f - brook);
        const Floats grain = grainHeight(signedRandomFromByte<3>(hash), softness, soil);
        const Floats finish = (terrace + grain - bed) * load(&simulation.erodible[p]) * shown;
        store((load(&simulation.height[p]) - at(ErosionField::unerodedHeight) * kept) * gain + finish,
              &window.surface[p]);
    });
}

/// Quantises 0 to 1 to the nearest of 0 to 255.
HWY_INLINE Words byteOf(Floats share) {
    return hn::BitCast(wordTag, hn::ConvertTo(intTag, (saturate(share) * 255.0f + 0.5f).raw));
}

/// Channel::wear: high where this level has cut deeply, or where steep ground has thin soil. `cut` is in cells.
HWY_INLINE Floats wearOf(Floats cut, Floats slope, Floats soil) {
    const Floats thinSoil = smoothstep(0.9f, -0.6f, soil);
    return max(smoothstep(0.05f, 0.5f, cut), smoothstep(0.45f, 0.85f, slope) * thinSoil);
}

/// Turns the simulation's results into the fields for the next level. Puts the spline's control points in `ground`, and
/// the surface's channels in `noise`.
void gatherResults(const WindowContext& context, LevelWindow& window) {
    finishSurface(context, window);
    PerField<Plane>& fields = window.fields;
    const ErosionWindow& simulation = window.simulation;
    const float cell = context.nodeSpacing();
    forEachVector(context, /*ring=*/windowMargin - ErodedSurface::apronAfter, [&](std::size_t p) HWY_ATTR {
        const Floats area = load(&simulation.area[p]);
        const Floats moved = load(&simulation.height[p]) - load(&window.ground[p]);
        // Keep 60% of the inherited deposit, add what settled on this level, and take away for ground that was lowered.
        const Floats deposit =
            saturate(load(&fields[ErosionField::deposit][p]) * 0.6f +
                     (load(&simulation.deposited[p]) * 12.0f + min(moved, 0.0f) * 2.0f) * (1 / cell));
        const auto [along, across] = gradientAt(&simulation.height[p]);
        const Floats slope = sqrt(along * along + across * across) * (1 / cell);
        const Floats wear = wearOf(moved * (-1 / cell), slope, load(&fields[ErosionField::soil][p]));
        // The fourth root compresses the drainage area's wide range, so that it fits in a byte.
        const Floats drainage = sqrt(sqrt(area * (cell * 0.25f))) * 0.12f;
        store(sqrt(area), &fields[ErosionField::sqrtArea][p]);
        store(deposit, &fields[ErosionField::deposit][p]);
        // Ice shows on gentle ground, and fades out as the blend of relief and slope goes from 0.3 to 0.6.
        const Floats glacier = load(&fields[ErosionField::glaciation][p]) *
                               smoothstep(0.6f, 0.3f, load(&fields[ErosionField::relief][p]) * 0.6f + slope * 0.4f);
        // The white noise is no longer needed, so its plane takes the four channels, a byte each, as a float's bits.
        store(fromBits(byteOf(drainage) | hn::ShiftLeft<8>(byteOf(wear)) | hn::ShiftLeft<16>(byteOf(deposit)) |
                       hn::ShiftLeft<24>(byteOf(glacier))),
              &window.noise[p]);
        // The spline smooths its control points, so sharpen them first by about as much.
        const Floats surface = load(&window.surface[p]);
        store(surface + (surface - neighbourMean(&window.surface[p])) * 0.8f, &window.ground[p]);
        store(load(&simulation.height[p]), &fields[ErosionField::height][p]);
    });
}

/// Quantises the tile whose first node is at `nodes` to 16-bit multiples of `step`, clamped to 32,000 steps either way.
void packTile(const float* nodes, float step, std::int16_t* out) {
    constexpr hn::Rebind<std::int16_t, hn::ScalableTag<float>> shortTag;
    const float perUnit = 1 / step;
    for (std::size_t j = 0; j < tileSide; ++j) {
        for (std::size_t i = 0; i < tileSide; i += lanes) {
            const Floats steps = load(nodes + j * windowStride + i) * perUnit;
            hn::StoreU(hn::DemoteTo(shortTag, hn::ConvertTo(intTag, nearest(clamp(steps, -32e3f, 32e3f)).raw)),
                       shortTag, out + j * tileSide + i);
        }
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <cstring>

namespace ridgeline::terrain {
namespace {

/// Fills `out` with a square of a window, `Side` nodes across. Each float's bits are copied unconverted.
template <std::size_t Side, class Value>
void crop(const float* first, std::array<Value, Side * Side>& out) {
    for (std::size_t j = 0; j < Side; ++j) std::memcpy(&out[j * Side], first + j * windowStride, Side * sizeof(float));
}

/// The fields of the tile whose first node has the index `first`.
std::unique_ptr<const TileFields> fieldsAt(const LevelWindow& window, std::size_t first) {
    static constexpr auto pack = RIDGELINE_KERNEL(packTile);
    auto fields = std::make_unique_for_overwrite<TileFields>();
    for (std::size_t index = 0; index < fieldCount; ++index) {
        const auto field = static_cast<ErosionField>(index);
        if (isHeight(field)) {
            crop<tileSide>(&window.fields[field][first], fields->heights.at(index));
        } else {
            pack(&window.fields[field][first], packedStep(field),
                 fields->packed.at(index - TileFields::heightCount).data());
        }
    }
    return fields;
}

}  // namespace

std::vector<std::shared_ptr<const ErosionTile>> finishLevel(const WindowContext& context, LevelWindow& window) {
    RIDGELINE_ASSERT(context.level >= 0 && context.level < erosionLevels);
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto gather = RIDGELINE_KERNEL(gatherResults);
    gather(context, window);
    std::vector<std::shared_ptr<const ErosionTile>> tiles;
    for (const Cell tile : context.core->tiles()) {
        const std::size_t first = context.core->firstNodeOf(tile);
        const std::size_t firstOfApron = first - std::size_t{ErodedSurface::apronBefore} * (windowStride + 1);
        // `gather` has reused two planes: `ground` now holds the spline's control points, and `noise` the channels.
        const auto made = std::make_shared<ErosionTile>();
        crop<ErodedSurface::side>(&window.ground[firstOfApron], made->surface.spline);
        crop<ErodedSurface::side>(&window.noise[firstOfApron], made->surface.channels);
        if (context.level + 1 < erosionLevels) made->fields = fieldsAt(window, first);
        tiles.push_back(made);
    }
    return tiles;
}

}  // namespace ridgeline::terrain
#endif
