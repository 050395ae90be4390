#include "export/scene/tile_meshes.hpp"

#include <fmt/format.h>

#include <map>

#include "export/scene/ground_patch.hpp"
#include "export/tiles.hpp"

namespace ridgeline::exporter {
namespace {

constexpr int patchCells = 512;  ///< At most, along a side.

/// `sample` counts from the tile's corner.
void addVertex(Mesh& mesh, const SceneTile& tile, const raster::RasterWindow& window, glm::ivec2 sample, float height) {
    const glm::dvec2 offset = window.area.offsetOf(window.first + sample);
    const glm::dvec2 texel = glm::dvec2{sample} / glm::dvec2{window.size - 1} * (tile.texels - 1.0);
    mesh.addVertex({offset.x, double{height} - tile.origin.y, offset.y}, glm::vec3{0},
                   (texel + 0.5) / static_cast<double>(tile.texels));
}

/// Joins patches into one mesh, with one vertex where they share a sample.
class Welder {
public:
    Welder(const SceneTile& tile, const raster::RasterWindow& window) : tile_(&tile), window_(&window) {}

    void add(const GridMesh& part, const raster::RasterWindow& patch) {
        Mesh& mesh = joined_.whole;
        constexpr std::uint32_t none = ~0U;
        std::vector<std::uint32_t> renumbered(part.samples.size(), none);
        for (const std::uint32_t index : part.indices) {
            std::uint32_t& vertex = renumbered[index];
            if (vertex == none) {
                const glm::ivec2 margin = glm::min(part.samples[index], patch.size - 1 - part.samples[index]);
                const glm::ivec2 sample = patch.first - window_->first + part.samples[index];
                vertex = static_cast<std::uint32_t>(mesh.positions.size());
                if (margin.x == 0 || margin.y == 0)
                    vertex = border_.try_emplace({sample.x, sample.y}, vertex).first->second;
                if (vertex == mesh.positions.size()) addVertex(mesh, *tile_, *window_, sample, part.heights[index]);
            }
            mesh.indices.push_back(vertex);
        }
        joined_.ends.push_back(mesh.indices.size());
    }

    [[nodiscard]] std::size_t triangles() const { return joined_.whole.indices.size() / 3; }

    [[nodiscard]] PatchedMesh finish() {
        joined_.whole.addGroundNormals();
        return std::move(joined_);
    }

private:
    const SceneTile* tile_;
    const raster::RasterWindow* window_;
    PatchedMesh joined_;
    std::map<std::pair<int, int>, std::uint32_t> border_;
};

}  // namespace

raster::RasterWindow SceneTile::window(int cells) const {
    const raster::Area whole{.centre = {origin.x, origin.z},
                             .cell = side / cells,
                             .pixels = tiles.x * cells + 1,
                             .rows = tiles.y * cells + 1};
    return {.area = whole, .first = tile * cells, .size = glm::ivec2{cells + 1}};
}

Mesh PatchedMesh::patch(std::size_t index) const {
    const std::size_t first = index == 0 ? 0 : ends[index - 1];
    return whole.subset(std::span{whole.indices}.subspan(first, ends[index] - first));
}

TileMeshes simplifiedMeshes(const Terrain& terrain, const SceneTile& tile, int cells, float tolerance,
                            const jobs::JobContext& context) {
    const raster::RasterWindow window = tile.window(cells);
    TileMeshes meshes{.patches = glm::ivec2{(cells + patchCells - 1) / patchCells}};
    const std::vector<glm::ivec2> patches = allTiles(meshes.patches);
    std::vector<Welder> levels(levelTolerances.size(), {tile, window});
    Welder water{tile, window};
    jobs::inOrder(
        static_cast<int>(patches.size()), context,
        [&](int index, const jobs::CancelToken& cancelled) -> jobs::Delivery {
            const glm::ivec2 at = patches[static_cast<std::size_t>(index)];
            const glm::ivec2 first = at * cells / meshes.patches;
            const raster::RasterWindow part{window.area, window.first + first,
                                            (at + 1) * cells / meshes.patches - first + 1};
            return [&, part, patch = groundPatchOf(terrain, part, tolerance, cancelled)] {
                for (std::size_t level = 0; level < levels.size(); ++level)
                    levels[level].add(patch.levels[level], part);
                water.add(patch.water, part);
                if (levels.front().triangles() <= maxTileTriangles) return;
                throw InputError{fmt::format(
                    "--tolerance: {} m needs over {} million triangles in a tile; raise it, or use more --tiles",
                    tolerance, maxTileTriangles / 1'000'000)};
            };
        });
    for (Welder& level : levels) meshes.levels.push_back(level.finish());
    meshes.water = water.finish().whole;
    return meshes;
}

Mesh evenMesh(const Terrain& terrain, const SceneTile& tile, int cells, const jobs::JobContext& context) {
    const raster::RasterWindow window = tile.window(cells);
    const auto columns = static_cast<std::uint32_t>(cells + 1);
    Mesh mesh;
    raster::inBands(window, context, sizeof(float),
                    [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                        std::vector<float> heights(band.count());
                        sampleLayer(raster::interruptible(terrain, cancelled), GroundLayer::height, band.grid(),
                                    heights);
                        return [&, heights = std::move(heights)] {
                            for (const float height : heights) {
                                const auto k = static_cast<std::uint32_t>(mesh.positions.size());
                                addVertex(mesh, tile, window, {k % columns, k / columns}, height);
                                if (k >= columns && k % columns > 0)
                                    mesh.indices.insert(mesh.indices.end(),
                                                        {k - columns - 1, k - 1, k, k - columns - 1, k, k - columns});
                            }
                        };
                    });
    mesh.addGroundNormals();
    return mesh;
}

}  // namespace ridgeline::exporter
