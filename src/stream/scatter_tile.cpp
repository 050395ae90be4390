#include "stream/scatter_tile.hpp"

#include <algorithm>

namespace ridgeline::stream {

ScatterTile buildScatterTile(const Terrain& terrain, terrain::ScatterLayer layer, Cell cell) {
    constexpr int across = ScatterTile::plotsAcross;
    const double size = tileSizeOf(layer);
    const int cells = plotCellsOf(layer);
    ScatterTile tile{layer, cell, {glm::dvec2{cell.i, cell.j} * size, size}};
    std::vector<terrain::Prop> props;
    int index = 0;
    for (ScatterTile::Plot& plot : tile.plots) {
        const Cell place{cell.i * across + index % across, cell.j * across + index / across};
        ++index;
        props.clear();
        terrain::scatter(terrain, layer, {place.i * cells, place.j * cells}, cells, props);
        // If there are too many, sort by their random rotation, so that those dropped are spread evenly.
        if (props.size() > ScatterTile::maxInstancesPerPlot) std::ranges::stable_sort(props, {}, &terrain::Prop::turn);
        props.resize(std::min(props.size(), ScatterTile::maxInstancesPerPlot));
        plot = {.square = {glm::dvec2{place.i, place.j} * (size / across), size / across},
                .heights = {1e9f, -1e9f},
                .first = tile.instances.size(),
                .count = props.size()};
        for (const terrain::Prop& prop : props) {
            const std::size_t model = static_cast<std::size_t>(prop.species) * terrain::variantCount + prop.variant;
            tile.instances.push_back({.place = {prop.x - tile.square.corner.x, prop.y, prop.z - tile.square.corner.y},
                                      .size = prop.size,
                                      .turn = prop.turn,
                                      .model = static_cast<float>(model),
                                      .tint = prop.tint,
                                      .climate = prop.climate});
            plot.heights = {std::min(plot.heights.low, prop.y), std::max(plot.heights.high, prop.y)};
        }
    }
    return tile;
}

}  // namespace ridgeline::stream
