#include "import/heightmap_scan.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "core/text.hpp"
#include "import/colour_packing.hpp"
#include "import/gdal/mosaic.hpp"
#include "io/bytes.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largestWholeMosaic = std::int64_t{7300} * 7300;  ///< Samples. Four SRTM tiles fit.

Scan scanTiles(const std::vector<TileFile>& files, const HeightmapSource& source, const Progress& progress) {
    const auto mosaic = std::make_shared<const Mosaic>(files, source);
    Scan scan = mosaic->facts();
    if (std::int64_t{mosaic->columns()} * mosaic->rows() <= largestWholeMosaic &&
        std::max(mosaic->columns(), mosaic->rows()) <= maxSamples) {
        scan.grid = {mosaic->columns(), mosaic->rows()};
        mosaic->read(0, 0, scan.grid);
        return scan;
    }
    if (source.range) throw InputError{"--heightmap-range cannot stretch land so large that it is read in pieces"};
    scan.overview = terrain::overviewOf(*mosaic, progress);
    scan.grid = std::move(scan.overview.grid);
    scan.size = {mosaic->columns(), mosaic->rows()};
    scan.pages = mosaic;
    return scan;
}

Scan scanWithGdal(const HeightmapSource& source, const std::string& name, const Input& input,
                  const Progress& progress) {
    if (input.gdalPath.empty()) refuseUnknownKind();
    const GdalRaster raster{input.gdalPath, source};
    if (std::max(raster.size().x, raster.size().y) <= maxSamples) return raster.scan();
    return scanTiles({{name, input.gdalPath}}, source, progress);
}

bool hasWorldFile(fs::path path) {
    std::error_code ignored;
    return fs::exists(fs::path{path} += ".aux.xml", ignored) || fs::exists(path.replace_extension(".tfw"), ignored);
}

}  // namespace

Scan scanOf(const HeightmapSource& source, const std::string& name, const Input& input,
            const std::optional<Sidecar>& sidecar, const Progress& progress) {
    if (input.size == 0) throw InputError{"the file is empty"};
    const std::string ending = lowered(fs::path{name}.extension().string());
    const bool headerless = ending == ".r16" || ending == ".r32" || ending == ".raw";
    std::string start(std::min<std::size_t>(input.size, 8), '\0');
    input.read({reinterpret_cast<std::uint8_t*>(start.data()), start.size()});
    input.rewind();

    const bool png = start == io::pngSignature;
    if (png && source.raw) throw InputError{"it is a PNG, and --heightmap-raw is for files with no header"};
    if (png) return readPng(input, source.encoding);
    const bool headed = !source.raw && !headerless && ending != ".hgt";
    if (headed && start.starts_with("\xff\xd8\xff")) return readJpeg(input, source.encoding);
    const bool pgm = start.starts_with("P5") || start.starts_with("P2");
    const bool exr = start.starts_with("\x76\x2f\x31\x01");
    const bool packed = source.encoding.value_or(Encoding::grey) != Encoding::grey;
    if (packed && (!headed || pgm || exr)) refuseEncoding();
    if (source.raw) return readRaw(input, *source.raw);
    if (ending == ".hgt") return readHgt(input, name);
    if (headerless && sidecar)
        return readRaw(input,
                       {sidecar->size.x, sidecar->size.y, ending == ".r32" ? SampleType::f32le : SampleType::u16le});
    if (headerless) return readSquareRaw(input, ending);
    if (ending == ".flt" || ending == ".bil") return scanWithGdal(source, name, input, progress);
    if (pgm) return readPgm(input);
    if (exr) return readExr(input);
    if (input.size < 8) throw InputError{"the file is cut off"};
    if (start.starts_with("II") || start.starts_with("MM")) {
        const bool placed = !sidecar && hasWorldFile(input.gdalPath);
        if (isPlainTiff(input) && !packed && !placed) return readTiff(input);
        Scan scan = scanWithGdal(source, name, input, progress);
        if (placed) scan.corrections.emplace_back("the file beside it that says where it lies is read");
        return scan;
    }
    return scanWithGdal(source, name, input, progress);
}

Scan scanFiles(const HeightmapSource& source, const std::optional<Sidecar>& sidecar, const Progress& progress) {
    std::vector<TileFile> files;
    for (const fs::path& path : source.paths()) {
        if (source.raw && source.more.empty()) {
            files.push_back({path.filename().string(), path.string()});
        } else {
            std::ranges::move(tilesIn(path), std::back_inserter(files));
        }
    }
    if (files.size() > mostTiles)
        throw InputError{fmt::format("there are {} tiles, and the limit is {}", files.size(), mostTiles)};
    if (files.size() > 1) return scanTiles(files, source, progress);
    const TileFile& file = files.front();
    if (file.packed) {
        std::istringstream bytes{unpackedBytes(file)};
        return scanOf(source, file.name, {bytes, bytes.view().size(), file.path}, sidecar, progress);
    }
    std::ifstream bytes{file.path, std::ios::binary};
    return scanOf(source, file.name, {bytes, fs::file_size(file.path), file.path}, sidecar, progress);
}

}  // namespace ridgeline::importer
