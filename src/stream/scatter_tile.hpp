// A square of plants and stones, built on a worker and ready for the GPU.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <vector>

#include "stream/layout.hpp"
#include "terrain/sampling/height_source.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::stream {

/// A terrain::Prop as two texels of four floats.
struct Instance {
    glm::vec3 place;  ///< East and south of some corner, with the true height.
    float size;
    float turn;
    float model;  ///< Species times terrain::variantCount, plus the variant.
    float tint;
    float climate;
};

struct ScatterTile {
    static constexpr int plotsAcross = 4;
    static constexpr std::size_t plotCount = 16;
    static constexpr std::size_t mostInPlot = 1024;  ///< So that a tile's corners can be counted in 16 bits.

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

/// The scatter's cells along a plot's side.
constexpr int plotCellsOf(terrain::ScatterLayer layer) {
    return std::array<int, terrain::scatterLayerCount>{16, 8, 4, 24, 12, 32}.at(static_cast<std::size_t>(layer));
}

/// Metres.
constexpr double tileSizeOf(terrain::ScatterLayer layer) {
    return terrain::cellSizeOf(layer) * plotCellsOf(layer) * ScatterTile::plotsAcross;
}

[[nodiscard]] ScatterTile buildScatterTile(const Terrain& terrain, terrain::ScatterLayer layer, Cell cell);

}  // namespace ridgeline::stream
