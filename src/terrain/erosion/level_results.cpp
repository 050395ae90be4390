// After a level's rounds: cuts channels' beds, finds the channels that samples read, and keeps the tile.
#include "terrain/erosion/level_window.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/erosion/level_results.cpp"
#include <hwy/foreach_target.h>

#include "terrain/erosion/window_stencils-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Adds to the surface what is too small or too sharp for the rounds, and is not handed to the next level: the beds of
/// brooks, terraces along the edges of valley floors, and the grain of the ground.
void finishSurface(const LevelPlace& place, LevelWindow& window) {
    const ErosionWindow& simulation = window.simulation;
    const float cell = place.cell();
    const float shown = place.presence() * place.rates().finish;
    const float gain = place.gain();
    const float kept = place.keptShare();
    forEachNode(place, erosionReach + 1, [&](std::size_t p, Words hash) HWY_ATTR {
        const auto at = [&](ErosionField field) HWY_ATTR { return load(&window.fields[field][p]); };
        const Floats softness = clamp(at(ErosionField::softness), -1.2f, 1.2f);
        const Floats soil = saturate(at(ErosionField::soil) * 0.6f + 0.6f);
        const Floats power = sqrt(load(&simulation.area[p])) * cell;
        const Floats brook = smoothstep(finishRules.firstBrook, finishRules.fullBrook, power);
        const Floats bed = brook * (1.0f + softness * 0.5f) * finishRules.bed;
        const Floats plain = at(ErosionField::plain);
        const Floats terrace = smoothstep(4.0f, -4.0f, plain - at(ErosionField::relief) * 60.0f - 28.0f) *
                               smoothstep(-60.0f, 0.0f, plain) *
                               min(at(ErosionField::relief) * 25.0f, finishRules.terrace) * (1.0f - brook);
        // Stony ground lies in patches, and most of it is fine with a few blocks.
        const Floats stone = randomIn<3>(hash);
        const Floats stony = square(saturate(0.6f - softness * 0.6f)) * (1.3f - soil);
        const Floats grain =
            stone * finishRules.grain + square(square(square(max(stone, 0.0f)))) * stony * finishRules.blocks;
        const Floats finish = (terrace + grain - bed) * load(&simulation.free[p]) * shown;
        store((load(&simulation.height[p]) - at(ErosionField::base) * kept) * gain + finish, &window.surface[p]);
    });
}

HWY_INLINE Words byteOf(Floats share) {
    return hn::BitCast(wordTag, hn::ConvertTo(intTag, (saturate(share) * 255.0f + 0.5f).raw));
}

/// Turns the simulation's results into the fields for the next level. Puts the spline's control points in `ground`, and
/// the surface's channels in `noise`.
void gatherResults(const LevelPlace& place, LevelWindow& window) {
    finishSurface(place, window);
    PerField<Plane>& fields = window.fields;
    const ErosionWindow& simulation = window.simulation;
    const float cell = place.cell();
    constexpr std::size_t first = std::size_t{windowMargin - ErodedSurface::apron} * windowSide;
    for (std::size_t p = first; p < windowNodes - first; p += lanes) {
        const Floats area = load(&simulation.area[p]);
        const Floats moved = load(&simulation.height[p]) - load(&window.ground[p]);
        const Floats deposit = saturate(load(&fields[ErosionField::deposit][p]) * 0.6f +
                                        (load(&simulation.laid[p]) * 12.0f + min(moved, 0.0f) * 2.0f) * (1 / cell));
        const auto [along, across] = gradientAt(&simulation.height[p]);
        const Floats slope = sqrt(along * along + across * across) * (1 / cell);
        const Floats thinSoil = smoothstep(0.9f, -0.6f, load(&fields[ErosionField::soil][p]));
        const Floats wear =
            max(smoothstep(0.05f, 0.5f, moved * (-1 / cell)), smoothstep(0.45f, 0.85f, slope) * thinSoil);
        const Floats drainage = sqrt(sqrt(area * (cell * 0.25f))) * 0.12f;
        store(sqrt(area), &fields[ErosionField::power][p]);
        store(deposit, &fields[ErosionField::deposit][p]);
        const Floats glacier = load(&fields[ErosionField::ice][p]) *
                               smoothstep(0.6f, 0.3f, load(&fields[ErosionField::relief][p]) * 0.6f + slope * 0.4f);
        store(fromBits(byteOf(drainage) | hn::ShiftLeft<8>(byteOf(wear)) | hn::ShiftLeft<16>(byteOf(deposit)) |
                       hn::ShiftLeft<24>(byteOf(glacier))),
              &window.noise[p]);
        // The spline passes near its control points and not through them. This takes back most of that smoothing.
        const Floats surface = load(&window.surface[p]);
        store(surface + (surface - meanAbout(&window.surface[p])) * 0.8f, &window.ground[p]);
        store(load(&simulation.height[p]), &fields[ErosionField::height][p]);
    }
}

void packCore(const Plane& plane, float step, std::int16_t* out) {
    constexpr hn::Rebind<std::int16_t, hn::ScalableTag<float>> shortTag;
    for (std::size_t j = 0; j < tileCore; ++j) {
        for (std::size_t i = 0; i < tileCore; i += lanes) {
            const Floats steps = load(&plane[(j + windowMargin) * windowSide + windowMargin + i]) * (1 / step);
            hn::StoreU(hn::DemoteTo(shortTag, hn::ConvertTo(intTag, nearest(clamp(steps, -32e3f, 32e3f)).raw)),
                       shortTag, out + j * tileCore + i);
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

/// The window's core, with `apron` more nodes all round.
template <class Value>
std::vector<Value> cropped(const Plane& plane, std::size_t apron) {
    const std::size_t side = tileCore + 2 * apron;
    const std::size_t skipped = windowMargin - apron;
    std::vector<Value> values(side * side);
    for (std::size_t j = 0; j < side; ++j)
        std::memcpy(&values[j * side], &plane[(j + skipped) * windowSide + skipped], side * sizeof(float));
    return values;
}

}  // namespace

ErosionTile finishLevel(const LevelPlace& place, LevelWindow& window) {
    static constexpr auto gather = RIDGELINE_KERNEL(gatherResults);
    static constexpr auto pack = RIDGELINE_KERNEL(packCore);
    gather(place, window);
    ErosionTile tile{std::make_shared<const ErodedSurface>(
        ErodedSurface{cropped<float>(window.ground, ErodedSurface::apron),
                      cropped<std::uint32_t>(window.noise, ErodedSurface::apron)})};
    for (std::size_t index = 0; index < fieldCount && place.level + 1 < erosionLevels; ++index) {
        const auto field = static_cast<ErosionField>(index);
        if (isHeight(field)) {
            tile.heights.at(index) = cropped<float>(window.fields[field], 0);
        } else {
            tile.packed[field].resize(std::size_t{tileCore} * tileCore);
            pack(window.fields[field], packedStep(field), tile.packed[field].data());
        }
    }
    return tile;
}

}  // namespace ridgeline::terrain
#endif
