#include "game/movement/prop_colliders.hpp"

#include <glm/glm.hpp>

namespace ridgeline::game {
namespace {

constexpr double squareSize = 16;
constexpr std::int64_t rememberedTiles = 8;  ///< Squares along a side of the cache. It must be a power of two.
constexpr double widest = 8;                 ///< Metres: the radius of the largest crag.

std::int64_t indexAt(double metres) { return static_cast<std::int64_t>(std::floor(metres / squareSize)); }

}  // namespace

std::optional<double> Obstacle::topAt(glm::dvec2 over, double margin) const {
    const double outward = glm::distance(over, place) / (radius + margin);
    if (!dome || outward >= 1) return std::nullopt;
    return base + height * std::sqrt(1 - outward * outward);
}

Obstacles::Obstacles(Terrain terrain) : terrain_(std::move(terrain)), squares_(rememberedTiles * rememberedTiles) {}

const Obstacles::Square& Obstacles::squareAt(Cell cell) const {
    const auto wrapped = [](std::int64_t index) { return index & (rememberedTiles - 1); };
    Square& square = squares_[static_cast<std::size_t>(wrapped(cell.j) * rememberedTiles + wrapped(cell.i))];
    if (square.cell == cell) return square;
    std::vector<terrain::Prop> props;
    for (const terrain::ScatterLayer layer :
         {terrain::ScatterLayer::canopy, terrain::ScatterLayer::undergrowth, terrain::ScatterLayer::crags}) {
        const auto across = static_cast<int>(squareSize / terrain::cellSizeOf(layer));
        terrain::scatter(terrain_, layer, {cell.i * across, cell.j * across}, across, props);
    }
    square = {cell, {}};
    for (const terrain::Prop& prop : props) {
        const terrain::SpeciesSize& build = terrain::sizeOf(prop.species);
        if (build.solidRadius == 0) continue;
        const bool crag = prop.species == terrain::Species::crag;
        const bool boulder = crag || prop.species == terrain::Species::boulder;
        // Only the lower 70% of a tree is solid.
        const float height = build.height * prop.size * (boulder ? 1 : 0.7f);
        // {place, base, radius, height, dome, crag}
        square.obstacles.push_back({{prop.x, prop.z}, prop.y, build.solidRadius * prop.size, height, boulder, crag});
    }
    return square;
}

std::vector<Obstacle> Obstacles::within(const Box& box) const {
    std::vector<Obstacle> all;
    forEachCell(box, squareSize,
                [&](Cell cell) { std::ranges::copy(squareAt(cell).obstacles, std::back_inserter(all)); });
    return all;
}

const std::vector<Obstacle>& Obstacles::around(glm::dvec2 place) const {
    constexpr double reach = widest + 1;
    found_.clear();
    for (std::int64_t j = indexAt(place.y - reach); j <= indexAt(place.y + reach); ++j) {
        for (std::int64_t i = indexAt(place.x - reach); i <= indexAt(place.x + reach); ++i) {
            for (const Obstacle& obstacle : squareAt({i, j}).obstacles) {
                if (glm::distance(place, obstacle.place) < obstacle.radius + 1) found_.push_back(obstacle);
            }
        }
    }
    return found_;
}

}  // namespace ridgeline::game
