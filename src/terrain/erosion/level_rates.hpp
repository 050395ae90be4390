// The numbers that shape erosion. Released worlds depend on every one.
//
// Slopes are rise over run. A "root area" is the square root of a drainage area, so it is a length. "Relief" is the
// land's slope over about a kilometre. Lengths are in the level's own cells unless they say otherwise.
//
// A level is one of erosion's lattices, and its cell is the distance between its nodes (erosion_lattice.hpp). The
// rounds are the steps of the simulation (erosion_rounds.hpp).
#pragma once

#include "terrain/erosion/erosion_rounds.hpp"

namespace ridgeline::terrain {

/// What differs from level to level. `levelRates` lists them from the coarsest, each under its cell's size.
struct LevelRates {
    float bareRoughening;          ///< How much of RougheningRules is applied to bare ground.
    float soilRoughening;          ///< And to deep soil.
    float flatGroundNoise;         ///< The noise that starts channels on level ground.
    float creepScale;              ///< Multiplies HillsideRules::creep.
    float bedStepShare = 0;        ///< The share of the rock beds' steps that is added.
    float hardBedResistance = 0;   ///< How far a hard bed resists erosion.
    float surfaceDetailShare = 0;  ///< How much of FinishRules is applied.
    float incisionMetres = 0;      ///< Metres that a full brook is sunk into its valley's floor.
};

inline constexpr std::array<LevelRates, erosionLevels> levelRates{{
    // 512 m
    {.bareRoughening = 1.3f, .soilRoughening = 1.3f, .flatGroundNoise = 0.001f, .creepScale = 0.1f},
    // 256 m
    {.bareRoughening = 1.2f, .soilRoughening = 1, .flatGroundNoise = 0.001f, .creepScale = 0.1f, .incisionMetres = 2},
    // 128 m
    {.bareRoughening = 0.65f,
     .soilRoughening = 0.45f,
     .flatGroundNoise = 0.0015f,
     .creepScale = 0.15f,
     .incisionMetres = 3},
    // 64 m
    {.bareRoughening = 0.3f,
     .soilRoughening = 0.2f,
     .flatGroundNoise = 0.002f,
     .creepScale = 0.2f,
     .surfaceDetailShare = 0.1f,
     .incisionMetres = 3},
    // 32 m
    {.bareRoughening = 0.25f,
     .soilRoughening = 0.2f,
     .flatGroundNoise = 0.003f,
     .creepScale = 0.3f,
     .bedStepShare = 0.1f,
     .surfaceDetailShare = 0.2f,
     .incisionMetres = 2.5f},
    // 16 m
    {.bareRoughening = 0.35f,
     .soilRoughening = 0.3f,
     .flatGroundNoise = 0.006f,
     .creepScale = 0.5f,
     .bedStepShare = 0.3f,
     .hardBedResistance = 1,
     .surfaceDetailShare = 0.4f,
     .incisionMetres = 1.8f},
    // 8 m
    {.bareRoughening = 0.25f,
     .soilRoughening = 0.15f,
     .flatGroundNoise = 0.007f,
     .creepScale = 0.6f,
     .bedStepShare = 0.4f,
     .hardBedResistance = 1,
     .surfaceDetailShare = 0.75f,
     .incisionMetres = 1.3f},
    // 4 m
    {.bareRoughening = 0.15f,
     .soilRoughening = 0.1f,
     .flatGroundNoise = 0.0085f,
     .creepScale = 0.6f,
     .bedStepShare = 0.2f,
     .hardBedResistance = 1,
     .surfaceDetailShare = 1,
     .incisionMetres = 1},
}};

/// Erosion first raises the land, and then cuts valleys into it. These set the rise, and how deep the cut may go.
/// Imported land comes from a file or a caller, instead of being generated.
struct UpliftRules {
    float metresPerRelief = 3200;  ///< Metres, for each unit of relief.
    float spurNoiseStrength = 3;   ///< How far noise varies that.
    float spurMetres = 3500;       ///< The noise's wavelength.
    float deepestCut = 1100;       ///< Metres below the land's own shape, at a `weathering` of 1.
    float youngLandformCut = 90;  ///< The same on a volcano or a plateau, which keeps its form. Little is raised there.
    float importedLift = 0.8f;    ///< On imported land: in its cells, for each unit of slope.
    float importedCut = 0.15f;    ///< In its cells.
    /// The share of erosion's change that imported land takes, at a `weathering` of 1.
    float importedChangeShare = 0.55f;
    float importedRoughening = 0.9f;  ///< The least roughening on the first two levels that erode imported land.
    float cutNearWater = 60;          ///< Metres that ground may be cut below water that is one first-level node away.
    float minimumCut = 2;  ///< Metres that each level may cut even beside water. More would leave a stream on a ridge.
};
inline constexpr UpliftRules upliftRules;

struct HillsideRules {
    float talus = 0.67f;             ///< The slope that usual soil can bear: 34 degrees.
    float talusBySoftness = 0.15f;   ///< Less, for each unit of softness.
    float talusUnderIce = 0.2f;      ///< More, where glaciers have plucked the walls.
    float talusOfHardBed = 4;        ///< More, where a hard bed is bare.
    float slopeByRelief = 5.5f;      ///< In gentle country, hillsides are gentler than the talus.
    float leastSlope = 0.22f;        ///< The stable slope where there is no relief.
    float overImportedSlope = 1.5f;  ///< Imported land can bear this many times its own slope.
    float creep = 0.25f;             ///< On the deepest soil.
    float bareCreep = 0.02f;         ///< Where there is no soil.
    float infill = 0.1f;             ///< Creep into a dry hollow, as a share of creep off a crest.
    float troughInfill = 0.2f;       ///< What ice adds to that, which turns a V into a U.
};
inline constexpr HillsideRules hillsideRules;

struct ValleyRules {
    float steepness = 1600;            ///< A channel's slope times its root area in metres, for each unit of relief.
    float steepnessBySoftness = 0.3f;  ///< How far soft rock lowers that.
    float floorBySqrtArea = 0.048f;    ///< Metres from a channel to its floor's edge, for each metre of root area.
    float floorByRelief = 200;         ///< Metres fewer, for each unit of relief.
    float narrowestFloor = 10;         ///< Metres fewer in any country.
    float floorEdgeNoise = 0.3f;       ///< How far noise moves a floor's edge.
    float footslopeMetres = 10;        ///< Metres over which a floor steepens into a hillside.
    float floorSlope = 0.16f;          ///< Across a floor, as a share of the relief.
};
inline constexpr ValleyRules valleyRules;

/// How a channel is sunk into its valley's floor.
struct BrookRules {
    float firstSqrtArea = 50;  ///< Metres: the root area at which sinking begins.
    float fullSqrtArea = 500;  ///< Metres: that at which it is deepest.
    float depthByRelief = 60;  ///< The most metres on one level, for each unit of relief.
    float bankSlope = 1.5f;    ///< What a floor can bear, for each cell of LevelRates::incisionMetres.
};
inline constexpr BrookRules brookRules;

/// The random variation that each level adds before it erodes.
struct RougheningRules {
    float softnessNoise = 0.45f;  ///< An octave of ErosionField::softness.
    float soilNoise = 0.25f;      ///< An octave of ErosionField::soil.
    /// For each unit of slope: the rise of the dry ground that new gullies are cut into.
    float riseBetweenGullies = 0.65f;
    float noisePerSlope = 0.6f;       ///< For each unit of slope.
    float sidewaysShift = 0.5f;       ///< How far the ground is moved sideways.
    float steepnessVariation = 0.7f;  ///< The share by which a channel's steepness varies from node to node.
    float talusVariation = 0.15f;     ///< The same for a hillside's stable slope.
};
inline constexpr RougheningRules rougheningRules;

/// Surface detail that is added after the rounds, being too small or too sharp to simulate. All are in metres.
struct FinishRules {
    float firstBrookSqrtArea = 28;  ///< The root area at which a channel starts to have a bed.
    float fullBrookSqrtArea = 110;  ///< That at which its bed is deepest.
    float brookBedDepth = 0.5f;     ///< The depth of that bed.
    float terraceStepHeight = 2;    ///< The height of the step at a valley floor's edge.
    float boulderHeight = 3;        ///< The height of the rare blocks on stony ground.
    float grainAmplitude = 0.22f;   ///< The amplitude of the noise at every node.
};
inline constexpr FinishRules finishRules;

/// As in ErosionRates.
struct TransportRules {
    float maxSqrtArea = 2000;  ///< Metres.
    float cutting = 0.7f;
    float capacity = 0.6f;
    float settling = 0.06f;
    float maxDeposit = 0.015f;
};
inline constexpr TransportRules transportRules;

/// Amplitudes are metres for each unit of noise, which is mostly within a third of 0.
struct WarpRules {
    float broadAmplitude = 380;
    float broadWavelength = 1800;
    float fineAmplitude = 26;
    float fineWavelength = 200;
};
inline constexpr WarpRules warpRules;

/// `transportRules`, converted to the units of one level's rounds.
inline ErosionRates roundRatesOn(int level) {
    const auto cell = static_cast<float>(erosionCell(level));
    return {.maxSqrtArea = transportRules.maxSqrtArea / cell,
            .cutting = transportRules.cutting,
            .capacity = transportRules.capacity,
            .settling = transportRules.settling,
            .maxDeposit = transportRules.maxDeposit * cell};
}

}  // namespace ridgeline::terrain
