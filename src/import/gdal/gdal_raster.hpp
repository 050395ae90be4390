// An elevation file that GDAL has opened, and what its numbers mean.
#pragma once

#include "import/gdal/georeference.hpp"

namespace ridgeline::importer {

struct GridWindow {
    glm::ivec2 first;
    glm::ivec2 size;
};

/// It belongs to one thread at a time. It throws InputError with the cause.
class GdalRaster {
public:
    GdalRaster(const SourceFile& file, const HeightmapSource& source);

    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// What is known of the file, without its grid or cell. The frame is the file's own, which may not be north up.
    [[nodiscard]] const DecodedHeightmap& metadata() const { return metadata_; }

    /// Whether it is one band of bytes with 0 for no data, as GDAL and QGIS write a hill shading.
    [[nodiscard]] bool isStoredAsShading() const;

    /// Reads a window of a file whose heights are in metres, with NaN for every kind of void.
    [[nodiscard]] terrain::HeightGrid read(const GridWindow& window) const;

    /// All of it, north up.
    [[nodiscard]] DecodedHeightmap readAll() const;

private:
    /// Chooses the bands of heights or colours, and of opacity, and works out what their numbers mean.
    void findBands();
    /// Finds the scale and offset that convert the band's numbers to metres.
    void findUnits();
    /// `stride` is the bytes from one sample to the next in `into`, or 0 if they are adjacent.
    static void readBand(GDALRasterBandH band, const GridWindow& window, void* into, GDALDataType type, int stride);
    [[nodiscard]] std::vector<std::uint16_t> readColours(const GridWindow& window) const;
    [[nodiscard]] terrain::HeightGrid readNumbers(const GridWindow& window) const;
    void convertToMetres(terrain::HeightGrid& grid) const;

    GdalDataset dataset_;
    glm::ivec2 size_{0};
    DecodedHeightmap metadata_;
    std::vector<GDALRasterBandH> bands_;  ///< One, or red, green and blue.
    GDALRasterBandH opacity_ = nullptr;   ///< An alpha band or a mask.
    std::optional<Encoding> encoding_;    ///< Of colours.
    bool hasUserRange_;                   ///< The user has said what its least and greatest numbers stand for.
    bool signedBytes_ = false;
    std::optional<Georeference> georeference_;
    double scale_ = 1;
    double offset_ = 0;
};

}  // namespace ridgeline::importer
