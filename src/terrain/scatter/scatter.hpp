// Where plants and stones stand: a pure function of the seed and the cell, with the same bits everywhere.
//
// A prop is one plant or stone. `canopy` holds trees, desert plants and large boulders, `undergrowth` holds bushes,
// ferns, sage and small boulders, and `litter` holds pebbles. `smoothstep(a, b, x)`, which turns the ground into
// chances, eases from 0 at `a` to 1 at `b`, and `a` may be the greater.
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
    willow, poplar, hawthorn, hedge, gorse, fir, creosote, heather, bracken, reeds, log, rubble, crag, shelf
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

inline constexpr std::array<SpeciesSize, 25> speciesSizes{{
    {.name = "spruce", .height = 19, .solidRadius = 0.3f},
    {.name = "pine", .height = 18, .solidRadius = 0.3f},
    {.name = "oak", .height = 14, .solidRadius = 0.46f},
    {.name = "birch", .height = 14, .solidRadius = 0.2f},
    {.name = "cactus", .height = 5.5f, .solidRadius = 0.32f},
    {.name = "yucca", .height = 5, .solidRadius = 0.24f},
    {.name = "bush", .height = 1.7f, .solidRadius = 0},
    {.name = "sage", .height = 0.9f, .solidRadius = 0},
    {.name = "fern", .height = 0.8f, .solidRadius = 0},
    {.name = "boulder", .height = 0.95f, .solidRadius = 1},
    {.name = "pebble", .height = 0.1f, .solidRadius = 0},
    {.name = "willow", .height = 7.5f, .solidRadius = 0, .variants = 2},
    {.name = "poplar", .height = 17, .solidRadius = 0, .variants = 1},
    {.name = "hawthorn", .height = 5.5f, .solidRadius = 0, .variants = 2},
    {.name = "hedge", .height = 2.7f, .solidRadius = 0, .variants = 2},
    {.name = "gorse", .height = 1.5f, .solidRadius = 0, .variants = 1},
    {.name = "fir", .height = 7, .solidRadius = 0, .variants = 2},
    {.name = "creosote", .height = 1.9f, .solidRadius = 0, .variants = 2},
    {.name = "heather", .height = 0.55f, .solidRadius = 0, .variants = 1},
    {.name = "bracken", .height = 0.9f, .solidRadius = 0, .variants = 1},
    {.name = "reeds", .height = 1.9f, .solidRadius = 0, .variants = 1},
    {.name = "log", .height = 0.45f, .solidRadius = 0, .variants = 1},
    {.name = "rubble", .height = 0.42f, .solidRadius = 0, .variants = 2},
    {.name = "crag", .height = 6.5f, .solidRadius = 3},
    {.name = "shelf", .height = 1.5f, .solidRadius = 0},
}};

constexpr const SpeciesSize& sizeOf(Species species) { return speciesSizes.at(static_cast<std::size_t>(species)); }

inline constexpr float steepestWood = 0.95f;  ///< Rise over run. No tree stands on steeper ground.

/// A plant or a stone.
struct Prop {
    double x = 0;
    double z = 0;
    float y = 0;        ///< Metres: Terrain::groundHeight, lowered so that its downhill side does not float.
    float size = 1;     ///< Multiplies its SpeciesSize.
    float turn = 0;     ///< Whole turns about the vertical.
    float tint = 0;     ///< 0 to 1: its place in the species' range of colours.
    float climate = 0;  ///< From -1 in desert, through 0, to 1 in snow.
    Species species = Species::spruce;
    std::uint8_t variant = 0;

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// Each layer is scattered on a square lattice of its own. The last three are made in wild_scatter.cpp.
enum class ScatterLayer : std::uint8_t { canopy, undergrowth, litter, thicket, heath, crags };
inline constexpr std::size_t scatterLayerCount = 6;
/// The layers whose props never change for a released seed. Each has at most one prop in a cell.
inline constexpr std::array scatterLayers{ScatterLayer::canopy, ScatterLayer::undergrowth, ScatterLayer::litter};

/// Metres across a cell of a layer's lattice.
constexpr double cellSizeOf(ScatterLayer layer) {
    return std::array<double, scatterLayerCount>{8, 4, 2, 8, 4, 8}.at(static_cast<std::size_t>(layer));
}

/// Appends the props of `across` by `across` cells, row by row from `first`. Thread-safe.
void scatter(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out);

}  // namespace ridgeline::terrain
