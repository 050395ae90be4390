// Cuts river beds and lake basins into ground, and fills them, whatever network they came from.
// Included once for each instruction set.
//
// A level here is the height of a water surface. The sums come from segment_sums-inl.hpp, and `riverBankHeight` is the
// metres from a river up to its valley's floor.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#if defined(RIDGELINE_WATER_CARVING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_WATER_CARVING_INL
#undef RIDGELINE_WATER_CARVING_INL
#else
#define RIDGELINE_WATER_CARVING_INL
#endif

#include "noise/curves-inl.hpp"
#include "terrain/hydrology/segment_sums-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

using terrain::riverBankHeight;

/// Metres: a lake's bed, `inside` metres from its shore. It shelves gently, and flattens out with depth. Outside the
/// shore it rises to the height of a river's bank.
HWY_INLINE Floats lakeBasin(Floats level, Floats inside) {
    constexpr float shelfSlope = 0.075f;
    constexpr float inverseMaxDepth = 0.045f;  // The depth tends to 22 m.
    const Floats shelf = inside * shelfSlope;
    return level - select(inside > 0.0f, shelf / (1.0f + abs(shelf) * inverseMaxDepth), max(shelf, -riverBankHeight));
}

/// Blends the ground into each lake's basin over `margin` metres outside its shore, and writes the sample channels
/// `water` (its surface in metres), `damp` (0 to 1) and `shore` (0 to 1: protection from later erosion).
/// `toLandHeight` maps the network's heights to the land's.
template <class HeightMapping>
void fillLakes(const LakeSums& lakes, const HeightMapping& toLandHeight, float seaLevel, float margin,
               std::size_t count, terrain::Samples& out) {
    for (std::size_t i = 0; i < count; i += lanes) {
        const Floats insideSum = load(&lakes.metresInsideLake[i]);
        const Mask near = insideSum > 0.0f;
        // Metres inside the shore; negative outside. The blended distance puts the shore well within the flooded nodes'
        // influence, where the water is at this lake's level.
        const Floats inside = insideSum / load(&lakes.weight[i]) - margin;
        const Floats level = toLandHeight(select(near, load(&lakes.lakeLevel[i]), 0.0f));
        const Floats ground = load(&out[terrain::Channel::height][i]);
        const Floats height = lerp(ground, lakeBasin(level, inside), smoothstep(-margin, -0.12f * margin, inside));
        // Past the shore, the water's surface dips under the ground.
        const Floats water = select(inside > 0.0f, level, min(level, height + inside * 0.03f));
        store(select(near, height, ground), &out[terrain::Channel::height][i]);
        store(max(select(near, water, terrain::noLake), seaLevel), &out[terrain::Channel::water][i]);
        store(select(near, smoothstep(-margin * 0.9f, 0.0f, inside), 0.0f), &out[terrain::Channel::damp][i]);
        const Floats erosionProtection = select(near, smoothstep(-margin * 0.9f, -margin * 0.1f, inside), 0.0f);
        store(max(erosionProtection, load(&out[terrain::Channel::shore][i])), &out[terrain::Channel::shore][i]);
    }
}

/// Metres above a river's surface, at `metresPastBank` metres past its bank: a parabolic bed within it, and outside it
/// a bank that levels off at `riverBankHeight`.
HWY_INLINE Floats channelProfile(Floats metresPastBank, Floats halfWidth) {
    constexpr float deepestBed = 3.2f;    // Metres.
    constexpr float bankHalfRise = 2.2f;  // Metres from the water at which a bank has half its height.
    const Floats depth = min(0.35f + halfWidth * 0.17f, deepestBed);
    const Floats toMiddle = saturate(-metresPastBank / halfWidth);
    const Floats bed = -depth * toMiddle * (2.0f - toMiddle);
    const Floats bank = riverBankHeight * metresPastBank / (abs(metresPastBank) + bankHalfRise);
    return select(metresPastBank < 0.0f, bed, bank);
}

