// Simplifies a height grid to few triangles that stay within bounds at every sample. meshoptimizer picks the vertices
// that give the shape, but its error is only an estimate. So the worst sample is then added until none is out of
// bounds, as in Garland and Heckbert, "Fast Polygonal Approximation of Terrains and Height Fields" (1995).
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace ridgeline::exporter {

/// A vertex takes `height`, and a triangle may pass anywhere from `low` to `high`.
struct BoundedHeight {
    float height = 0;
    float low = 0;
    float high = 0;
};

struct BoundedGrid {
    glm::ivec2 size{0};  ///< At least 2 each way.
    float cell = 1;      ///< Metres.
    std::vector<BoundedHeight> samples;

    [[nodiscard]] std::size_t indexOf(glm::ivec2 sample) const {
        return static_cast<std::size_t>(sample.y) * static_cast<std::size_t>(size.x) +
               static_cast<std::size_t>(sample.x);
    }
    [[nodiscard]] const BoundedHeight& at(glm::ivec2 sample) const { return samples[indexOf(sample)]; }
};

/// A mesh whose vertices are samples.
struct GridMesh {
    std::vector<glm::ivec2> samples;
    std::vector<float> heights;
    std::vector<std::uint32_t> indices;  ///< Anticlockwise from above.
};

/// Returns a mesh for each of `tolerances`, which must ascend. The first mesh stays within the bounds, and each later
/// one may exceed them by its tolerance less the first. All have the same border vertices, which depend only on the
/// border's samples, so neighbouring grids meet exactly.
[[nodiscard]] std::vector<GridMesh> simplified(const BoundedGrid& grid, std::span<const float> tolerances);

/// Leaves only the triangles that touch a sample whose flag is set.
void keepTrianglesOver(GridMesh& mesh, const BoundedGrid& grid, const std::vector<bool>& flags);

}  // namespace ridgeline::exporter
