// Before a level's rounds: widens valley floors, roughens the ground, and sets each node's limits and rates.
//
// A level is one of erosion's lattices, with 0 the coarsest, and its cell is the metres between its nodes. A window is
// the square of nodes that is simulated at once, and `p` indexes it row by row (erosion_lattice.hpp). A LevelPlace says
// which window of which level this is, and how strongly it erodes (level_window.hpp). The rounds are the steps of the
// simulation. Given land is imported, instead of generated.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp). `randomIn<n>` reads byte n of a hash as a number
// from -1 to 1.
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
void inheritGround(const LevelPlace& place, LevelWindow& window) {
    // A level that does not sample the land halves the width of the protected strip beside water.
    const float narrowing = place.level > lastSampledLevel ? 2 : 1;
    forEachNode(place, /*ring=*/0, [&](std::size_t p, Words hash) HWY_ATTR {
        const auto at = [&](ErosionField field) { return &window.fields[field][p]; };
        store(load(at(ErosionField::softness)) + randomIn<0>(hash) * rougheningRules.softness,
              at(ErosionField::softness));
        store(load(at(ErosionField::soil)) + randomIn<1>(hash) * rougheningRules.soil, at(ErosionField::soil));
        store(randomIn<2>(hash), &window.noise[p]);
        const Floats erodible = min(load(at(ErosionField::erodible)) * narrowing, 1.0f);
        store(erodible, at(ErosionField::erodible));
        store(lerp(load(at(ErosionField::base)), load(at(ErosionField::height)), smoothstep(erodible * 4.0f)),
              &window.ground[p]);
        store(square(load(at(ErosionField::rootArea))), &window.simulation.area[p]);
    });
}

/// On the first level: measures the relief, and widens by one ring the ground near water that may not be cut deeply.
void measureRelief(const LevelPlace& place, LevelWindow& window) {
    const Plane depth = window.fields[ErosionField::depth];
    for (std::size_t p = windowSide; p < windowNodes - windowSide; p += lanes) {
        Floats least = load(&depth[p]);
        Floats spread = 0.0f;
        for (const std::ptrdiff_t step : windowSteps) {
            const Floats above = load(&window.ground[p]) - load(&window.ground[p] + step);
            least = min(least, load(&depth[p] + step) + max(above, 0.0f) + upliftRules.cutNearWater);
            spread += abs(above);
        }
        store(least, &window.fields[ErosionField::depth][p]);
        store(spread * (0.25f / place.cell()), &window.fields[ErosionField::relief][p]);
    }
}

/// Gives each channel a level floor whose width grows with its flow, and spreads that floor by one ring of nodes.
void widenFloors(const LevelPlace& place, LevelWindow& window) {
    Plane& insideFloor = window.fields[ErosionField::insideFloor];
    // Scratch: each node's own distance inside a floor, before its neighbours' floors are spread to it.
    Plane& seeded = window.surface;
    const float cell = place.cell();
    for (std::size_t p = 0; p < windowNodes; p += lanes) {
        const auto at = [&](ErosionField field) HWY_ATTR { return load(&window.fields[field][p]); };
        const Floats rootArea = min(at(ErosionField::rootArea) * cell, 3000.0f);
        const Floats width = rootArea * valleyRules.floorByRootArea * (1.0f + at(ErosionField::softness) * 0.5f) -
                             at(ErosionField::relief) * valleyRules.floorByRelief - valleyRules.narrowestFloor;
        const Floats inherited =
            at(ErosionField::insideFloor) + load(&window.noise[p]) * (cell * valleyRules.raggedEdge);
        store(max(inherited, select(width > 0.0f, width, farFromAnyFloor)), &seeded[p]);
    }
    for (std::size_t p = windowSide; p < windowNodes - windowSide; p += lanes) {
        Floats most = load(&seeded[p]);
        for (const std::ptrdiff_t step : windowSteps) most = max(most, load(&seeded[p] + step) - cell);
        store(most, &insideFloor[p]);
    }
}

