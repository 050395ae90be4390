#include "import/gdal/gdal_raster.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "core/text.hpp"
#include "import/colour_packing.hpp"
#include "import/file_kind.hpp"
#include "import/gdal/map_systems.hpp"
#include "import/gdal/referenced_files.hpp"
#include "import/gdal/xyz_grid.hpp"
#include "import/voids.hpp"

namespace ridgeline::importer {
namespace {

using terrain::HeightGrid;

/// XYZ text is read by our own reader, since GDAL's needs its points in order.
GdalDataset openRaster(const SourceFile& file, std::vector<std::string>& notes) {
    requireOnlyElevationFiles(file.path);
    const std::string start = readFirstBytes(file, bytesToIdentifyFile);
    GDALDriverH driver = GDAL_CALL(GDALIdentifyDriverEx)(file.path.c_str(), GDAL_OF_RASTER, nullptr, nullptr);
    const bool mayBeXyz = driver == nullptr ? kindOfFile(start, file.name).name == unknownTextKindName
                                            : GDAL_CALL(GDALGetDriverShortName)(driver) == std::string_view{"XYZ"};
    GdalDataset dataset;
    if (!mayBeXyz) {
        dataset = openWithGdal(file.path);
    } else if (file.isInArchive) {
        std::istringstream text{unpackedBytes(file)};
        dataset = gridOfXyz(text, notes);
    } else {
        std::ifstream text{file.path, std::ios::binary};
        dataset = gridOfXyz(text, notes);
    }
    if (dataset && GDAL_CALL(GDALGetRasterCount)(dataset.get()) > 0) return dataset;
    throw WrongKindOfFile{start, file.name, FileUse::heights};
}

/// The length in metres of a unit that is named in lower case, if it is known.
std::optional<double> metresInUnit(const std::string& name) {
    if (name == "ft" || name.ends_with("foot") || name.ends_with("feet") || name == "ftus" || name == "us-ft")
        return 0.3048;
    if (name == "m" || name.starts_with("met")) return 1;
    if (name == "cm" || name.starts_with("centimet")) return 0.01;
    if (name == "dm" || name.starts_with("decimet")) return 0.1;
    if (name == "mm" || name.starts_with("millimet")) return 0.001;
    return name == "km" || name.starts_with("kilomet") ? std::optional{1000.0} : std::nullopt;
}

}  // namespace

GdalRaster::GdalRaster(const SourceFile& file, const HeightmapSource& source)
    : encoding_(source.encoding), hasUserRange_(source.range.has_value()) {
    dataset_ = openRaster(file, metadata_.notes);
    size_ = {GDAL_CALL(GDALGetRasterXSize)(dataset_.get()), GDAL_CALL(GDALGetRasterYSize)(dataset_.get())};
    georeference_ = georeferenceOf(dataset_, file, size_, source, metadata_.notes);
    if (georeference_) metadata_.mapFrame = georeference_->mapFrame;
    // Only a file that has a place on a map can be read in pieces, and so may be larger.
    if (metadata_.mapFrame) {
        requirePagedSize(size_);
    } else {
        requireSize(static_cast<std::uint64_t>(size_.x), static_cast<std::uint64_t>(size_.y));
    }
    findBands();
    // Read the last sample, to detect a truncated file before allocating its grid. GDAL takes exponential time to seek
    // past the end of an ASCII grid, so each row of one is read in order.
    for (int row = driverOf(dataset_).ends_with("Grid") ? 0 : size_.y - 1; row < size_.y; ++row)
        std::ignore = readNumbers({{size_.x - 1, row}, {1, 1}});
    if (bands_.size() == 1) findUnits();
}

bool GdalRaster::isStoredAsShading() const {
    int hasNoDataValue = 0;
    const double noData = GDAL_CALL(GDALGetRasterNoDataValue)(bands_.front(), &hasNoDataValue);
    return bands_.size() == 1 && metadata_.whiteLevel == 255 && hasNoDataValue != 0 && noData == 0;
}

void GdalRaster::findBands() {
    const int count = GDAL_CALL(GDALGetRasterCount)(dataset_.get());
    for (int index = 1; index <= count; ++index) {
        GDALRasterBandH band = GDAL_CALL(GDALGetRasterBand)(dataset_.get(), index);
        if (index > 1 && GDAL_CALL(GDALGetRasterColorInterpretation)(band) == GCI_AlphaBand) {
            opacity_ = band;
        } else {
            bands_.push_back(band);
        }
    }
    GDALRasterBandH first = bands_.front();
    const GDALDataType type = GDAL_CALL(GDALGetRasterDataType)(first);
    if (GDAL_CALL(GDALDataTypeIsComplex)(type) != 0) throw InputError{"it holds complex numbers, and not heights"};
    if (!metadata_.mapFrame && GDAL_CALL(GDALGetRasterColorTable)(first) != nullptr)
        throw InputError{"it holds a palette of colours; save it as a PNG"};
    if (GDAL_CALL(GDALGetMaskFlags)(first) == GMF_PER_DATASET) opacity_ = GDAL_CALL(GDALGetMaskBand)(first);
    signedBytes_ = hasMetadata(first, "IMAGE_STRUCTURE", "PIXELTYPE", "SIGNEDBYTE");
    const bool isInteger = GDAL_CALL(GDALDataTypeIsInteger)(type) != 0;
    // The white level is an unsigned type's greatest value. Other types have none.
    metadata_.valueStep = isInteger ? 1 : 0;
    if (isInteger && !signedBytes_ && GDAL_CALL(GDALDataTypeIsSigned)(type) == 0)
        metadata_.whiteLevel = std::ldexp(1.0, GDAL_CALL(GDALGetDataTypeSizeBits)(type)) - 1;

    const bool colours =
        bands_.size() >= 3 &&
        (type == GDT_Byte || (type == GDT_UInt16 && GDAL_CALL(GDALGetRasterColorInterpretation)(first) == GCI_RedBand));
    if (!colours && bands_.size() > 1)
        metadata_.notes.push_back(fmt::format("the first of its {} bands was read", bands_.size()));
    bands_.resize(colours ? 3 : 1);
    if (encoding_.value_or(Encoding::grey) != Encoding::grey && (!colours || type != GDT_Byte))
        throwEncodingNeedsColour();
    if (colours) {
        // Guess the encoding from at most 1,024 by 1,024 pixels at the middle.
        const glm::ivec2 part = glm::min(size_, 1024);
        encoding_ = type == GDT_Byte
                        ? chooseEncoding<std::uint16_t>(encoding_, readColours({(size_ - part) / 2, part}), metadata_)
                        : Encoding::grey;
        describeEncoding(*encoding_, metadata_);
    } else {
        // Signed numbers, floats and anything placed on a map are heights. The rest are shades of grey.
        metadata_.inMetres = !metadata_.hasWhiteLevel() || metadata_.mapFrame;
    }
    // A grey picture's alpha says nothing of the ground.
    if (!metadata_.inMetres && !metadata_.mapFrame) opacity_ = nullptr;
}

void GdalRaster::findUnits() {
    constexpr double metresPerFoot = 0.3048;
    constexpr double unitTolerance = 1e-4;
    const CoordinateSystemInfo system =
        describeCoordinateSystem(metadata_.mapFrame ? metadata_.mapFrame->coordinateSystem : "");
    const std::string named = lowered(GDAL_CALL(GDALGetRasterUnitType)(bands_.front()));
    std::optional<double> unit = metresInUnit(named);
    // Prefer the coordinate system's value for the unit, which is more exact, unless the band names another unit.
    if (system.heightUnitMetres &&
        std::abs(unit.value_or(*system.heightUnitMetres) / *system.heightUnitMetres - 1) < unitTolerance)
        unit = system.heightUnitMetres;
    if (!unit && !system.inDegrees && std::abs(system.unitSize - metresPerFoot) < unitTolerance) {
        unit = system.unitSize;
        metadata_.notes.emplace_back(
            "it names no unit of height, so its heights were taken to be in feet, as its map is; --heightmap-range "
            "says otherwise");
    }
    if (!unit && !named.empty())
        metadata_.notes.push_back("its unit of height, " + inQuotes(named) + ", was taken to be the metre");
    scale_ = GDAL_CALL(GDALGetRasterScale)(bands_.front(), nullptr) * unit.value_or(1);
    offset_ = GDAL_CALL(GDALGetRasterOffset)(bands_.front(), nullptr) * unit.value_or(1);
    if (scale_ == 1 && offset_ == 0) return;
    metadata_.valueStep *= std::abs(scale_);
    metadata_.whiteLevel = 0;
    metadata_.inMetres = true;
}

void GdalRaster::readBand(GDALRasterBandH band, const GridWindow& window, void* into, GDALDataType type, int stride) {
    const auto [first, size] = window;
    GDAL_CALL(CPLErrorReset)();
    if (GDAL_CALL(GDALRasterIO)(band, GF_Read, first.x, first.y, size.x, size.y, into, size.x, size.y, type, stride,
                                0) != CE_None ||
        GDAL_CALL(CPLGetLastErrorType)() == CE_Failure)
        throwLastGdalError();
}

std::vector<std::uint16_t> GdalRaster::readColours(const GridWindow& window) const {
    // Filled with 1, so that a file with no alpha band counts as opaque.
    std::vector<std::uint16_t> rgba(
        4 * static_cast<std::size_t>(window.size.x) * static_cast<std::size_t>(window.size.y), 1);
    for (std::size_t channel = 0; channel < 4; ++channel) {
        GDALRasterBandH band = channel < 3 ? bands_[channel] : opacity_;
        if (band != nullptr) readBand(band, window, &rgba[channel], GDT_UInt16, /*stride=*/8);
    }
    return rgba;
}

HeightGrid GdalRaster::readNumbers(const GridWindow& window) const {
    HeightGrid grid{window.size.x, window.size.y};
    if (bands_.size() == 3) {
        unpackColours<std::uint16_t>(readColours(window), *encoding_, grid.values);
        return grid;
    }
    readBand(bands_.front(), window, grid.values.data(), GDT_Float32, /*stride=*/0);
    int hasNoDataValue = 0;
    const double missing = GDAL_CALL(GDALGetRasterNoDataValue)(bands_.front(), &hasNoDataValue);
    const float noData = hasNoDataValue != 0 && std::abs(missing) < 1e30 ? static_cast<float>(missing) : std::nanf("");
    for (float& value : grid.values) {
        if (signedBytes_ && value > 127) value -= 256;
        // -32768 is SRTM's mark of a void, which files often do not declare.
        if (value == noData || value == -32768) value = std::nanf("");
    }
    if (opacity_ == nullptr) return grid;
    std::vector<std::uint8_t> shown(grid.values.size());
    readBand(opacity_, window, shown.data(), GDT_Byte, /*stride=*/0);
    for (std::size_t k = 0; k < shown.size(); ++k) grid.values[k] = shown[k] == 0 ? std::nanf("") : grid.values[k];
    return grid;
}

void GdalRaster::convertToMetres(HeightGrid& grid) const {
    if (scale_ == 1 && offset_ == 0) return;
    for (float& value : grid.values) value = static_cast<float>(double{value} * scale_ + offset_);
}

HeightGrid GdalRaster::read(const GridWindow& window) const {
    HeightGrid grid = readNumbers(window);
    for (float& value : grid.values) value = isCommonNoDataValue(value) ? std::nanf("") : value;
    convertToMetres(grid);
    return grid;
}

DecodedHeightmap GdalRaster::readAll() const {
    if (bands_.size() == 3)
        requireSize(static_cast<std::uint64_t>(size_.x), static_cast<std::uint64_t>(size_.y), maxColourSamplesPerSide);
    DecodedHeightmap decoded = metadata_;
    decoded.grid = readNumbers({{0, 0}, size_});
    // A void is a sample with no data. If the user has given unsigned numbers a range, each is a real height.
    if (decoded.inMetres && (!hasUserRange_ || !decoded.hasWhiteLevel())) markUndeclaredVoids(decoded);
    convertToMetres(decoded.grid);
    if (!decoded.inMetres && hasMetadata(dataset_.get(), "IMAGE_STRUCTURE", "MINISWHITE", "YES")) {
        for (float& value : decoded.grid.values) value = static_cast<float>(decoded.whiteLevel) - value;
    }
    if (georeference_) applyGeoreference(*georeference_, decoded);
    return decoded;
}

}  // namespace ridgeline::importer
