// A node's state at the start of a level, and the slopes that it is worn toward. Included once for each instruction
// set.
//
// A level is one of erosion's lattices, with 0 the coarsest, and its cell is the metres between its nodes. A window is
// the set of nodes that is simulated at once, and `p` indexes it row by row (erosion_lattice.hpp). A
// WindowContext says which window of which level this is, and how strongly it erodes (level_window.hpp). The rounds are
// the steps of the simulation.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#if defined(RIDGELINE_NODE_STATE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_NODE_STATE_INL
#undef RIDGELINE_NODE_STATE_INL
#else
#define RIDGELINE_NODE_STATE_INL
#endif

#include "terrain/erosion/window_stencils-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// One SIMD vector of nodes. Slopes are rise over run, and `area` is the drainage area in nodes. ErosionField, in
/// erosion_tile.hpp, defines `relief`, `softness`, `glaciation` and `erodible`.
struct NodeState {
    Floats height;
    Floats concavity;  ///< Metres below its neighbours' mean.
    Floats slope;
    Floats relief;
    Floats area;
    Floats softness;
    Floats soil;      ///< 0 to 1. It does not stay on steep ground.
    Floats hillside;  ///< 0 on a valley's floor, and 1 above it.
    Floats glaciation;
    Floats erodible;
    Floats importedSlope;  ///< Of imported land before erosion, or 0.
};

/// Reads the state of the SIMD vector of nodes that starts at index `p` of the window.
HWY_INLINE NodeState nodeStateAt(const terrain::WindowContext& context, const terrain::LevelWindow& window,
                                 std::size_t p) {
    using enum terrain::ErosionField;
    const auto at = [&](terrain::ErosionField field) HWY_ATTR { return load(&window.fields[field][p]); };
    const Floats ground = load(&window.ground[p]);
    const auto [along, across] = gradientAt(&window.ground[p]);
    const Floats slope = sqrt(along * along + across * across) * (1 / context.nodeSpacing());
    const auto [baseAlong, baseAcross] = gradientAt(&window.fields[unerodedHeight][p]);
    const float perMetreIfImported = context.importedSpacing > 0 ? 1 / context.nodeSpacing() : 0;
    return {.height = ground,
            .concavity = neighbourMean(&window.ground[p]) - ground,
            .slope = slope,
            .relief = at(relief),
            .area = load(&window.simulation.area[p]),
            .softness = clamp(at(softness), -1.2f, 1.2f),
            .soil = saturate(at(soil) * 0.6f + 0.6f - slope * 0.7f),
            .hillside =
                saturate(at(metresInsideFloor) * (-1 / (context.nodeSpacing() + terrain::valleyRules.footslopeMetres))),
            .glaciation = at(glaciation),
            .erodible = at(erodible) * smoothstep(0.0f, 3.0f, ground - context.settings->seaLevel),
            .importedSlope = sqrt(baseAlong * baseAlong + baseAcross * baseAcross) * perMetreIfImported};
}

/// The stable rise over run where no water gathers. On imported land it is at least somewhat steeper than the land's
/// own slope.
HWY_INLINE Floats hillsideSlope(const NodeState& node) {
    const terrain::HillsideRules& rules = terrain::hillsideRules;
    const Floats usual = min(rules.talus - node.softness * rules.talusBySoftness,
                             (node.relief * rules.slopeByRelief + rules.leastSlope) * (1.5f - node.soil));
    return max(usual, node.importedSlope * rules.overImportedSlope);
}

/// A channel's slope times the root of its drainage area, in metres: Flint's law, with a concavity of one half.
HWY_INLINE Floats channelSteepness(const NodeState& node) {
    const terrain::ValleyRules& rules = terrain::valleyRules;
    return (node.relief + 0.005f) * rules.steepness * square(1.0f - node.softness * rules.steepnessBySoftness);
}

/// How much of RougheningRules is applied.
HWY_INLINE Floats ruggedness(const terrain::WindowContext& context, const NodeState& node) {
    const Floats rugged =
        lerp(context.rates().bareRoughening, context.rates().soilRoughening, smoothstep(0.05f, 0.5f, node.soil));
    // On imported land, the first two levels must make the gullies that coarser ones would have handed down.
    return context.importedSpacing > 0 && context.nodeSpacing() > 0.19f * context.importedSpacing
               ? max(rugged, terrain::upliftRules.importedRoughening)
               : rugged;
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
