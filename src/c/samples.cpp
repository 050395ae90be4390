// The C API's heights, layers, rays, meshes and preparation.
#include <algorithm>

#include "c/boundary.hpp"
#include "ridgeline/geometry.hpp"
#include "ridgeline/preparation.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

struct rl_preparation {
    Preparation preparation;
};

namespace {

struct OwnedMesh : rl_mesh {
    ChunkGeometry geometry;
};

static_assert(sizeof(std::array<float, 3>) == 3 * sizeof(float));

std::array<double, 3> tripleOf(const double* values, const char* name) {
    return {*given(values, name), values[1], values[2]};
}

}  // namespace

float rl_height_at(const rl_terrain* terrain, double x, double z) {
    return guarded([&] { return terrainOf(terrain).heightAt(x, z); });
}

float rl_ground_height(const rl_terrain* terrain, double x, double z) {
    return guarded([&] { return terrainOf(terrain).groundHeight(x, z); });
}

int32_t rl_heights_at(const rl_terrain* terrain, const double* x, const double* z, size_t count, float* out) {
    return guarded([&] {
        terrainOf(terrain).sampleHeights(given(x, count, "x"), given(z, count, "z"), given(out, count, "out"));
    });
}

int32_t rl_water_at(const rl_terrain* terrain, double x, double z, rl_water* out) {
    return guarded([&] {
        const Water water = terrainOf(terrain).waterAt(x, z);
        *given(out, "out") = {water.level, water.depth, water.flowX, water.flowZ};
    });
}

int32_t rl_layer_components(const char* layer) {
    return guarded([&] { return static_cast<int32_t>(componentsOf(groundLayerNamed(given(layer, "layer")))); });
}

int32_t rl_sample(const rl_terrain* terrain, const char* layer, const rl_grid* grid, float* out, size_t count) {
    return guarded([&] {
        sampleLayer(terrainOf(terrain), groundLayerNamed(given(layer, "layer")), windowOf(grid),
                    given(out, count, "out"));
    });
}

int32_t rl_cast_ray(const rl_terrain* terrain, const double* from, const double* direction, double max_distance,
                    rl_hit* out) {
    return guarded([&]() -> int32_t {
        rl_hit& found = *given(out, "out");
        const std::optional<RayHit> hit =
            castRay(terrainOf(terrain), tripleOf(from, "from"), tripleOf(direction, "direction"), max_distance);
        if (!hit) return 0;
        found.distance = hit->distance;
        std::ranges::copy(hit->position, std::begin(found.position));
        std::ranges::copy(hit->normal, std::begin(found.normal));
        return 1;
    });
}

const rl_mesh* rl_chunk_mesh(const rl_terrain* terrain, int64_t column, int64_t row, int32_t level, int32_t cells,
                             float skirt) {
    return guarded([&]() -> const rl_mesh* {
        ChunkGeometry it = chunkGeometry(terrainOf(terrain), {column, row, level, cells}, skirt);
        // Moving a vector leaves its values where they are.
        const rl_mesh view{it.x,
                           it.z,
                           it.positions.size(),
                           it.indices.size(),
                           it.positions.front().data(),
                           it.normals.front().data(),
                           it.colours.front().data(),
                           it.waterLevels.data(),
                           it.indices.data()};
        return new OwnedMesh{view, std::move(it)};
    });
}

void rl_mesh_free(const rl_mesh* mesh) { delete static_cast<const OwnedMesh*>(mesh); }

rl_preparation* rl_prepare(const rl_terrain* terrain, const rl_extent* extent) {
    return guarded([&] { return new rl_preparation{{terrainOf(terrain), extentOf(extent)}}; });
}

int32_t rl_preparation_is_ready(const rl_preparation* preparation) {
    return guarded([&]() -> int32_t { return given(preparation, "preparation")->preparation.isReady() ? 1 : 0; });
}

int32_t rl_preparation_wait(const rl_preparation* preparation) {
    return guarded([&] { given(preparation, "preparation")->preparation.wait(); });
}

void rl_preparation_free(rl_preparation* preparation) { delete preparation; }
