// Before a level's rounds: widens valley floors, roughens the ground, and sets each node's limits and rates.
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
#define HWY_TARGET_INCLUDE "terrain/erosion/level_setup.cpp"
#include <hwy/foreach_target.h>

#include "terrain/erosion/roughening-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Adds this level's octave of noise to the rock and the soil, and undoes erosion where the ground must not move.
void inheritGround(const WindowContext& context, LevelWindow& window) {
    // A level that does not sample the land halves the width of the protected strip beside water.
    const float narrowing = context.level > lastSampledLevel ? 2 : 1;
    forEachNode(context, /*ring=*/0, [&](std::size_t p, Words hash) HWY_ATTR {
        const auto at = [&](ErosionField field) { return &window.fields[field][p]; };
        store(load(at(ErosionField::softness)) + signedRandomFromByte<0>(hash) * rougheningRules.softnessNoise,
              at(ErosionField::softness));
        store(load(at(ErosionField::soil)) + signedRandomFromByte<1>(hash) * rougheningRules.soilNoise,
              at(ErosionField::soil));
        store(signedRandomFromByte<2>(hash), &window.noise[p]);
        const Floats erodible = min(load(at(ErosionField::erodible)) * narrowing, 1.0f);
        store(erodible, at(ErosionField::erodible));
        store(lerp(load(at(ErosionField::unerodedHeight)), load(at(ErosionField::height)), smoothstep(erodible * 4.0f)),
              &window.ground[p]);
        store(square(load(at(ErosionField::sqrtArea))), &window.simulation.area[p]);
    });
}

/// On the first level: measures the relief, and widens by one ring the ground near water that may not be cut deeply.
void measureRelief(const WindowContext& context, LevelWindow& window) {
    Plane& maxCutDepth = window.surface;  // Scratch: the field as it was.
    context.shape.copy(window.fields[ErosionField::maxCutDepth], maxCutDepth);
    forEachVector(context, /*ring=*/1, [&](std::size_t p) HWY_ATTR {
        Floats least = load(&maxCutDepth[p]);
        Floats spread = 0.0f;
        for (const std::ptrdiff_t step : windowSteps) {
            const Floats above = load(&window.ground[p]) - load(&window.ground[p] + step);
            least = min(least, load(&maxCutDepth[p] + step) + max(above, 0.0f) + upliftRules.cutNearWater);
            spread += abs(above);
        }
        store(least, &window.fields[ErosionField::maxCutDepth][p]);
        store(spread * (0.25f / context.nodeSpacing()), &window.fields[ErosionField::relief][p]);
    });
}

/// Gives each channel a level floor whose width grows with its flow, and spreads that floor by one ring of nodes.
void widenFloors(const WindowContext& context, LevelWindow& window) {
    Plane& metresInsideFloor = window.fields[ErosionField::metresInsideFloor];
    // Scratch: each node's own distance inside a floor, before its neighbours' floors are spread to it.
    Plane& seeded = window.surface;
    const float cell = context.nodeSpacing();
    forEachVector(context, /*ring=*/0, [&](std::size_t p) HWY_ATTR {
        const auto at = [&](ErosionField field) HWY_ATTR { return load(&window.fields[field][p]); };
        const Floats sqrtArea = min(at(ErosionField::sqrtArea) * cell, 3000.0f);
        const Floats width = sqrtArea * valleyRules.floorBySqrtArea * (1.0f + at(ErosionField::softness) * 0.5f) -
                             at(ErosionField::relief) * valleyRules.floorByRelief - valleyRules.narrowestFloor;
        const Floats inherited =
            at(ErosionField::metresInsideFloor) + load(&window.noise[p]) * (cell * valleyRules.floorEdgeNoise);
        store(max(inherited, select(width > 0.0f, width, farFromAnyFloor)), &seeded[p]);
    });
    forEachVector(context, /*ring=*/1, [&](std::size_t p) HWY_ATTR {
        Floats most = load(&seeded[p]);
        for (const std::ptrdiff_t step : windowSteps) most = max(most, load(&seeded[p] + step) - cell);
        store(most, &metresInsideFloor[p]);
    });
}

