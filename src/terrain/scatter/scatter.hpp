// Where plants and stones stand: a pure function of the seed and the cell, with the same bits everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/cache.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::terrain {

// clang-format off
enum class Species : std::uint8_t {
    spruce, pine, oak, birch, cactus, yucca, bush, sage, fern, boulder, pebble,
    willow, poplar, hawthorn, hedge, gorse, heather, bracken, reeds, log, rubble, crag
};
// clang-format on

inline constexpr std::size_t variantCount = 3;  ///< The most shapes that a species has.

/// A species at size 1.
struct SpeciesSize {
    std::string_view name;
    float height;       ///< Metres above the ground.
    float solidRadius;  ///< Metres of trunk or stone that nothing passes through; 0 for what can be walked through.
    std::size_t variants = variantCount;
};

inline constexpr std::array<SpeciesSize, 22> speciesSizes{
    {{"spruce", 19, 0.3f},    {"pine", 18, 0.3f},       {"oak", 14, 0.46f},    {"birch", 14, 0.2f},
     {"cactus", 5.5f, 0.32f}, {"yucca", 5, 0.24f},      {"bush", 1.7f, 0},     {"sage", 0.9f, 0},
     {"fern", 0.8f, 0},       {"boulder", 0.95f, 1},    {"pebble", 0.1f, 0},   {"willow", 7.5f, 0, 2},
     {"poplar", 17, 0, 1},    {"hawthorn", 5.5f, 0, 2}, {"hedge", 2.7f, 0, 2}, {"gorse", 1.5f, 0, 1},
     {"heather", 0.5f, 0, 1}, {"bracken", 0.9f, 0, 1},  {"reeds", 1.9f, 0, 1}, {"log", 0.45f, 0, 1},
     {"rubble", 0.42f, 0, 2}, {"crag", 6.5f, 3}}};

constexpr const SpeciesSize& sizeOf(Species species) { return speciesSizes.at(static_cast<std::size_t>(species)); }

inline constexpr float steepestWood = 0.95f;  ///< Rise over run. No tree stands on steeper ground.

/// A plant or a stone.
struct Prop {
    double x = 0;
    double z = 0;
    float y = 0;        ///< Metres: Terrain::groundHeight, less what it is sunk by so that its downhill side is seated.
    float size = 1;     ///< Scales its Build.
    float turn = 0;     ///< Whole turns about the vertical.
    float tint = 0;     ///< 0 to 1: its place in the species' range of colours.
    float climate = 0;  ///< From -1 in desert, through 0, to 1 in snow.
    Species species = Species::spruce;
    std::uint8_t variant = 0;

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// Each has a square latticeof its own.
enum class ScatterLayer : std::uint8_t { canopy, undergrowth, litter, thicket, heath, crags };
inline constexpr std::size_t scatterLayerCount = 6;
/// Those that a released seed keeps for ever. Each has at most one prop in a cell.
inline constexpr std::array scatterLayers{ScatterLayer::canopy, ScatterLayer::undergrowth, ScatterLayer::litter};

/// Metres.
constexpr double cellSizeOf(ScatterLayer layer) {
    return std::array<double, scatterLayerCount>{8, 4, 2, 8, 4, 8}.at(static_cast<std::size_t>(layer));
}

/// Appends the props of `across` by `across` cells, row by row from `first`. Thread-safe.
void scatter(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out);

}  // namespace ridgeline::terrain
