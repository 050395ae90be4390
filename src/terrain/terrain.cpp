#include "ridgeline/terrain.hpp"

#include <algorithm>
#include <cmath>

#include "noise/checks.hpp"
#include "terrain/given_land.hpp"
#include "terrain/layers.hpp"
#include "terrain/sampler.hpp"

namespace ridgeline {
namespace {

using terrain::Channel;

void requireInWorld(double x, double z) {
    noise::requireWithin("x", x, -worldReach, worldReach);
    noise::requireWithin("z", z, -worldReach, worldReach);
}

void requireInWorld(const Grid& grid, std::size_t out) {
    noise::requireGrid(grid, out);
    if (out == 0) return;
    requireInWorld(grid.x, grid.z);
    requireInWorld(grid.x + (grid.columns - 1) * grid.step, grid.z + (grid.rows - 1) * grid.step);
}

terrain::Planes heightsInto(float* out) {
    terrain::Planes planes{};
    planes[Channel::height] = out;
    return planes;
}

}  // namespace

Terrain::Terrain(const Recipe& recipe) : Terrain(recipe, terrain::makeLand(terrain::settingsOf(recipe))) {}

Terrain::Terrain(HeightFunction height, const Recipe& recipe, Levelling levelling)
    : recipe_(levelling == Levelling::none ? Recipe{recipe}.clearEarthworks() : recipe) {
    const terrain::Settings settings = terrain::settingsOf(recipe_);
    land_ = terrain::makeLand(settings, std::make_unique<terrain::GivenLand>(std::move(height), settings.seaLevel));
}

Terrain::Terrain(Recipe recipe, std::shared_ptr<const terrain::Land> land)
    : recipe_(std::move(recipe)), land_(std::move(land)) {}

const Recipe& Terrain::recipe() const { return recipe_; }

float Terrain::heightAt(double x, double z) const {
    requireInWorld(x, z);
    return terrain::samplePoint(*land_, x, z)[Channel::height];
}

float Terrain::groundHeight(double x, double z) const {
    requireInWorld(x, z);
    const Grid cell{std::floor(x), std::floor(z), 1, 2, 2};
    std::array<float, 4> corners{};
    terrain::sampleGrid(*land_, cell, 0, heightsInto(corners.data()));
    return terrain::heightInCell(corners[0], corners[1], corners[2], corners[3], static_cast<float>(x - cell.x),
                                 static_cast<float>(z - cell.z));
}

Water Terrain::waterAt(double x, double z) const {
    requireInWorld(x, z);
    const auto at = terrain::samplePoint(*land_, x, z);
    const float depth = at[Channel::water] - at[Channel::height];
    if (depth <= 0) return {.level = at[Channel::water]};
    return {at[Channel::water], depth, at[Channel::flowX], at[Channel::flowZ]};
}

Region Terrain::regionAt(double x, double z) const {
    requireInWorld(x, z);
    return static_cast<Region>(static_cast<int>(terrain::samplePoint(*land_, x, z, true)[Channel::region]));
}

void Terrain::sampleHeights(const Grid& grid, std::span<float> out) const {
    requireInWorld(grid, out.size());
    terrain::sampleGrid(*land_, grid, 0, heightsInto(out.data()));
}

void Terrain::sampleHeights(std::span<const double> x, std::span<const double> z, std::span<float> out) const {
    noise::requireBatch(x.size(), z.size(), out.size());
    for (std::size_t i = 0; i < x.size(); ++i) requireInWorld(x[i], z[i]);
    terrain::sampleBatch(*land_, x, z, heightsInto(out.data()));
}

void Terrain::sampleWaterDepths(const Grid& grid, std::span<float> out) const {
    requireInWorld(grid, out.size());
    std::vector<float> levels(out.size());
    terrain::Planes planes = heightsInto(out.data());
    planes[Channel::water] = levels.data();
    terrain::sampleGrid(*land_, grid, 0, planes);
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = std::max(0.0f, levels[i] - out[i]);
}

}  // namespace ridgeline