/// Cuts each river's bed and banks, and writes its water and current. `out` must already hold the sea and lakes.
/// `toLandHeight` is as for `fillLakes`, and `spacing` is that of terrain::Detail.
template <class HeightMapping>
void cutRivers(const RiverSums& rivers, const HeightMapping& toLandHeight, float seaLevel, float spacing,
               std::size_t count, terrain::Samples& out) {
    for (std::size_t i = 0; i < count; i += lanes) {
        const Mask near = load(&rivers.weight[i]) > 1e-20f;
        if (!any(near)) continue;
        const Floats inverseWeight = 1.0f / select(near, load(&rivers.weight[i]), 1.0f);
        const Floats level = toLandHeight(load(&rivers.level[i]) * inverseWeight);
        const Floats halfWidth = select(near, load(&rivers.halfWidth[i]) * inverseWeight, 1.0f);
        const Floats metresPastBank = load(&rivers.metresPastBank[i]);
        const Floats nearness = load(&rivers.nearness[i]);
        const Floats ground = load(&out[terrain::Channel::height][i]);
        const Floats standingWater = load(&out[terrain::Channel::water][i]);  // The surface of the lake or the sea.

        // A river too narrow for the mesh to resolve gets no bed. It is marked in Channel::stream instead.
        const Floats narrow = spacing > 0 ? smoothstep(2.2f * spacing, 1.2f * spacing, halfWidth) : Floats{0.0f};
        const Floats shaped = level + lerp(channelProfile(metresPastBank, halfWidth), riverBankHeight * 0.5f, narrow);
        // Banks are never built up out of a lake or the sea.
        const Floats underStandingWater =
            smoothstep((standingWater - ground) * 2.0f + 1.0f) * smoothstep((standingWater - level) * 4.0f + 2.0f);
        // The ground takes the river's profile fully above a nearness of 0.9, and not at all below 0.1.
        const Floats blend = smoothstep((nearness - 0.1f) * 1.25f);
        const Floats height = lerp(ground, lerp(shaped, min(shaped, ground), underStandingWater), blend);
        // Past the bank, the water's surface dips under the ground. For a narrow river it is lowered out of sight.
        const Floats water = select(metresPastBank < 0.0f, level, min(level, height - metresPastBank * 0.08f)) -
                             narrow * (0.3f * spacing);

        // Writes a channel only at the points that a river reaches.
        const auto storeNearRiver = [&](terrain::Channel channel, Floats value) HWY_ATTR {
            store(select(near, value, load(&out[channel][i])), &out[channel][i]);
        };
        // The current dies away past the banks, and as the river enters deep standing water.
        const Floats currentShare = smoothstep(1.0f - metresPastBank * 0.4f) *
                                    (1.0f - underStandingWater * smoothstep((standingWater - ground) * 0.7f));
        storeNearRiver(terrain::Channel::height, height);
        storeNearRiver(terrain::Channel::water, max(water, select(standingWater > ground, standingWater,
                                                                  max(min(standingWater, height - 0.01f), seaLevel))));
        storeNearRiver(terrain::Channel::flowX, load(&rivers.flowX[i]) * inverseWeight * currentShare);
        storeNearRiver(terrain::Channel::flowZ, load(&rivers.flowZ[i]) * inverseWeight * currentShare);
        storeNearRiver(terrain::Channel::damp, max(load(&out[terrain::Channel::damp][i]),
                                                   smoothstep(nearness) * min(halfWidth * (4 / (spacing + 1)), 1.0f)));
        storeNearRiver(terrain::Channel::shore, max(load(&out[terrain::Channel::shore][i]), blend));
        if (spacing > 0)
            storeNearRiver(terrain::Channel::stream,
                           narrow * saturate(min(0.6f - metresPastBank * (1 / spacing), halfWidth * (2 / spacing))));
    }
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
