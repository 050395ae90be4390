// Writes a grid of samples as PNG, raw, GeoTIFF or EXR, a band at a time.
#pragma once

#include <optional>

#include "export/export_job.hpp"
#include "export/exr_writer.hpp"
#include "io/png_writer.hpp"
#include "io/tiff_file.hpp"
#include "raster/raster_window.hpp"

namespace ridgeline::exporter {

/// Streams the rows of a window into a PNG, a GeoTIFF, an EXR, or a file with no header.
class GridWriter {
public:
    GridWriter(io::OutputFile& file, Format format, const raster::RasterWindow& window, io::Pixel pixel,
               std::span<const std::uint8_t> palette = {});

    /// Thread-safe.
    [[nodiscard]] io::PackedRows pack(raster::Bytes rows) const;

    void write(const io::PackedRows& rows);
    void finish();

private:
    io::OutputFile& file_;
    std::optional<io::PngEncoder> png_;
    io::TiffFile tiff_{nullptr, nullptr};
    std::optional<ExrWriter> exr_;
    std::size_t stripBytes_;
    std::uint32_t strips_ = 0;
};

}  // namespace ridgeline::exporter
