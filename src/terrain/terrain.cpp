// The public Terrain class, implemented with the pipeline of layers.
#include "ridgeline/terrain.hpp"

#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "terrain/given_land.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline {
namespace {

void requireInWorld(double x, double z) {
    requireWithin("x", x, -worldReach, worldReach);
    requireWithin("z", z, -worldReach, worldReach);
}

void requireInWorld(const Grid& grid, std::size_t out) {
    requireGrid(grid, out);
    if (out == 0) return;
    requireInWorld(grid.x, grid.z);
    requireInWorld(grid.x + (grid.columns - 1) * grid.step, grid.z + (grid.rows - 1) * grid.step);
}

/// A request for the heights alone, to be written to `out`.
terrain::Planes heightsInto(float* out) {
    terrain::Planes planes{};
    planes[terrain::Channel::height] = out;
    return planes;
}

/// Validates the arguments of the constructors that take a height function, and makes their terrain.
Terrain terrainOfHeights(HeightFunction height, Recipe recipe, const std::optional<Grid>& drained,
                         Levelling levelling) {
    // `clearEarthworks` turns off arenas, villages and roads, which would move the caller's heights.
    if (levelling == Levelling::none) recipe.clearEarthworks();
    if (drained) {
        requireWithin("the drained grid's step", drained->step, /*low=*/0.01, /*high=*/1e5);
        requireWithin("the drained grid's columns", drained->columns, /*low=*/3, /*high=*/1e6);
        requireWithin("the drained grid's rows", drained->rows, /*low=*/3, /*high=*/1e6);
        requireInWorld(*drained, drained->count());
        // `drain` finds rivers and lakes on the given heights.
        recipe.set("drain", 1);
    } else if (recipe.get("drain") != 0) {
        throw InputError{"drain: a height function needs a Grid that says which area to drain"};
    } else if (recipe.get("reshape") != 0) {
        throw InputError{"reshape: a height function needs a Grid that says which area to erode"};
    }
    return terrain::makeTerrain(recipe, terrain::landFromFunction(recipe, std::move(height), drained.value_or(Grid{})));
}

}  // namespace

std::string_view nameOf(Region region) {
    requireWithin("region", static_cast<int>(region), /*low=*/0, terrain::regionNames.size() - 1);
    return terrain::regionNames[static_cast<std::size_t>(region)];
}

Terrain::Terrain(const Recipe& recipe) : Terrain(terrain::makeTerrain(recipe, terrain::makeLand(recipe))) {}

Terrain::Terrain(HeightFunction height, const Recipe& recipe, Levelling levelling)
    : Terrain(terrainOfHeights(std::move(height), recipe, std::nullopt, levelling)) {}

Terrain::Terrain(HeightFunction height, const Recipe& recipe, const Grid& drained, Levelling levelling)
    : Terrain(terrainOfHeights(std::move(height), recipe, drained, levelling)) {}

Terrain::Terrain(std::shared_ptr<const State> state) : state_(std::move(state)) {}

const Recipe& Terrain::recipe() const { return state_->recipe; }

Terrain Terrain::withEditsOf(const Recipe& edits) const {
    Recipe edited = recipe();
    RecipeAccess::setEdits(edited, RecipeAccess::editsOf(edits));
    return terrain::reedited(*this, edited).value();
}

std::string Terrain::problemOf(std::size_t feature) const {
    if (feature >= recipe().features().size())
        throw InputError{"feature: the recipe has only " + std::to_string(recipe().features().size())};
    return terrain::problemOf(*this, feature);
}

float Terrain::heightAt(double x, double z) const {
    requireInWorld(x, z);
    return terrain::samplePoint(*state_->land.ground, x, z)[terrain::Channel::height];
}

float Terrain::groundHeight(double x, double z) const {
    requireInWorld(x, z);
    // The square metre that holds the point, as 2 by 2 samples. The result lies on one of its two triangles.
    const Grid cell{std::floor(x), std::floor(z), 1, 2, 2};
    std::array<float, 4> corners{};
    terrain::sampleGrid(*state_->land.ground, cell, /*spacing=*/0, heightsInto(corners.data()));
    return terrain::heightInCell(corners[0], corners[1], corners[2], corners[3], static_cast<float>(x - cell.x),
                                 static_cast<float>(z - cell.z));
}

Water Terrain::waterAt(double x, double z) const {
    requireInWorld(x, z);
    const auto at = terrain::samplePoint(*state_->land.ground, x, z);
    const float depth = at[terrain::Channel::water] - at[terrain::Channel::height];
    if (depth <= 0) return {.level = at[terrain::Channel::water]};
    return {at[terrain::Channel::water], depth, at[terrain::Channel::flowX], at[terrain::Channel::flowZ]};
}

Region Terrain::regionAt(double x, double z) const {
    requireInWorld(x, z);
    return static_cast<Region>(
        static_cast<int>(terrain::samplePoint(*state_->land.ground, x, z, /*cover=*/true)[terrain::Channel::region]));
}

void Terrain::sampleHeights(const Grid& grid, std::span<float> out) const {
    requireInWorld(grid, out.size());
    terrain::sampleGrid(*state_->land.ground, grid, /*spacing=*/0, heightsInto(out.data()));
}

void Terrain::sampleHeights(std::span<const double> x, std::span<const double> z, std::span<float> out) const {
    requireBatch(x.size(), z.size(), out.size());
    // If the points jump about too often to form compact blocks, they are sampled in spatial order instead.
    constexpr double nearby = 100;  // Metres.
    constexpr std::size_t shortestRun = 16;
    std::size_t jumps = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        requireInWorld(x[i], z[i]);
        jumps += i > 0 && std::abs(x[i] - x[i - 1]) + std::abs(z[i] - z[i - 1]) > nearby ? 1U : 0U;
    }
    if (jumps * shortestRun <= x.size())
        return terrain::sampleBatch(*state_->land.ground, x, z, heightsInto(out.data()));

    const std::vector<std::size_t> order = terrain::spatialOrder(x, z);
    std::vector<double> east;
    std::vector<double> south;
    for (const std::size_t index : order) {
        east.push_back(x[index]);
        south.push_back(z[index]);
    }
    std::vector<float> heights(order.size());
    terrain::sampleBatch(*state_->land.ground, east, south, heightsInto(heights.data()));
    for (std::size_t k = 0; k < order.size(); ++k) out[order[k]] = heights[k];
}

void Terrain::sampleWaterDepths(const Grid& grid, std::span<float> out) const {
    requireInWorld(grid, out.size());
    std::vector<float> levels(out.size());
    terrain::Planes planes = heightsInto(out.data());
    planes[terrain::Channel::water] = levels.data();
    terrain::sampleGrid(*state_->land.ground, grid, /*spacing=*/0, planes);
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = std::max(0.0f, levels[i] - out[i]);
}

}  // namespace ridgeline
