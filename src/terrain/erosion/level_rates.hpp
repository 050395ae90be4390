// The numbers that shape erosion. Released worlds depend on every one.
//
// Slopes are rise over run. A "power" is the root of a drainage area. Lengths are in the level's own cells unless they
// say otherwise.
#pragma once

#include "terrain/erosion/erosion_rounds.hpp"

namespace ridgeline::terrain {

struct LevelRates {
    float bareRoughening;  ///< How much of RougheningRules is applied to bare ground.
    float soilRoughening;  ///< And to deep soil.
    float bumps;           ///< The noise that starts channels on level ground.
    float creep;           ///< Multiplies HillsideRules::creep.
    float bedding;         ///< The share of the rock beds' steps that is added.
    float ledges;          ///< How far a hard bed resists erosion.
    float finish;          ///< How much of FinishRules is applied.
    float incision;        ///< Metres that a full brook is sunk into its valley's floor.
};

// clang-format off
inline constexpr std::array<LevelRates, erosionLevels> levelRates{{
//   bare   soil   bumps    creep bedding ledges finish incision
    {1.3f,  1.3f,  0.001f,  0.1f, 0,     0,     0,     0},      // 512 m
    {1.2f,  1,     0.001f,  0.1f, 0,     0,     0,     2},
    {0.65f, 0.45f, 0.0015f, 0.15f,0,     0,     0,     3},
    {0.3f,  0.2f,  0.002f,  0.2f, 0,     0,     0.1f,  3},
    {0.25f, 0.2f,  0.003f,  0.3f, 0.1f,  0,     0.2f,  2.5f},   // 32 m
    {0.35f, 0.3f,  0.006f,  0.5f, 0.3f,  1,     0.4f,  1.8f},
    {0.25f, 0.15f, 0.007f,  0.6f, 0.4f,  1,     0.75f, 1.3f},
    {0.15f, 0.1f,  0.0085f, 0.6f, 0.2f,  1,     1,     1},      // 4 m
}};
// clang-format on

/// How far the land is raised before it is cut, and how deep the cut may go.
struct UpliftRules {
    float lift = 3200;        ///< Metres, for each unit of relief.
    float spurs = 3;          ///< How far noise varies that.
    float spurMetres = 3500;  ///< The noise's wavelength.
    float deepestCut = 1100;  ///< Metres below the land's own shape, at a `weathering` of 1.
    float youngCut = 90;      ///< The same on a volcano or a plateau, which keeps its form. Little is raised there.
    float givenLift = 0.8f;   ///< On land that was given: in its cells, for each unit of slope.
    float givenCut = 0.15f;   ///< In its cells.
    float givenGain = 0.55f;
    float givenRoughening = 0.9f;  ///< In place of LevelRates', on the first two levels that erode it.
    float cutNearWater = 60;       ///< Metres below the level of water that is one node of the first level away.
    float freeCut = 2;  ///< Metres that each level may cut even beside water. More would leave a stream on a ridge.
};
inline constexpr UpliftRules upliftRules;

struct HillsideRules {
    float talus = 0.67f;  ///< The slope that usual soil can bear: 34 degrees.
    float talusBySoftness = 0.15f;
    float talusUnderIce = 0.2f;  ///< More, where glaciers have plucked the walls.
    float talusOfHardBed = 4;
    float slopeByRelief = 5.5f;  ///< In gentle country, hillsides are gentler than the talus.
    float leastSlope = 0.22f;
    float overGivenSlope = 1.5f;
    float creep = 0.25f;  ///< On the deepest soil.
    float bareCreep = 0.02f;
    float infill = 0.1f;        ///< Creep into a dry hollow, as a share of creep off a crest.
    float troughInfill = 0.2f;  ///< What ice adds to that, which turns a V into a U.
};
inline constexpr HillsideRules hillsideRules;

struct ValleyRules {
    float steepness = 1600;  ///< A channel's slope times its power in metres, for each unit of relief.
    float steepnessBySoftness = 0.3f;
    float floorByPower = 0.048f;  ///< Metres from a channel to its floor's edge, for each metre of power.
    float floorByRelief = 200;    ///< Metres fewer, for each unit of relief.
    float narrowestFloor = 10;    ///< Metres fewer in any country.
    float raggedEdge = 0.3f;
    float footslope = 10;      ///< Metres over which a floor steepens into a hillside.
    float floorSlope = 0.16f;  ///< Across a floor, as a share of the relief.
};
inline constexpr ValleyRules valleyRules;

/// How a channel is sunk into its valley's floor.
struct BrookRules {
    float firstPower = 50;  ///< Metres.
    float fullPower = 500;
    float depthByRelief = 60;  ///< The most metres on one level, for each unit of relief.
    float bankSlope = 1.5f;    ///< What a floor can bear, for each cell of LevelRates::incision.
};
inline constexpr BrookRules brookRules;

/// What each level adds at random before it erodes.
struct RougheningRules {
    float softness = 0.45f;  ///< An octave of ErosionField::softness.
    float soil = 0.25f;
    float raise = 0.65f;  ///< For each unit of slope: the rise of the dry ground that new gullies are cut into.
    float noise = 0.6f;   ///< For each unit of slope.
    float shift = 0.5f;   ///< How far the ground is moved sideways.
    float steepness = 0.7f;
    float talus = 0.15f;
};
inline constexpr RougheningRules rougheningRules;

/// What is too small or too sharp for the rounds. All are in metres.
struct FinishRules {
    float firstBrook = 28;  ///< The power at which a channel starts to have a bed.
    float fullBrook = 110;
    float bed = 0.5f;
    float terrace = 2;
    float blocks = 3;
    float grain = 0.22f;
};
inline constexpr FinishRules finishRules;

struct TransportRules {
    float maxPower = 2000;  ///< Metres.
    float cutting = 0.7f;
    float capacity = 0.6f;
    float settling = 0.06f;
    float maxLaid = 0.015f;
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

inline ErosionRates roundRatesOn(int level) {
    const auto cell = static_cast<float>(erosionCell(level));
    return {.maxPower = transportRules.maxPower / cell,
            .cutting = transportRules.cutting,
            .capacity = transportRules.capacity,
            .settling = transportRules.settling,
            .maxLaid = transportRules.maxLaid * cell};
}

}  // namespace ridgeline::terrain
