// Georeferenced tiles as one grid, which is read a window at a time.
#pragma once

#include <mutex>

#include "import/gdal/map_systems.hpp"
#include "import/gdal/tile_choice.hpp"

namespace ridgeline::importer {

/// The mosaic's grid is the finest tile's, extended over the rest, and tiles on other grids are resampled bilinearly.
/// Where tiles overlap the finer one is used, whatever order they were given in.
class Mosaic final : public terrain::GridSource {
public:
    /// If `crs` is the code of some tile's system, the grid is in that system, as a stored world needs it to stay.
    /// Throws InputError, which names the tile.
    Mosaic(std::vector<OpenTile> tiles, const std::string& crs);

    [[nodiscard]] int columns() const override { return size_.x; }
    [[nodiscard]] int rows() const override { return size_.y; }
    void read(int column, int row, terrain::HeightGrid& grid) const override;

    /// All but the grid.
    [[nodiscard]] const DecodedHeightmap& metadata() const { return metadata_; }

private:
    struct Tile {
        std::string name;
        GdalRaster raster;
        double cellArea = 0;                             ///< Square metres.
        std::shared_ptr<const Reprojection> fromMosaic;  ///< Null if it has the mosaic's system.
        glm::dvec2 shift{0};  ///< Added to the mosaic's coordinates for a tile across the 180th meridian.
        glm::dvec2 low{0};    ///< Its bounds, in the mosaic's samples.
        glm::dvec2 high{0};
        bool aligned = false;  ///< Its samples are the mosaic's own.
    };

    /// The north-up frame of the first tile whose system has the code `crs`, or else of the finest tile.
    [[nodiscard]] MapFrame chooseMapFrame(const std::string& crs) const;
    /// Finds the tile's bounds in the mosaic, from points round its edge, and whether its samples are aligned.
    void place(Tile& tile) const;
    /// Converts a column and row of the mosaic to those of the tile.
    [[nodiscard]] glm::dvec2 sampleIn(const Tile& tile, glm::dvec2 sample) const;
    /// Fills the samples of `part` that are still voids from the tile. `grid` holds the samples of `window`.
    void resample(const Tile& tile, const GridWindow& part, const GridWindow& window, terrain::HeightGrid& grid) const;

    std::vector<Tile> tiles_;  ///< Finest first.
    DecodedHeightmap metadata_;
    glm::ivec2 size_{0};
    mutable std::mutex mutex_;
};

}  // namespace ridgeline::importer
