#include "export/grid_writer.hpp"

#include <tiffio.h>

#include <bit>

namespace ridgeline::exporter {
namespace {

static_assert(std::endian::native == std::endian::little, "samples and vertices are written as they lie in memory");

/// Tags the samples with local coordinates in metres, x east and y north, with no real-world coordinate system.
void addGeoTags(TIFF* file, const raster::RasterWindow& window) {
    static std::string name = "GeoTIFF";
    const auto arrayField = [](std::uint32_t tag, TIFFDataType type) {
        return TIFFFieldInfo{tag,          TIFF_VARIABLE,          TIFF_VARIABLE,         type,
                             FIELD_CUSTOM, /*field_oktochange=*/1, /*field_passcount=*/1, name.data()};
    };
    const std::array fields{arrayField(io::geo::pixelScale, TIFF_DOUBLE), arrayField(io::geo::tiePoint, TIFF_DOUBLE),
                            arrayField(io::geo::keys, TIFF_SHORT)};
    TIFFMergeFieldInfo(file, fields.data(), fields.size());
    const auto set = [&](std::uint32_t tag, const auto& values) {
        TIFFSetField(file, tag, static_cast<int>(values.size()), values.data());
    };
    const glm::dvec2 corner = window.placeOf({-0.5, -0.5});
    set(io::geo::pixelScale, std::array{window.area.cell, window.area.cell, 0.0});
    set(io::geo::tiePoint, std::array{0.0, 0.0, 0.0, corner.x, -corner.y, 0.0});
    constexpr std::uint16_t userDefined = 32767;
    constexpr std::uint16_t pixelIsArea = 1;
    // A version and a count, and then each key, where its value is, how many it has, and the value.
    set(io::geo::keys,
        std::array<std::uint16_t, 16>{1, 1, 0, 3, io::geo::modelKey, 0, 1, userDefined, io::geo::rasterKey, 0, 1,
                                      pixelIsArea, io::geo::lengthUnitKey, 0, 1, io::geo::metre});
}

}  // namespace

GridWriter::GridWriter(io::OutputFile& file, Format format, const raster::RasterWindow& window, io::Pixel pixel,
                       std::span<const std::uint8_t> palette)
    : file_(file),
      stripBytes_(static_cast<std::size_t>(window.size.x) * io::bytesIn(pixel) * io::PngEncoder::groupRows) {
    if (format == Format::png) png_.emplace(file, window.size.x, window.size.y, pixel, palette);
    if (format == Format::exr) exr_.emplace(file, window.size);
    if (format != Format::tiff) return;
    // libtiff's mode: write, little-endian.
    tiff_ = io::openTiff(file.buffer(), "wl");
    if (!tiff_) file.fail();
    const bool rgb = pixel == io::Pixel::rgb;
    for (const auto& [tag, value] :
         {std::pair<std::uint32_t, int>{TIFFTAG_IMAGEWIDTH, window.size.x},
          {TIFFTAG_IMAGELENGTH, window.size.y},
          {TIFFTAG_ROWSPERSTRIP, io::PngEncoder::groupRows},
          {TIFFTAG_SAMPLESPERPIXEL, rgb ? 3 : 1},
          {TIFFTAG_BITSPERSAMPLE, rgb ? 8 : static_cast<int>(8 * io::bytesIn(pixel))},
          {TIFFTAG_SAMPLEFORMAT, pixel == io::Pixel::float32 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
          {TIFFTAG_PHOTOMETRIC, rgb ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK},
          {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG}})
        TIFFSetField(tiff_.get(), tag, value);
    addGeoTags(tiff_.get(), window);
}

io::PackedRows GridWriter::pack(raster::Bytes rows) const {
    return png_ ? png_->pack(rows) : io::PackedRows{std::move(rows)};
}

void GridWriter::write(const io::PackedRows& rows) {
    if (png_) {
        png_->write(rows);
    } else if (exr_) {
        exr_->write(rows.bytes);
    } else if (!tiff_) {
        file_.write(std::as_bytes(std::span{rows.bytes}));
    }
    for (std::size_t start = 0; tiff_ && start < rows.bytes.size(); start += stripBytes_) {
        const auto count = static_cast<tmsize_t>(std::min(stripBytes_, rows.bytes.size() - start));
        // libtiff does not modify a raw strip, although its parameter is not const.
        if (TIFFWriteRawStrip(tiff_.get(), strips_++, const_cast<std::uint8_t*>(&rows.bytes[start]), count) != count)
            file_.fail();
    }
}

void GridWriter::finish() {
    if (png_) png_->finish();
    if (tiff_ && TIFFFlush(tiff_.get()) == 0) file_.fail();
    tiff_.reset();
    exr_.reset();
    file_.close();
}

}  // namespace ridgeline::exporter
