#include "stream/scatter_tile.hpp"

#include <algorithm>
#include <glm/glm.hpp>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::stream {
namespace {

/// The lie of the land under a tile of trees, without its small bumps. Under other layers it counts as level.
class Hillsides {
public:
    Hillsides(const Terrain& terrain, const ScatterTile& tile)
        : corner_(tile.square.corner - step),
          hasTrees_(tile.layer == terrain::ScatterLayer::canopy || tile.layer == terrain::ScatterLayer::thicket) {
        const int side = static_cast<int>(tile.square.size / step) + 3;
        if (hasTrees_)
            heights_.sample(*terrain::landOf(terrain).ground, Grid{corner_.x, corner_.y, step, side, side}, step / 2,
                            {terrain::Channel::height});
    }

    /// The fraction of Instance::model for a prop.
    [[nodiscard]] float packedAt(const terrain::Prop& prop) const {
        const glm::vec2 digits = glm::clamp(glm::round(leanAt({prop.x, prop.z}) * 32.0f) + 32.0f, 0.0f, 63.0f);
        return (digits.x + digits.y / 64) / 64;
    }

private:
    static constexpr double step = 32;  ///< Metres.

    [[nodiscard]] glm::vec2 leanAt(glm::dvec2 place) const {
        if (!hasTrees_) return {0, 0};
        const glm::ivec2 cell{(place - corner_) / step};
        const auto at = [&](int east, int south) {
            return heights_.at(terrain::Channel::height, cell.x + east, cell.y + south);
        };
        const glm::vec3 normal = glm::normalize(
            glm::vec3{at(0, 0) + at(0, 1) - at(1, 0) - at(1, 1), 2 * step, at(0, 0) + at(1, 0) - at(0, 1) - at(1, 1)});
        return {normal.x, normal.z};
    }

    glm::dvec2 corner_;
    bool hasTrees_;
    terrain::Raster heights_;
};

}  // namespace

ScatterTile buildScatterTile(const Terrain& terrain, terrain::ScatterLayer layer, Cell cell) {
    constexpr int across = ScatterTile::plotsAcross;
    const double size = tileSizeOf(layer);
    const int cells = plotCellsOf(layer);
    ScatterTile tile{layer, cell, {glm::dvec2{cell.i, cell.j} * size, size}};
    const Hillsides hillsides{terrain, tile};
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
                                      .model = static_cast<float>(model) + hillsides.packedAt(prop),
                                      .tint = prop.tint,
                                      .climate = prop.climate});
            plot.heights = {std::min(plot.heights.low, prop.y), std::max(plot.heights.high, prop.y)};
        }
    }
    return tile;
}

}  // namespace ridgeline::stream
