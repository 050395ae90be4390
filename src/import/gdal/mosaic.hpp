// Georeferenced tiles as one grid, which is read a window at a time.
#pragma once

#include <mutex>

#include "import/gdal/map_systems.hpp"
#include "import/gdal/tile_choice.hpp"

namespace ridgeline::importer {

/// The grid is the finest tile's, carried on over the rest. Where tiles overlap, the finer one is used, and their order
/// changes nothing. Others are resampled bilinearly.
class Mosaic final : public terrain::GridSource {
public:
    /// If `crs` is the code of some tile's system, the grid is in that system, as a stored world needs it to stay.
    /// Throws InputError, which names the tile.
    Mosaic(std::vector<OpenTile> tiles, const std::string& crs);

    [[nodiscard]] int columns() const override { return size_.x; }
    [[nodiscard]] int rows() const override { return size_.y; }
    void read(int column, int row, terrain::HeightGrid& grid) const override;

    /// All but the grid.
    [[nodiscard]] const Scan& facts() const { return facts_; }

private:
    struct Tile {
        std::string name;
        GdalRaster raster;
        double cell = 0;                                 ///< Square metres.
        std::shared_ptr<const Reprojection> fromMosaic;  ///< Null if it has the mosaic's system.
        glm::dvec2 shift{0};  ///< From the mosaic's coordinates to its own, across 180 degrees.
        glm::dvec2 low{0};    ///< Its bounds, in the mosaic's samples.
        glm::dvec2 high{0};
        bool aligned = false;  ///< Its samples are the mosaic's own.
    };

    [[nodiscard]] MapFrame gridIn(const std::string& crs) const;
    void place(Tile& tile) const;
    [[nodiscard]] glm::dvec2 sampleIn(const Tile& tile, glm::dvec2 sample) const;
    void resample(const Tile& tile, const GridWindow& part, const GridWindow& window, terrain::HeightGrid& grid) const;

    std::vector<Tile> tiles_;  ///< Finest first.
    Scan facts_;
    glm::ivec2 size_{0};
    mutable std::mutex mutex_;
};

}  // namespace ridgeline::importer
