#include "export/scene/simplifier.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <queue>
#include <tuple>

#include "export/scene/delaunay.hpp"

namespace ridgeline::exporter {
namespace {

using Corners = std::array<glm::ivec2, 3>;

/// How far `height` lies outside the sample's bounds. It is negative within them.
float excessOf(const BoundedHeight& sample, float height) {
    return std::max(height - sample.high, sample.low - height);
}

/// Rasterises a triangle, edges included: calls `visit(row, firstColumn, lastColumn)` for each row.
template <class Visit>
void forEachScanline(const Corners& corners, const Visit& visit) {
    const glm::ivec2 least = glm::min(corners[0], glm::min(corners[1], corners[2]));
    const glm::ivec2 greatest = glm::max(corners[0], glm::max(corners[1], corners[2]));
    for (int row = least.y; row <= greatest.y; ++row) {
        int west = least.x;
        int east = greatest.x;
        for (std::size_t k = 0; k < 3; ++k) {
            const glm::ivec2 from = corners[k];
            const glm::ivec2 run = corners[(k + 1) % 3] - from;
            if (run.y == 0) continue;
            const double crossing = from.x + static_cast<double>(run.x * (row - from.y)) / run.y;
            if (run.y > 0) west = std::max(west, static_cast<int>(std::ceil(crossing)));
            if (run.y < 0) east = std::min(east, static_cast<int>(std::floor(crossing)));
        }
        visit(row, west, east);
    }
}

/// The samples that one side of the grid needs as vertices, by the Douglas-Peucker method.
std::vector<glm::ivec2> verticesAlong(const BoundedGrid& grid, glm::ivec2 start, glm::ivec2 step, int last) {
    std::vector<glm::ivec2> vertices;
    for (std::vector<std::pair<int, int>> spans{{0, last}}; !spans.empty();) {
        const auto [from, to] = spans.back();
        spans.pop_back();
        std::pair worst{0.0f, 0};
        for (int k = from + 1; k < to; ++k) {
            const float height = glm::mix(grid.at(start + step * from).height, grid.at(start + step * to).height,
                                          static_cast<float>(k - from) / static_cast<float>(to - from));
            if (const float excess = excessOf(grid.at(start + step * k), height); excess > worst.first)
                worst = {excess, k};
        }
        if (worst.second == 0) continue;
        vertices.push_back(start + step * worst.second);
        spans.insert(spans.end(), {{from, worst.second}, {worst.second, to}});
    }
    return vertices;
}

/// Runs meshoptimizer on every eighth sample each way, and returns the interior samples that it keeps at each
/// tolerance.
std::vector<std::vector<glm::ivec2>> shapeVertices(const BoundedGrid& grid, std::span<const float> tolerances) {
    constexpr int stride = 8;
    constexpr float looseness = 2;  // Keeps fewer vertices, since those that refinement adds are better placed.
    const glm::ivec2 size = (grid.size + stride - 2) / stride + 1;
    const auto columns = static_cast<std::uint32_t>(size.x);
    std::vector<glm::ivec2> samples;
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;
    for (int j = 0; j < size.y; ++j) {
        for (int i = 0; i < size.x; ++i) {
            const auto k = static_cast<std::uint32_t>(samples.size());
            const glm::ivec2 sample = samples.emplace_back(glm::min(glm::ivec2{i, j} * stride, grid.size - 1));
            positions.emplace_back(sample.x, grid.at(sample).height / grid.cell, sample.y);
            if (i > 0 && j > 0)
                indices.insert(indices.end(), {k - columns - 1, k - 1, k, k - columns - 1, k, k - columns});
        }
    }
    const float extent = meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(glm::vec3)) * grid.cell;
    std::vector<std::vector<glm::ivec2>> levels;
    for (const float tolerance : tolerances) {
        indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &positions[0].x,
                                        positions.size(), sizeof(glm::vec3), /*target_index_count=*/6,
                                        looseness * tolerance / extent, /*options=*/0, /*result_error=*/nullptr));
        std::vector<bool> kept(samples.size());
        for (const std::uint32_t index : indices) kept[index] = true;
        std::vector<glm::ivec2>& level = levels.emplace_back();
        for (std::size_t k = 0; k < samples.size(); ++k) {
            const glm::ivec2 margin = glm::min(samples[k], grid.size - 1 - samples[k]);
            if (kept[k] && margin.x > 0 && margin.y > 0) level.push_back(samples[k]);
        }
    }
    return levels;
}

class Refiner {
public:
    explicit Refiner(const BoundedGrid& grid) : grid_(grid), mesh_(grid.size - 1) {}

    void add(std::span<const glm::ivec2> samples) {
        for (const glm::ivec2 sample : samples) mesh_.insert(sample, mesh_.triangles() - 1);
    }

