#include "models/thermals.hpp"

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::models {

std::optional<Thermal> thermalIn(const Terrain& terrain, Cell cell) {
    constexpr float shareOfCellsWithOne = 0.55f;
    constexpr double edgeMarginMetres = 90;
    constexpr double detailSpacingMetres = 16;
    // unitFloat(hash, n) turns the nth part of a hash into a number from 0 to 1, and signedFloat into one from -1 to 1.
    const std::uint64_t hash = hashOf(hashOf(terrain.recipe().seed(), "thermals"), cell.i, cell.j);
    if (unitFloat(hash) > shareOfCellsWithOne) return std::nullopt;
    const Vector offset{double{signedFloat(hash, 1)}, double{signedFloat(hash, 2)}};
    const Vector place = squareOf(cell, thermalCell).middle() + offset * (thermalCell / 2 - edgeMarginMetres);
    float ground = 0;
    float water = 0;
    terrain::Planes planes{};
    planes[terrain::Channel::height] = &ground;
    planes[terrain::Channel::water] = &water;
    // Coarse heights need no waiting, so this is quick enough for the main thread.
    // The grid is {x, z, step, columns, rows}: one point.
    terrain::sampleGrid(*terrain::landOf(terrain).ground, Grid{place.x, place.z, 1, 1, 1}, detailSpacingMetres, planes);
    if (water > ground) return std::nullopt;
    const float size = unitFloat(hash, 3);
    using terrain::Channel;
    constexpr float step = 64;  // Metres.
    terrain::Raster map;
    map.sample(*terrain::landOf(terrain).ground, Grid{place.x - double{step}, place.z - double{step}, step, 3, 3},
               step / 2, {Channel::height, Channel::forest, Channel::snow});
    const glm::vec3 normal{map.at(Channel::height, 0, 1) - map.at(Channel::height, 2, 1), 2 * step,
                           map.at(Channel::height, 1, 0) - map.at(Channel::height, 1, 2)};
    const float warmth = (1 - 0.3f * map.at(Channel::forest, 1, 1)) * (1 - 0.3f * map.at(Channel::snow, 1, 1));
    return Thermal{.place = place,
                   .radius = 58 + 22 * size,
                   .ground = ground,
                   .top = ground + 260 + 160 * size,
                   .hash = mixBits(hash),
                   .facing = glm::normalize(normal) * warmth};
}

}  // namespace ridgeline::models
