// What a level adds to the ground before it erodes: uplift, noise and the steps of rock beds. Included once for each
// instruction set.
//
// A level is one of erosion's lattices, with 0 the coarsest, and its cell is the metres between its nodes. A window is
// the set of nodes that is simulated at once, and `p` indexes it row by row (erosion_lattice.hpp). A
// WindowContext says which window of which level this is, and how strongly it erodes (level_window.hpp). The rounds are
// the steps of the simulation.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp). `signedRandomFromByte<n>` reads byte n of a hash
// as a number from -1 to 1.
#if defined(RIDGELINE_ROUGHENING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_ROUGHENING_INL
#undef RIDGELINE_ROUGHENING_INL
#else
#define RIDGELINE_ROUGHENING_INL
#endif

#include "terrain/erosion/node_state-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// 1 on a node that no other drains to, falling to about a half where the drainage area is `halfwayArea` nodes.
HWY_INLINE Floats channelFalloff(const NodeState& node, float halfwayArea) {
    return halfwayArea / (node.area + (halfwayArea - 1));
}

/// Metres by which a node is raised before erosion. The first level raises the land by an amount that grows with its
/// relief, and finer ones raise only the ground between channels.
HWY_INLINE Floats upliftAt(const terrain::WindowContext& context, const terrain::LevelWindow& window, std::size_t p,
                           const NodeState& node) {
    using enum terrain::ErosionField;
    // `maxCutDepth` is small near water. Nothing is lifted below 60 m of it, and all from 360 m.
    const Floats inland = saturate((load(&window.fields[maxCutDepth][p]) - 60.0f) * (1 / 300.0f));
    const Floats lift = context.importedSpacing > 0
                            ? node.slope * (context.importedSpacing * terrain::upliftRules.importedLift)
                            : node.relief * terrain::upliftRules.metresPerRelief * inland;
    // A coarse sketch is lifted far. Pulling its gentler spots back down afterwards would dig a round pit at each.
    constexpr float coarseSketchSpacing = 128;  // Metres.
    const Floats room = load(&window.fields[unerodedHeight][p]) + lift - node.height;
    const Floats riseAllowed = context.importedSpacing > coarseSketchSpacing ? max(room, 0.0f) : room;
    if (context.level == 0)
        return riseAllowed * clamp(1.0f + load(&window.spurs[p]) * terrain::upliftRules.spurNoiseStrength, 0.0f, 2.0f);
    const Floats fall = min(channelSteepness(node), hillsideSlope(node) * context.nodeSpacing());
    const Floats betweenChannels = channelFalloff(node, /*halfwayArea=*/6);
    return min(fall * betweenChannels * node.hillside * ruggedness(context, node) *
                   terrain::rougheningRules.riseBetweenGullies,
               max(riseAllowed, riseAllowed * betweenChannels));
}

/// Metres of random roughness: a sideways shift of the slope, plus smoothed white noise. Channels and valley floors get
/// little, so that they are not dammed.
HWY_INLINE Floats noiseAt(const terrain::WindowContext& context, const terrain::LevelWindow& window, std::size_t p,
                          const NodeState& node, Words hash) {
    const terrain::RougheningRules& rules = terrain::rougheningRules;
    const Floats rugged = ruggedness(context, node);
    const auto [along, across] = gradientAt(&window.ground[p]);
    const Floats shifted =
        (along * signedRandomFromByte<0>(hash) + across * signedRandomFromByte<1>(hash)) * rules.sidewaysShift * rugged;
    const Floats smoothedNoise = load(&window.noise[p]) * 0.3f + neighbourMean(&window.noise[p]) * 2.5f;
    const Floats rough = smoothedNoise *
                         (min(node.slope, 0.6f) * rules.noisePerSlope * rugged + context.rates().flatGroundNoise) *
                         context.nodeSpacing();
    const Floats hillsideShare = node.hillside * 0.8f + 0.2f;  // A valley floor gets a fifth.
    return (shifted + rough) * sqrt(channelFalloff(node, /*halfwayArea=*/20)) * hillsideShare;
}

/// Metres by which a node is lowered for carrying more water than its neighbours. That gathers a sheet of water into
/// one brook, and leaves the valley floor as its terrace.
HWY_INLINE Floats incisionAt(const terrain::WindowContext& context, const terrain::LevelWindow& window, std::size_t p,
                             const NodeState& node) {
    const terrain::BrookRules& rules = terrain::brookRules;
    const Floats sqrtArea = sqrt(node.area) * context.nodeSpacing();
    // 0 until a node drains 0.7 times the mean area of its neighbours, and 1 from 1.7 times.
    const Floats flowOverNeighbours = saturate(node.area / neighbourMean(&window.simulation.area[p]) - 0.7f);
    const Floats brook = smoothstep(rules.firstSqrtArea, rules.fullSqrtArea, sqrtArea) * (1.0f + node.softness * 0.5f);
    // Limit the depth in level country, where a deep bed could not drain.
    return brook * flowOverNeighbours * min(node.relief * rules.depthByRelief, context.rates().incisionMetres);
}

struct Outcrop {
    Floats step;      ///< Metres that the beds add to the ground.
    Floats hardness;  ///< 0 to 1: how much of a hard bed is bare.
};

/// Looks up the rock bed at a node's height. The sequence of beds repeats every RockBeds::thickness metres.
HWY_INLINE Outcrop outcropAt(const terrain::WindowContext& context, const terrain::LevelWindow& window, std::size_t p,
                             const NodeState& node) {
    using enum terrain::ErosionField;
    // Beds show on a hillside. A stream cuts through them, and gentle ground buries them.
    const Floats stream = smoothstep(10.0f, 90.0f, node.area) *
                          smoothstep(-0.02f * context.nodeSpacing(), 0.06f * context.nodeSpacing(), node.concavity);
    const Floats shown = load(&window.fields[bedVisibility][p]) *
                         smoothstep(0.12f, 0.45f, node.slope - node.softness * 0.12f) * (1.0f - stream);
    if (!any(shown > 0.0f)) return {0.0f, 0.0f};

    constexpr float thickness = terrain::RockBeds::thickness;
    const Floats depthInBeds = node.height + load(&window.fields[bedOffset][p]);
    const Floats within = clamp(depthInBeds - nearest(depthInBeds * (1 / thickness)) * thickness + thickness / 2, 0.0f,
                                thickness - 0.01f);
    // The mask keeps the gathers within the table even for a height that has overflowed.
    const auto metre = hn::And(hn::ConvertTo(intTag, within.raw), hn::Set(intTag, terrain::RockBeds::thickness - 1));
    const Floats step =
        lerp(hn::GatherIndex(floatTag, context.beds->step.data(), metre),
             hn::GatherIndex(floatTag, context.beds->step.data() + 1, metre), within - hn::ConvertTo(floatTag, metre));
    const Floats hardness = hn::GatherIndex(floatTag, context.beds->hardness.data(), metre);
    return {.step = step * shown * context.rates().bedStepShare,
            .hardness = hardness * shown * context.rates().hardBedResistance};
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