    /// Inserts the worst sample, over and over, until none is more than `slack` out of bounds.
    void refine(float slack) {
        std::priority_queue<Candidate> queue;
        std::vector<std::size_t> scanned;  // For each triangle, how many vertices there were when it was last made.
        const auto scan = [&](std::size_t triangle) {
            scanned.resize(mesh_.triangles());
            scanned[triangle] = mesh_.vertices().size();
            if (const Candidate worst = worstIn(triangle); worst.excess > slack) queue.push(worst);
        };
        for (std::size_t triangle = 0; triangle < mesh_.triangles(); ++triangle) scan(triangle);
        while (!queue.empty()) {
            const Candidate worst = queue.top();
            queue.pop();
            // Skip a candidate whose triangle has changed since it was queued.
            if (scanned[worst.triangle] != worst.vertexCountWhenScanned) continue;
            for (const std::size_t triangle : mesh_.insert({worst.column, worst.row}, worst.triangle)) scan(triangle);
        }
    }

    [[nodiscard]] GridMesh mesh() const {
        GridMesh copy{.samples = mesh_.vertices(), .indices = mesh_.indices()};
        for (const glm::ivec2 sample : copy.samples) copy.heights.push_back(grid_.at(sample).height);
        return copy;
    }

private:
    struct Candidate {
        float excess = 0;
        int row = 0;
        int column = 0;
        std::size_t triangle = 0;
        std::size_t vertexCountWhenScanned = 0;

        friend auto operator<=>(const Candidate&, const Candidate&) = default;
    };

    /// The triangle's sample that is furthest out of bounds, not counting those on the grid's border.
    [[nodiscard]] Candidate worstIn(std::size_t triangle) const {
        const Corners corners = mesh_.cornersOf(triangle);
        const auto pointAt = [&](glm::ivec2 sample) { return glm::dvec3{sample, grid_.at(sample).height}; };
        const glm::dvec3 base = pointAt(corners[0]);
        const glm::dvec3 normal = glm::cross(pointAt(corners[1]) - base, pointAt(corners[2]) - base);
        const glm::dvec2 slope = glm::dvec2{normal} / -normal.z;
        Candidate worst{.triangle = triangle, .vertexCountWhenScanned = mesh_.vertices().size()};
        forEachScanline(corners, [&](int row, int west, int east) {
            if (row == 0 || row == grid_.size.y - 1) return;
            const BoundedHeight* samples = &grid_.at({0, row});
            const double heightAtColumnZero = base.z + slope.y * (row - base.y) - slope.x * base.x;
            for (int column = std::max(west, 1); column <= std::min(east, grid_.size.x - 2); ++column) {
                const float excess =
                    excessOf(samples[column], static_cast<float>(heightAtColumnZero + slope.x * column));
                if (excess > worst.excess)
                    std::tie(worst.excess, worst.row, worst.column) = std::tie(excess, row, column);
            }
        });
        return worst;
    }

    const BoundedGrid& grid_;
    Delaunay mesh_;
};

}  // namespace

std::vector<GridMesh> simplified(const BoundedGrid& grid, std::span<const float> tolerances) {
    const glm::ivec2 last = grid.size - 1;
    Refiner refiner{grid};
    for (const int row : {0, last.y}) refiner.add(verticesAlong(grid, {0, row}, {1, 0}, last.x));
    for (const int column : {0, last.x}) refiner.add(verticesAlong(grid, {column, 0}, {0, 1}, last.y));
    const std::vector<std::vector<glm::ivec2>> shapes = shapeVertices(grid, tolerances);
    std::vector<GridMesh> levels(tolerances.size());
    // From the coarsest level to the finest, each adding vertices to the last.
    for (std::size_t level = levels.size(); level-- > 0;) {
        refiner.add(shapes[level]);
        refiner.refine(tolerances[level] - tolerances.front());
        levels[level] = refiner.mesh();
    }
    return levels;
}

void keepTrianglesOver(GridMesh& mesh, const BoundedGrid& grid, const std::vector<bool>& flags) {
    std::vector<std::uint32_t> kept;
    for (std::size_t k = 0; k < mesh.indices.size(); k += 3) {
        const auto triangle = std::span{mesh.indices}.subspan(k, 3);
        bool touches = false;
        forEachScanline({mesh.samples[triangle[0]], mesh.samples[triangle[1]], mesh.samples[triangle[2]]},
                        [&](int row, int west, int east) {
                            for (int column = west; column <= east && !touches; ++column)
                                touches = flags[grid.indexOf({column, row})];
                        });
        if (touches) kept.insert(kept.end(), triangle.begin(), triangle.end());
    }
    mesh.indices = std::move(kept);
}

}  // namespace ridgeline::exporter
