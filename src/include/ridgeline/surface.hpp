// The ground as it is drawn: normals, materials, colours and masks, at any level of detail.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "ridgeline/terrain.hpp"

namespace ridgeline {

/// A rectangle of samples that may be a part of a larger grid. Every part has the very positions, and so the very bits,
/// that it has in the whole. Sample (i, j) lies at (x + (firstColumn + i) * step, z + (firstRow + j) * step).
struct GridWindow {
    double x = 0;
    double z = 0;
    double step = 1;  ///< Metres, 0.001 to 100000.
    int columns = 0;
    int rows = 0;
    double firstColumn = 0;
    double firstRow = 0;
    /// Metres. What samples this far apart cannot show is left out, which is far quicker for distant land. 0 leaves
    /// nothing out.
    double detail = 0;

    [[nodiscard]] static constexpr GridWindow of(const Grid& grid) {
        return {grid.x, grid.z, grid.step, grid.columns, grid.rows};
    }

    /// The samples of `ridgeline export --at=X,Z --cell=STEP --pixels=COLUMNSxROWS`.
    [[nodiscard]] static constexpr GridWindow around(double x, double z, double step, int columns, int rows) {
        return {x, z, step, columns, rows, (1 - columns) / 2.0, (1 - rows) / 2.0};
    }

    /// It may reach outside this one.
    [[nodiscard]] constexpr GridWindow part(int column, int row, int across, int down) const {
        return {x, z, step, across, down, firstColumn + column, firstRow + row, detail};
    }

    [[nodiscard]] constexpr double xOf(double column) const { return x + (firstColumn + column) * step; }
    [[nodiscard]] constexpr double zOf(double row) const { return z + (firstRow + row) * step; }
    [[nodiscard]] constexpr std::size_t count() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }
};

/// What covers the ground. This list is final.
enum class GroundMaterial : std::uint8_t { grass, forest, sand, gravel, rock, snow, field, road };
inline constexpr std::size_t groundMaterialCount = 8;

/// "grass", "forest" and so on.
[[nodiscard]] std::string_view nameOf(GroundMaterial material);

/// The ground at one place, by the rules of the game's ground shader, without its noise.
struct Surface {
    float height = 0;
    Water water;
    Region region = Region::meadow;
    std::array<float, 3> normal{0, 1, 0};                ///< East, up and south, from the samples on either side.
    std::array<float, groundMaterialCount> materials{};  ///< Shares, which sum to 1.
    std::array<float, 3> colour{};  ///< Linear and unlit. Under water, it takes on the water's colour with depth.
};

/// Later releases may add layers.
enum class GroundLayer : std::uint8_t {
    height,      ///< Metres.
    water,       ///< Metres of depth.
    region,      ///< A Region.
    slope,       ///< Degrees.
    normal,      ///< Three values, as in Surface.
    colour,      ///< Three values, likewise.
    flow,        ///< 0 to 1: how much water runs through. It is 1 in a river.
    wear,        ///< 0 to 1: how far `weathering` has stripped the ground.
    deposit,     ///< 0 to 1: how far it has buried it.
    curvature,   ///< From -1 in hollows to 1 on crests, at the scale of a step.
    occlusion,   ///< 0 to 1: the share of the sky's light that the ground within 16 steps lets through.
    wetness,     ///< 0 to 1. It is 1 under water.
    materials,   ///< Eight values, as in Surface.
    waterLevel,  ///< Metres. On dry land, at or below the ground.
};

/// "height", "water_level" and so on.
[[nodiscard]] std::string_view nameOf(GroundLayer layer);
/// Throws InputError, with the names that there are.
[[nodiscard]] GroundLayer groundLayerNamed(std::string_view name);
/// How many values a sample has.
[[nodiscard]] std::size_t componentsOf(GroundLayer layer);

// These are thread-safe, and throw InputError for samples beyond the world or a span of the wrong size.

/// As on a grid of 1 m.
[[nodiscard]] Surface surfaceAt(const Terrain& terrain, double x, double z);

void sampleSurfaces(const Terrain& terrain, const GridWindow& window, std::span<Surface> out);

/// `out` holds window.count() * componentsOf(layer) values, with those of a sample side by side.
void sampleLayer(const Terrain& terrain, GroundLayer layer, const GridWindow& window, std::span<float> out);

}  // namespace ridgeline
