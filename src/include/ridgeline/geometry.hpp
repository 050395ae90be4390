// The ground as triangles: meshes of chunks, and ray casts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "ridgeline/terrain.hpp"

namespace ridgeline {

/// A square of `cells` by `cells`, each of which is 2 to the power of `level` metres wide. Chunk (0, 0) has its
/// north-west corner at the origin. Neighbours of one level share their edge exactly.
struct ChunkAddress {
    std::int64_t column = 0;
    std::int64_t row = 0;
    int level = 0;   ///< 0 to 16. Level 0 is Terrain::groundHeight; the others leave out what they cannot show.
    int cells = 64;  ///< 1 to 1024.
};

struct ChunkGeometry {
    double x = 0;  ///< Its north-west corner, which `positions` are measured from. Heights are the world's.
    double z = 0;
    /// Rows from the north-west corner, and then the skirt's lower edge.
    std::vector<std::array<float, 3>> positions;
    std::vector<std::array<float, 3>> normals;
    std::vector<std::array<float, 3>> colours;  ///< Linear.
    std::vector<float> waterLevels;             ///< As heights over the same triangles, these give the water's surface.
    std::vector<std::uint32_t> indices;         ///< Triangles, anticlockwise from above.
};

/// `skirt` is the metres that a wall hangs down from its edge, to hide cracks between levels. Thread-safe.
[[nodiscard]] ChunkGeometry chunkGeometry(const Terrain& terrain, const ChunkAddress& chunk, float skirt = 0);

inline constexpr double longestRay = 100'000;  ///< Metres.

struct RayHit {
    double distance = 0;  ///< Metres from the ray's start.
    std::array<double, 3> position{};
    std::array<float, 3> normal{};  ///< Of the triangle.
};

/// Where a ray first meets the triangles of Terrain::groundHeight. One that starts under the ground meets it at once.
/// Water, plants and structures do not stop it. The time taken follows the length that is searched. Thread-safe.
[[nodiscard]] std::optional<RayHit> castRay(const Terrain& terrain, const std::array<double, 3>& from,
                                            const std::array<double, 3>& direction, double maxDistance);

}  // namespace ridgeline
