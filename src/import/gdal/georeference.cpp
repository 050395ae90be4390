#include "import/gdal/georeference.hpp"

#include <cpl_minixml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/text.hpp"
#include "import/gdal/map_systems.hpp"
#include "import/gdal/referenced_files.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

// In GDAL's order: the corner's x, x for each column, x for each row, and then the same three for y.
using GeoTransform = std::array<double, 6>;

bool isPlainFile(const SourceFile& beside, const std::string& path) {
    std::error_code ignored;
    return beside.isInArchive ? existsForGdal(path) : fs::is_regular_file(path, ignored);
}

/// The file with the same stem and one of these endings, in lower or upper case. Empty if there is none.
std::string companionOf(const SourceFile& file, const std::vector<std::string>& endings) {
    for (std::string ending : endings) {
        for (int letterCase = 0; letterCase < 2; ++letterCase) {
            std::string path = fs::path{file.path}.replace_extension(ending).string();
            if (isPlainFile(file, path)) return path;
            for (char& letter : ending) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        }
    }
    return {};
}

/// Beside land.png that is land.pgw, land.pngw or land.wld.
std::string worldFileOf(const SourceFile& file) {
    const std::string ending = lowered(fs::path{file.path}.extension().string());
    if (ending.size() < 3) return companionOf(file, {".wld"});
    return companionOf(file, {ending.substr(0, 2) + ending.back() + 'w', ending + 'w', ".wld"});
}

/// Reads a GIS world file. Its six numbers are in another order than GDAL's, and locate the middle of the first sample
/// rather than its corner.
GeoTransform readWorldFile(const std::string& path) {
    const std::string name = fs::path{path}.filename().string();
    std::istringstream text{readFirstBytes({name, path}, io::LineReader::longestLine)};
    io::LineReader lines{text, name};
    std::array<double, 6> terms{};
    for (double& term : terms) {
        std::string line = lines.next().value_or("");
        std::ranges::replace(line, ',', '.');
        term = parseNumber(lines.where(), line);
    }
    const auto [acrossX, acrossY, downX, downY, x, y] = terms;
    return {x - 0.5 * acrossX - 0.5 * downX, acrossX, downX, y - 0.5 * acrossY - 0.5 * downY, acrossY, downY};
}

std::optional<GeoTransform> transformOf(const GdalDataset& dataset, const SourceFile& file) {
    constexpr GeoTransform identity{0, 1, 0, 0, 0, 1};
    GeoTransform terms = identity;
    if (dataset) GDAL_CALL(GDALGetGeoTransform)(dataset.get(), terms.data());
    if (const std::string path = terms == identity ? worldFileOf(file) : ""; !path.empty()) terms = readWorldFile(path);
    // Reject the identity, which means that there is no transform, and one that cannot be inverted.
    const bool usable = terms != identity && std::isnormal(terms[1] * terms[5] - terms[2] * terms[4]);
    return usable ? std::optional{terms} : std::nullopt;
}

/// From a .prj, or else an .aux.xml. Empty if neither names one.
std::string systemBeside(const SourceFile& file, std::vector<std::string>& notes) {
    std::string text;
    if (const std::string path = companionOf(file, {".prj"}); !path.empty()) {
        text = readFirstBytes({"", path}, std::size_t{1} << 16U);
    } else if (isPlainFile(file, file.path + ".aux.xml")) {
        const std::unique_ptr<CPLXMLNode, void (*)(CPLXMLNode*)> tree{
            GDAL_CALL(CPLParseXMLFile)((file.path + ".aux.xml").c_str()), GDAL_CALL(CPLDestroyXMLNode)};
        text = GDAL_CALL(CPLGetXMLValue)(tree.get(), "=PAMDataset.SRS", "");
    }
    if (trimmed(text).empty()) return {};
    std::string system = systemFromPrj(text);
    if (system.empty())
        notes.emplace_back("the coordinate system in the file beside it cannot be read; --heightmap-crs names one");
    return system;
}

/// The file's own coordinate system, or --heightmap-crs if it has none that lies on a planet.
std::string systemOf(const GdalDataset& dataset, const SourceFile& file, const HeightmapSource& source,
                     std::vector<std::string>& notes) {
    std::string own = dataset ? GDAL_CALL(GDALGetProjectionRef)(dataset.get()) : "";
    if (own.empty()) own = systemBeside(file, notes);
    if (source.crs.empty()) return own;
    std::string given = systemFromCode(source.crs);
    // A local system, as a surveyor's or a drawing's is, has no place on the globe.
    if (describeCoordinateSystem(own).lonLatSystem.empty()) return given;
    if (!isSameSystem(own, given))
        notes.emplace_back("it names a coordinate system of its own, which was used in place of --heightmap-crs");
    return own;
}

