#include "import/heightmap_scan.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "core/text.hpp"
#include "import/colour_packing.hpp"
#include "import/file_kind.hpp"
#include "import/gdal/mosaic.hpp"
#include "io/bytes.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largestWholeMosaic = std::int64_t{7300} * 7300;  ///< Samples. Four SRTM tiles fit.

Scan scanTiles(std::vector<OpenTile> tiles, const HeightmapSource& source, const Progress& progress) {
    const auto mosaic = std::make_shared<const Mosaic>(std::move(tiles), source.origin.value_or(MapOrigin{}).crs);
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

Scan scanWithGdal(const HeightmapSource& source, const SourceFile& file, const Progress& progress) {
    GdalRaster raster{file, source};
    if (std::max(raster.size().x, raster.size().y) <= maxSamples) return raster.scan();
    if (!raster.facts().inMetres)
        requireSize(static_cast<std::uint64_t>(raster.size().x), static_cast<std::uint64_t>(raster.size().y));
    return scanTiles({{file, std::move(raster)}}, source, progress);
}

/// Reads the file with one of our own readers. Returns nothing if it is of a kind that is left to GDAL.
std::optional<Scan> scanWithOwnReader(const HeightmapSource& source, const Input& input, std::string_view start,
                                      const std::optional<Sidecar>& sidecar) {
    const std::string ending = lowered(fs::path{input.file.name}.extension().string());
    const bool headerless = ending == ".r16" || ending == ".r32" || ending == ".raw";
    const bool png = start.starts_with(io::pngSignature);
    if (png && source.raw) throw InputError{"it is a PNG, and --heightmap-raw is for files with no header"};
    if (png) return readPng(input, source.encoding);
    const bool headed = !source.raw && !headerless && ending != ".hgt";
    if (headed && start.starts_with("\xff\xd8\xff")) return readJpeg(input, source.encoding);
    const bool pgm = start.starts_with("P5") || start.starts_with("P2");
    const bool exr = start.starts_with("\x76\x2f\x31\x01");
    // Whether the user says that the heights are packed into colours.
    const bool packed = source.encoding.value_or(Encoding::grey) != Encoding::grey;
    if (packed && (!headed || pgm || exr)) refuseEncoding();
    if (source.raw) return readRaw(input, *source.raw);
    if (ending == ".hgt") return readHgt(input, input.file.name);
    if (headerless && sidecar)
        return readRaw(input,
                       {sidecar->size.x, sidecar->size.y, ending == ".r32" ? SampleType::f32le : SampleType::u16le});
    if (headerless) return readSquareRaw(input, ending);
    // These have their header in another file, which GDAL reads.
    if (ending == ".flt" || ending == ".bil") return std::nullopt;
    if (pgm) return readPgm(input);
    if (exr) return readExr(input);
    if (input.size < 8) throw InputError{"the file is cut off"};
    const bool tiff = start.starts_with("II*") || start.starts_with("II+") || start.starts_with({"MM\0", 3});
    if (tiff && isPlainTiff(input) && !packed && (sidecar || !hasGeoreferenceBeside(input.file)))
        return readTiff(input);
    return std::nullopt;
}

Scan scanFile(const HeightmapSource& source, const SourceFile& file, const std::optional<Sidecar>& sidecar,
              const Progress& progress) {
    if (file.packed) {
        std::istringstream bytes{unpackedBytes(file)};
        return scanOf(source, {bytes, bytes.view().size(), file}, sidecar, progress);
    }
    std::ifstream bytes{file.path, std::ios::binary};
    return scanOf(source, {bytes, fs::file_size(file.path), file}, sidecar, progress);
}

}  // namespace

Scan scanOf(const HeightmapSource& source, const Input& input, const std::optional<Sidecar>& sidecar,
            const Progress& progress) {
    if (input.size == 0) throw InputError{"the file is empty"};
    std::string start(std::min<std::size_t>(input.size, identifyingBytes), '\0');
    input.read({reinterpret_cast<std::uint8_t*>(start.data()), start.size()});
    input.rewind();
    // A site that wants a login sends its page under the file's name, which would pass for a file that is cut off.
    // The empty name makes the bytes alone decide.
    if (kindOfFile(start, "").name == webPage) throw WrongKindOfFile{start, "", FileUse::heights};
    if (std::optional<Scan> scan = scanWithOwnReader(source, input, start, sidecar)) {
        if (!scan->frame) georeferencePicture(input.file, source, sidecar.has_value(), *scan);
        return std::move(*scan);
    }
    if (input.file.path.empty()) throw WrongKindOfFile{start, input.file.name, FileUse::heights};
    return scanWithGdal(source, input.file, progress);
}

Scan scanFiles(const HeightmapSource& source, const std::optional<Sidecar>& sidecar, Subfolders subfolders,
               const Progress& progress) {
    if (source.raw && source.more.empty() && !fs::is_directory(source.path))
        return scanFile(source, {source.path.filename().string(), fs::absolute(source.path).string()}, sidecar,
                        progress);
    TileList list = tilesIn(source.paths(), subfolders);
    std::vector<OpenTile> tiles = list.files.size() > 1 ? openElevationTiles(list, source) : std::vector<OpenTile>{};
    const SourceFile& first = list.files.front();
    const auto scanFirst = [&] { return scanFile(source, first, sidecar, progress); };
    // A depth above 0 is a file found in a folder or an archive, so an error must say which.
    Scan scan = list.files.size() > 1 ? scanTiles(std::move(tiles), source, progress)
                                      : (first.depth > 0 ? namingFile(first.name, scanFirst) : scanFirst());
    scan.files = std::move(list.onDisk);
    std::ranges::move(list.notes(), std::back_inserter(scan.notes));
    return scan;
}

}  // namespace ridgeline::importer
