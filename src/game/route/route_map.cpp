#include "game/route/route_map.hpp"

#include <algorithm>

#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

using terrain::Channel;

RouteMap::Node nodeAt(const terrain::Raster& land, int i, int j) {
    constexpr float wadingDepth = 0.6f;  // Metres.
    constexpr auto step = static_cast<float>(RouteMap::step);
    const auto surface = [&](int di, int dj) {
        return std::max(land.at(Channel::height, i + di, j + dj), land.at(Channel::water, i + di, j + dj));
    };
    const auto rise = [&](int di, int dj) { return std::abs(surface(di, dj) - surface(0, 0)); };
    const glm::vec2 slope = glm::vec2{surface(1, 0) - surface(-1, 0), surface(0, 1) - surface(0, -1)} / (2 * step);
    return {.surface = surface(0, 0),
            .forest = land.at(Channel::forest, i, j),
            .steepness =
                glm::length(glm::vec2{std::max(rise(1, 0), rise(-1, 0)), std::max(rise(0, 1), rise(0, -1))}) / step,
            .slope = slope,
            .flow = {land.at(Channel::flowX, i, j), land.at(Channel::flowZ, i, j)},
            .isDeep = land.at(Channel::water, i, j) > land.at(Channel::height, i, j) + wadingDepth,
            .footing = footingOf({.slope = double{glm::length(slope)},
                                  .sand = land.at(Channel::desert, i, j),
                                  .snow = land.at(Channel::snow, i, j)})};
}

}  // namespace

RouteMap::RouteMap(const Terrain& terrain, const Box& box)
    : corner_(glm::floor(glm::dvec2{box.west, box.north} / step) * step),
      sides_(glm::ceil((glm::dvec2{box.east, box.south} - corner_) / step) + 1.0) {
    const Terrain bare = terrain::withoutEarthworks(terrain);
    terrain::Raster land;
    // There is one more sample on every side, for the slopes.
    land.sample(*terrain::landOf(bare).ground,
                Grid{corner_.x - step, corner_.y - step, step, sides_.x + 2, sides_.y + 2}, step / 2,
                {Channel::height, Channel::water, Channel::forest, Channel::desert, Channel::snow, Channel::flowX,
                 Channel::flowZ});
    nodes_.reserve(static_cast<std::size_t>(size()));
    for (int j = 1; j <= sides_.y; ++j) {
        for (int i = 1; i <= sides_.x; ++i) nodes_.push_back(nodeAt(land, i, j));
    }
    forEachCell(box, thermalCell, [&](Cell cell) {
        const std::optional<Thermal> thermal = thermalIn(terrain, cell);
        if (thermal && box.holds(thermal->place)) thermals_.push_back(*thermal);
    });
}

}  // namespace ridgeline::game
