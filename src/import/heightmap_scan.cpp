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

/// Joins tiles into one grid. If that is too large to hold, it gives an overview, and a source that reads pieces.
DecodedHeightmap decodeTiles(std::vector<OpenTile> tiles, const HeightmapSource& source, const Progress& progress) {
    const auto mosaic = std::make_shared<const Mosaic>(std::move(tiles), source.origin.value_or(MapOrigin{}).crs);
    DecodedHeightmap decoded = mosaic->metadata();
    if (std::int64_t{mosaic->columns()} * mosaic->rows() <= largestWholeMosaic &&
        std::max(mosaic->columns(), mosaic->rows()) <= maxSamplesPerSide) {
        decoded.grid = {mosaic->columns(), mosaic->rows()};
        mosaic->read(0, 0, decoded.grid);
        return decoded;
    }
    if (source.range) throw InputError{"--heightmap-range cannot stretch land so large that it is read in pieces"};
    decoded.overview = terrain::overviewOf(*mosaic, progress);
    decoded.grid = std::move(decoded.overview.grid);
    decoded.size = {mosaic->columns(), mosaic->rows()};
    decoded.pagedSource = mosaic;
    return decoded;
}

DecodedHeightmap decodeWithGdal(const HeightmapSource& source, const SourceFile& file, const Progress& progress) {
    GdalRaster raster{file, source};
    if (std::max(raster.size().x, raster.size().y) <= maxSamplesPerSide) return raster.readAll();
    if (!raster.metadata().inMetres)
        requireSize(static_cast<std::uint64_t>(raster.size().x), static_cast<std::uint64_t>(raster.size().y));
    return decodeTiles({{file, std::move(raster)}}, source, progress);
}

/// Reads the file with one of our own readers. Returns nothing if it is of a kind that is left to GDAL.
std::optional<DecodedHeightmap> decodeWithOwnReader(const HeightmapSource& source, const Input& input,
                                                    std::string_view start, const std::optional<Sidecar>& sidecar) {
    const std::string ending = lowered(fs::path{input.file.name}.extension().string());
    const bool headerless = ending == ".r16" || ending == ".r32" || ending == ".raw";
    const bool png = start.starts_with(io::pngSignature);
    if (png && source.raw) throw InputError{"it is a PNG, and --heightmap-raw is for files with no header"};
    if (png) return readPng(input, source.encoding);
    const bool headed = !source.raw && !headerless && ending != ".hgt";
    const bool jpeg = start.starts_with("\xff\xd8\xff");
    if (headed && jpeg) return readJpeg(input, source.encoding);
    const bool pgm = start.starts_with("P5") || start.starts_with("P2");
    const bool exr = start.starts_with("\x76\x2f\x31\x01");
    const bool wantsColourDecoding = source.encoding.value_or(Encoding::grey) != Encoding::grey;
    if (wantsColourDecoding && (!headed || pgm || exr)) throwEncodingNeedsColour();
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
    if (tiff && isPlainTiff(input) && !wantsColourDecoding && (sidecar || !hasGeoreferenceBeside(input.file)))
        return readTiff(input);
    return std::nullopt;
}

DecodedHeightmap decodeFile(const HeightmapSource& source, const SourceFile& file,
                            const std::optional<Sidecar>& sidecar, const Progress& progress) {
    if (file.isInArchive) {
        std::istringstream bytes{unpackedBytes(file)};
        return decodeInput(source, {bytes, bytes.view().size(), file}, sidecar, progress);
    }
    std::ifstream bytes{file.path, std::ios::binary};
    return decodeInput(source, {bytes, fs::file_size(file.path), file}, sidecar, progress);
}

}  // namespace

DecodedHeightmap decodeInput(const HeightmapSource& source, const Input& input, const std::optional<Sidecar>& sidecar,
                             const Progress& progress) {
    if (input.size == 0) throw InputError{"the file is empty"};
    std::string start(std::min<std::size_t>(input.size, bytesToIdentifyFile), '\0');
    input.read({reinterpret_cast<std::uint8_t*>(start.data()), start.size()});
    input.rewind();
    // A site that wants a login sends its page under the file's name, which would pass for a file that is cut off.
    // The empty name makes the bytes alone decide.
    if (kindOfFile(start, "").name == webPageKindName) throw WrongKindOfFile{start, "", FileUse::heights};
    if (std::optional<DecodedHeightmap> decoded = decodeWithOwnReader(source, input, start, sidecar)) {
        if (!decoded->mapFrame) georeferencePicture(input.file, source, sidecar.has_value(), *decoded);
        return std::move(*decoded);
    }
    if (input.file.path.empty()) throw WrongKindOfFile{start, input.file.name, FileUse::heights};
    return decodeWithGdal(source, input.file, progress);
}

DecodedHeightmap decodeFiles(const HeightmapSource& source, const std::optional<Sidecar>& sidecar,
                             Subfolders subfolders, const Progress& progress) {
    if (source.raw && source.extraPaths.empty() && !fs::is_directory(source.path))
        return decodeFile(source, {source.path.filename().string(), fs::absolute(source.path).string()}, sidecar,
                          progress);
    TileList list = tilesIn(source.paths(), subfolders);
    std::vector<OpenTile> tiles = list.files.size() > 1 ? openElevationTiles(list, source) : std::vector<OpenTile>{};
    const SourceFile& first = list.files.front();
    const auto decodeFirst = [&] { return decodeFile(source, first, sidecar, progress); };
    // A depth above 0 is a file found in a folder or an archive, so an error must say which.
    DecodedHeightmap decoded =
        list.files.size() > 1 ? decodeTiles(std::move(tiles), source, progress)
                              : (first.nestingDepth > 0 ? prefixErrorsWith(first.name, decodeFirst) : decodeFirst());
    decoded.files = std::move(list.onDisk);
    std::ranges::move(list.notes(), std::back_inserter(decoded.notes));
    return decoded;
}

}  // namespace ridgeline::importer
