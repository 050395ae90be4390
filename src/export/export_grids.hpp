// Layers as grids of numbers and as pictures.
#pragma once

#include "export/grid_writer.hpp"
#include "export/value_span.hpp"

namespace ridgeline::exporter {

/// The pixel type in which a format stores a layer. `format` must not be a mesh format.
[[nodiscard]] io::Pixel pixelFor(Format format, Layer layer);

/// Returns the least and greatest value of a layer over an area. If there is a spool, every value is appended to it,
/// row by row.
[[nodiscard]] ValueSpan scanLayer(const Terrain& terrain, const raster::Area& area, Layer layer, io::Spool* spool,
                                  const jobs::JobContext& context);

struct GridPlan {
    raster::RasterWindow window;
    Layer layer = Layer::height;
    Format format = Format::png;
    importer::Range range;  ///< What 0 and 65535 stand for. Values beyond it are clamped.
    raster::RowOrder order = raster::RowOrder::northFirst;
    const io::Spool* spool = nullptr;  ///< The values of the whole area, if they are known already.
};

/// Returns the span of the values, before any were clamped.
ValueSpan writeGrid(const Terrain& terrain, const GridPlan& plan, io::OutputFile& file,
                    const jobs::JobContext& context);

}  // namespace ridgeline::exporter
