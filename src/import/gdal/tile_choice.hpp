// Tells the elevation tiles of a folder from the hill shadings, slope maps and photographs that lie among them.
#pragma once

#include "import/gdal/gdal_raster.hpp"
#include "import/tile_list.hpp"

namespace ridgeline::importer {

struct OpenTile {
    SourceFile file;
    GdalRaster raster;
};

/// Opens the files of `list`, and moves those that are not elevation to its `passedOver`. At least one file stays.
/// Returns the tiles that stay, or none if all that stays is one picture. Throws InputError, which names the tile, for
/// one that is elevation and cannot be read.
[[nodiscard]] std::vector<OpenTile> openElevationTiles(TileList& list, const HeightmapSource& source);

}  // namespace ridgeline::importer