/// Sets the slopes that a node is worn toward, and how low it may be cut. `hard` is how much of a hard bed is bare
/// there.
HWY_INLINE void setLimits(const LevelPlace& place, const NodeState& node, Floats hard, std::size_t p, Words hash,
                          LevelWindow& window) {
    // Less weathering lets the ground stand more steeply, so that less is cut.
    const float firmness = 1 / std::max(place.cappedStrength(), 0.01f);
    const Floats rugged = ruggedness(place, node);
    const Floats hillside = hillsideSlope(node) * (1.0f + randomIn<2>(hash) * rougheningRules.talus * rugged) +
                            node.ice * hillsideRules.talusUnderIce + hard * hillsideRules.talusOfHardBed;
    const float bank = place.rates().incision * brookRules.bankSlope / place.cell() + 0.01f;
    const Floats talus = lerp(node.relief * valleyRules.floorSlope + bank, hillside, node.hillside) * place.cell();
    const Floats steepness =
        channelSteepness(node) * (1.0f + hard * 3.0f) * (1.0f + randomIn<3>(hash) * rougheningRules.steepness * rugged);
    store(talus * firmness, &window.simulation.talus[p]);
    store(talus / steepness, &window.simulation.slopeEasing[p]);
    const Floats deepest = load(&window.fields[ErosionField::base][p]) - load(&window.fields[ErosionField::depth][p]);
    store(min(deepest, node.height - upliftRules.minimumCut), &window.simulation.floor[p]);
}

/// Sets how fast a crest sinks and a hollow fills. Ice keeps crests sharp, and rounds hollows.
HWY_INLINE void setCreep(const LevelPlace& place, const NodeState& node, Floats hard, std::size_t p,
                         ErosionWindow& out) {
    const Floats creep = (node.soil * hillsideRules.creep + hillsideRules.bareCreep) * (1.0f - hard) *
                         (node.hillside * 0.9f + 0.1f) * (place.rates().creep * place.cappedStrength());
    const Floats trough = node.ice * smoothstep(0.0f, 0.08f * place.cell(), node.hollow) *
                          (hillsideRules.troughInfill * place.cappedStrength());
    store(creep * (1.0f - node.ice * 0.8f), &out.creep[p]);
    // Creep fills only dry hollows: it fades out as the drainage area grows from 4 nodes to 81.
    store(creep * hillsideRules.infill * smoothstep(9.0f, 2.0f, sqrt(node.area)) + trough, &out.infill[p]);
}

/// The kernel of `prepareLevel`: sets every node's starting height, erodibility, slope limits and creep rates.
void prepareWindow(const LevelPlace& given, LevelWindow& window) {
    // Local copies cannot alias the stores below, so the compiler keeps them in registers.
    const Settings settings = *given.settings;
    const LevelPlace place{&settings, given.beds, given.givenCell, given.level, given.corner};
    inheritGround(place, window);
    (place.level == 0 ? measureRelief : widenFloors)(place, window);
    const bool bedded = settings.strata > 0 && !place.isGiven() && place.rates().bedding > 0;
    forEachNode(place, /*ring=*/1, [&](std::size_t p, Words first) HWY_ATTR {
        // Hash again, since inheritGround has already used the bytes of the first hash.
        const Words hash = nodeHash(first);
        const NodeState node = stateAt(place, window, p);
        const Outcrop outcrop = bedded ? outcropAt(place, window, p, node) : Outcrop{0.0f, 0.0f};
        const Floats added = upliftAt(place, window, p, node) + noiseAt(place, window, p, node, hash) -
                             incisionAt(place, window, p, node) * (1.0f - outcrop.hardness);
        store(node.height + (added * place.cappedStrength() + outcrop.step) * node.erodible,
              &window.simulation.height[p]);
        store(node.erodible * (place.strength() > 0 ? 1.0f : 0.0f), &window.simulation.erodible[p]);
        setLimits(place, node, outcrop.hardness, p, hash, window);
        setCreep(place, node, outcrop.hardness, p, window.simulation);
    });
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

void prepareLevel(const LevelPlace& place, LevelWindow& window) {
    RIDGELINE_ASSERT(place.settings != nullptr && place.beds != nullptr && place.level >= 0 &&
                     place.level < erosionLevels);
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(prepareWindow);
    kernel(place, window);
}

}  // namespace ridgeline::terrain
#endif