/// A GIS keeps heights in a 16-bit picture either as whole metres, or with a scale and an offset beside it.
void readPictureAsMetres(const GdalDataset& dataset, DecodedHeightmap& decoded) {
    constexpr float highestSummit = 9000;
    GDALRasterBandH band = GDAL_CALL(GDALGetRasterBand)(dataset.get(), 1);
    const double scale = GDAL_CALL(GDALGetRasterScale)(band, nullptr);
    const double offset = GDAL_CALL(GDALGetRasterOffset)(band, nullptr);
    int hasVoids = 0;
    const double noData = GDAL_CALL(GDALGetRasterNoDataValue)(band, &hasVoids);
    const auto isVoid = [&](float value) { return hasVoids != 0 && double{value} == noData; };
    if (scale == 1 && offset == 0) {
        const auto isTooHigh = [&](float value) { return value > highestSummit && !isVoid(value); };
        // A picture of 8 bits or fewer is too coarse to hold metres.
        if (decoded.whiteLevel <= 255 || std::ranges::any_of(decoded.grid.values, isTooHigh)) return;
        decoded.notes.emplace_back("its numbers were taken to be metres; --heightmap-range says otherwise");
    }
    for (float& value : decoded.grid.values)
        value = isVoid(value) ? std::nanf("") : static_cast<float>(double{value} * scale + offset);
    decoded.inMetres = true;
    decoded.whiteLevel = 0;
    decoded.valueStep *= std::abs(scale);
}

}  // namespace

bool hasGeoreferenceBeside(const SourceFile& file) {
    return !file.path.empty() && (isPlainFile(file, file.path + ".aux.xml") || !worldFileOf(file).empty());
}

std::optional<Georeference> georeferenceOf(const GdalDataset& dataset, const SourceFile& file, glm::ivec2 size,
                                           const HeightmapSource& source, std::vector<std::string>& notes) {
    const std::optional<GeoTransform> transform = transformOf(dataset, file);
    if (!transform) return std::nullopt;
    const GeoTransform& terms = *transform;
    MapFrame frame{.origin = {terms[0], terms[3]},
                   .columnStep = {terms[1], terms[4]},
                   .rowStep = {terms[2], terms[5]},
                   .coordinateSystem = systemOf(dataset, file, source, notes)};
    const glm::dvec2 middle{frame.sampleToMap(glm::dvec2{size} / 2.0).x, terms[3] + terms[5] * size.y / 2};
    // Only a GeoTIFF marked "Point" locates the middle of its first sample. Any other transform locates the corner.
    const bool placesMiddle =
        dataset && driverOf(dataset) == "GTiff" && hasMetadata(dataset.get(), nullptr, "AREA_OR_POINT", "Point");
    if (!placesMiddle) frame.origin = frame.sampleToMap({0.5, 0.5});
    return Georeference{std::move(frame), middle};
}

void applyGeoreference(const Georeference& georeference, DecodedHeightmap& decoded) {
    MapFrame& frame = decoded.mapFrame.emplace(georeference.mapFrame);
    if (frame.columnStep.y != 0 || frame.rowStep.x != 0)
        decoded.notes.emplace_back("it is rotated on the map, and was not turned");
    if (frame.columnStep.x < 0) {
        decoded.grid.flipColumns();
        frame = {frame.sampleToMap({decoded.grid.columns - 1, 0}), -frame.columnStep, frame.rowStep,
                 frame.coordinateSystem};
    }
    if (frame.rowStep.y > 0) {
        decoded.grid.flipRows();
        frame = {frame.sampleToMap({0, decoded.grid.rows - 1}), frame.columnStep, -frame.rowStep,
                 frame.coordinateSystem};
    }
    measureCellMetres(decoded, georeference.middle);
}

void georeferencePicture(const SourceFile& file, const HeightmapSource& source, bool isOwnExport,
                         DecodedHeightmap& decoded) {
    if (!hasGeoreferenceBeside(file)) return;
    requireOnlyElevationFiles(file.path);
    const GdalDataset dataset = openWithGdal(file.path);
    const std::optional<Georeference> georeference =
        georeferenceOf(dataset, file, {decoded.grid.columns, decoded.grid.rows}, source, decoded.notes);
    if (!georeference) return;
    if (isOwnExport) {
        decoded.mapFrame = georeference->mapFrame;
        return;
    }
    applyGeoreference(*georeference, decoded);
    if (dataset && !decoded.inMetres && !source.range) readPictureAsMetres(dataset, decoded);
}

}  // namespace ridgeline::importer
