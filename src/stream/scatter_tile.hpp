// A square of plants and stones, built on a worker and ready for the GPU.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <vector>

#include "stream/layout.hpp"
#include "terrain/sampling/land.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::stream {

/// A terrain::Prop as two texels of four floats.
struct Instance {
    glm::vec3 place;  ///< East and south of some corner, with the true height.
    /// Multiplies the species' usual size.
    float size;
    /// Whole turns about the vertical.
    float turn;
    /// Species times terrain::variantCount, plus the variant. Its fraction holds the x and z of the hillside's normal,
    /// in 6 bits each, with 32 for 0.
    float model;
    /// 0 to 1: its place in the species' range of colours.
    float tint;
    /// From -1 in desert, through 0, to 1 in snow.
    float climate;
};

struct ScatterTile {
    static constexpr int plotsAcross = 4;
    static constexpr std::size_t plotCount = 16;
    /// So that the vertices of a tile's impostors fit 16-bit indices.
    static constexpr std::size_t maxInstancesPerPlot = 1024;

    /// The part of a tile that is culled as one.
    struct Plot {
        Square square{};
        terrain::HeightRange heights;  ///< Of the ground under its instances.
        std::size_t first = 0;
        std::size_t count = 0;
    };

    terrain::ScatterLayer layer{};
    Cell cell;
    Square square{};
    std::array<Plot, plotCount> plots{};
    std::vector<Instance> instances;  ///< Plot after plot, measured from the tile's corner.

    [[nodiscard]] std::size_t bytes() const { return instances.size() * sizeof(Instance); }
};

/// One value for each scatter layer, with the layers named.
template <class T>
struct PerScatterLayer {
    T canopy;
    T undergrowth;
    T litter;
    T thicket;
    T heath;
    T crags;

    /// In the order of terrain::ScatterLayer.
    [[nodiscard]] constexpr std::array<T, terrain::scatterLayerCount> all() const {
        static_assert(terrain::scatterLayerCount == 6);
        return {canopy, undergrowth, litter, thicket, heath, crags};
    }
};

/// The scatter's cells along a plot's side.
constexpr int plotCellsOf(terrain::ScatterLayer layer) {
    constexpr PerScatterLayer<int> cells{
        .canopy = 16, .undergrowth = 8, .litter = 4, .thicket = 24, .heath = 12, .crags = 32};
    return cells.all().at(static_cast<std::size_t>(layer));
}

/// Metres that the largest thing of a layer reaches from its foot.
constexpr double largestPropIn(terrain::ScatterLayer layer) {
    constexpr PerScatterLayer<double> metres{
        .canopy = 25, .undergrowth = 3, .litter = 0.4, .thicket = 24, .heath = 2.5, .crags = 18};
    return metres.all().at(static_cast<std::size_t>(layer));
}

/// Metres.
constexpr double tileSizeOf(terrain::ScatterLayer layer) {
    return terrain::cellSizeOf(layer) * plotCellsOf(layer) * ScatterTile::plotsAcross;
}

[[nodiscard]] ScatterTile buildScatterTile(const Terrain& terrain, terrain::ScatterLayer layer, Cell cell);

}  // namespace ridgeline::stream