/// Sets the slopes that a node is worn toward, and how low it may be cut. `bedHardness` is how much of a hard bed is
/// bare there.
HWY_INLINE void setLimits(const WindowContext& context, const NodeState& node, Floats bedHardness, std::size_t p,
                          Words hash, LevelWindow& window) {
    // Less weathering lets the ground stand more steeply, so that less is cut.
    const float firmness = 1 / std::max(context.cappedStrength(), 0.01f);
    const Floats rugged = ruggedness(context, node);
    const Floats hillside =
        hillsideSlope(node) * (1.0f + signedRandomFromByte<2>(hash) * rougheningRules.talusVariation * rugged) +
        node.glaciation * hillsideRules.talusUnderIce + bedHardness * hillsideRules.talusOfHardBed;
    const float bank = context.rates().incisionMetres * brookRules.bankSlope / context.nodeSpacing() + 0.01f;
    const Floats talus =
        lerp(node.relief * valleyRules.floorSlope + bank, hillside, node.hillside) * context.nodeSpacing();
    const Floats steepness = channelSteepness(node) * (1.0f + bedHardness * 3.0f) *
                             (1.0f + signedRandomFromByte<3>(hash) * rougheningRules.steepnessVariation * rugged);
    store(talus * firmness, &window.simulation.talus[p]);
    store(talus / steepness, &window.simulation.slopeEasing[p]);
    const Floats deepest =
        load(&window.fields[ErosionField::unerodedHeight][p]) - load(&window.fields[ErosionField::maxCutDepth][p]);
    store(min(deepest, node.height - upliftRules.minimumCut), &window.simulation.floor[p]);
}

/// Sets how fast a crest sinks and a hollow fills. Ice keeps crests sharp, and rounds hollows.
HWY_INLINE void setCreep(const WindowContext& context, const NodeState& node, Floats bedHardness, std::size_t p,
                         ErosionWindow& out) {
    const Floats creep = (node.soil * hillsideRules.creep + hillsideRules.bareCreep) * (1.0f - bedHardness) *
                         (node.hillside * 0.9f + 0.1f) * (context.rates().creepScale * context.cappedStrength());
    const Floats trough = node.glaciation * smoothstep(0.0f, 0.08f * context.nodeSpacing(), node.concavity) *
                          (hillsideRules.troughInfill * context.cappedStrength());
    store(creep * (1.0f - node.glaciation * 0.8f), &out.creep[p]);
    // Creep fills only dry hollows: it fades out as the drainage area grows from 4 nodes to 81.
    store(creep * hillsideRules.infill * smoothstep(9.0f, 2.0f, sqrt(node.area)) + trough, &out.infill[p]);
}

/// The kernel of `prepareLevel`: sets every node's starting height, erodibility, slope limits and creep rates.
void prepareWindow(const WindowContext& original, LevelWindow& window) {
    // Local copies cannot alias the stores below, so the compiler keeps them in registers.
    const Settings settings = *original.settings;
    const WindowContext context{.settings = &settings,
                                .beds = original.beds,
                                .importedSpacing = original.importedSpacing,
                                .level = original.level,
                                .core = original.core,
                                .shape = original.shape};
    inheritGround(context, window);
    (context.level == 0 ? measureRelief : widenFloors)(context, window);
    const bool showsBeds = settings.strata > 0 && !context.isTooCoarseForImport() && context.rates().bedStepShare > 0;
    forEachNode(context, /*ring=*/1, [&](std::size_t p, Words first) HWY_ATTR {
        // Hash again, since inheritGround has already used the bytes of the first hash.
        const Words hash = nodeHash(first);
        const NodeState node = nodeStateAt(context, window, p);
        const Outcrop outcrop = showsBeds ? outcropAt(context, window, p, node) : Outcrop{0.0f, 0.0f};
        const Floats added = upliftAt(context, window, p, node) + noiseAt(context, window, p, node, hash) -
                             incisionAt(context, window, p, node) * (1.0f - outcrop.hardness);
        store(node.height + (added * context.cappedStrength() + outcrop.step) * node.erodible,
              &window.simulation.height[p]);
        store(node.erodible * (context.strength() > 0 ? 1.0f : 0.0f), &window.simulation.erodible[p]);
        setLimits(context, node, outcrop.hardness, p, hash, window);
        setCreep(context, node, outcrop.hardness, p, window.simulation);
    });
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

void prepareLevel(const WindowContext& context, LevelWindow& window) {
    RIDGELINE_ASSERT(context.settings != nullptr && context.beds != nullptr && context.level >= 0 &&
                     context.level < erosionLevels);
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(prepareWindow);
    kernel(context, window);
}

}  // namespace ridgeline::terrain
#endif
