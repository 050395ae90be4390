// The public function that builds a chunk's mesh.
//
// A chunk is a square of the ground, `cells` across. Its `level` is its level of detail: a cell is 2^level metres wide.
#include <cmath>

#include "core/checks.hpp"
#include "ridgeline/geometry.hpp"
#include "ridgeline/surface.hpp"

namespace ridgeline {
namespace {

/// Hangs a strip `depth` metres down from the mesh's edge, which hides cracks beside a chunk of another level.
void addSkirt(ChunkGeometry& mesh, std::uint32_t cells, float depth) {
    const std::uint32_t side = cells + 1;
    std::vector<std::uint32_t> rim;  // Clockwise from above.
    for (std::uint32_t k = 0; k < cells; ++k) rim.push_back(k);
    for (std::uint32_t k = 0; k < cells; ++k) rim.push_back(k * side + cells);
    for (std::uint32_t k = cells; k > 0; --k) rim.push_back(cells * side + k);
    for (std::uint32_t k = cells; k > 0; --k) rim.push_back(k * side);
    for (std::uint32_t k = 0; k < rim.size(); ++k) {
        const std::uint32_t next = (k + 1) % (4 * cells);
        const auto [x, y, z] = mesh.positions[rim[k]];
        mesh.positions.push_back({x, y - depth, z});
        mesh.normals.push_back(mesh.normals[rim[k]]);
        mesh.colours.push_back(mesh.colours[rim[k]]);
        mesh.waterLevels.push_back(mesh.waterLevels[rim[k]]);
        const std::uint32_t lower = side * side;
        mesh.indices.insert(mesh.indices.end(), {rim[k], rim[next], lower + next, rim[k], lower + next, lower + k});
    }
}

}  // namespace

ChunkGeometry chunkGeometry(const Terrain& terrain, const ChunkAddress& chunk, float skirt) {
    requireWithin("level", chunk.level, /*low=*/0, /*high=*/16);
    requireWithin("cells", chunk.cells, /*low=*/1, /*high=*/1024);
    requireWithin("skirt", double{skirt}, /*low=*/0, /*high=*/1e5);
    const double cell = std::ldexp(1, chunk.level);
    ChunkGeometry mesh{.x = static_cast<double>(chunk.column) * chunk.cells * cell,
                       .z = static_cast<double>(chunk.row) * chunk.cells * cell};
    const GridWindow window{.x = mesh.x,
                            .z = mesh.z,
                            .step = cell,
                            .columns = chunk.cells + 1,
                            .rows = chunk.cells + 1,
                            .detail = chunk.level == 0 ? 0 : cell / 2};
    std::vector<Surface> surfaces(window.count());
    sampleSurfaces(terrain, window, surfaces);
    const auto side = static_cast<std::uint32_t>(window.columns);
    for (std::uint32_t k = 0; k < surfaces.size(); ++k) {
        const std::uint32_t i = k % side;
        const std::uint32_t j = k / side;
        mesh.positions.push_back({static_cast<float>(i * cell), surfaces[k].height, static_cast<float>(j * cell)});
        mesh.normals.push_back(surfaces[k].normal);
        mesh.colours.push_back(surfaces[k].colour);
        mesh.waterLevels.push_back(surfaces[k].water.level);
        if (i > 0 && j > 0)
            mesh.indices.insert(mesh.indices.end(), {k - side - 1, k - 1, k, k - side - 1, k, k - side});
    }
    if (skirt > 0) addSkirt(mesh, side - 1, skirt);
    return mesh;
}

}  // namespace ridgeline
