#include "import/file_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/text.hpp"
#include "io/bytes.hpp"

namespace ridgeline::importer {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view adviceToTranslate = "convert it with: gdal_translate {} heights.tif";
constexpr std::string_view adviceToUnpack = "unpack it, and open what is inside";
constexpr std::string_view fetchAgain = "the site may have sent a login or an error in its place, so download it again";
constexpr std::string_view saveAsPng = "save it as a PNG";
constexpr std::string_view bakeHeights = "bake its heights to a 16-bit PNG or an EXR";

/// Bytes that stand at a fixed place in every file of a kind.
struct Signature {
    std::string_view bytes;
    FileKind kind;
    std::size_t offset = 0;
};

// clang-format off
constexpr std::array signatures{
    Signature{"CDF\1", {"a netCDF file", FileUse::none, adviceToTranslate}},
    Signature{"CDF\2", {"a netCDF file", FileUse::none, adviceToTranslate}},
    Signature{"CDF\5", {"a netCDF file", FileUse::none, adviceToTranslate}},
    Signature{"\x89HDF", {"an HDF5 or netCDF-4 file", FileUse::none, adviceToTranslate}},
    Signature{"\x0e\x03\x13\x01", {"an HDF4 file", FileUse::none, adviceToTranslate}},
    Signature{"GRIB", {"a GRIB file", FileUse::none, adviceToTranslate}},
    Signature{"GPKG", {"a GeoPackage", FileUse::none, "convert its heights with: gdal_translate {0} heights.tif, or its tracks with: ogr2ogr -t_srs EPSG:4326 walk.geojson {0}"}, 68},
    Signature{"SQLite format 3", {"an MBTiles or other SQLite database", FileUse::none, adviceToTranslate}},
    Signature{"PMTiles", {"a PMTiles archive", FileUse::none, "convert it to MBTiles, and that to a GeoTIFF with gdal_translate"}},
    Signature{"LASF", {"a LAS or LAZ point cloud", FileUse::none, "make a grid of it with: pdal translate {} heights.tif --writers.gdal.resolution=1"}},
    Signature{"\0\0\x27\x0a"sv, {"a shapefile", FileUse::none, "convert its lines with: ogr2ogr -t_srs EPSG:4326 walk.geojson {}, or make a grid of heights from it with gdal_grid"}},
    Signature{".FIT", {"a FIT recording", FileUse::none, "export it as GPX, or convert it with: gpsbabel -i garmin_fit -f {} -o gpx -F walk.gpx"}, 8},
    Signature{"7z\xbc\xaf", {"a 7-Zip archive", FileUse::none, adviceToUnpack}},
    Signature{"Rar!", {"a RAR archive", FileUse::none, adviceToUnpack}},
    Signature{"\xfd" "7zXZ", {"an xz archive", FileUse::none, adviceToUnpack}},
    Signature{"BZh", {"a bzip2 archive", FileUse::none, adviceToUnpack}},
    Signature{"\x28\xb5\x2f\xfd", {"a Zstandard archive", FileUse::none, adviceToUnpack}},
    Signature{"PK\3\4", {"a zip archive", FileUse::none, adviceToUnpack}},
    Signature{"\x1f\x8b", {"a gzip archive", FileUse::none, adviceToUnpack}},
    Signature{"%PDF", {"a PDF document"}},
    Signature{"8BPS", {"a Photoshop picture", FileUse::none, saveAsPng}},
    Signature{"gimp xcf", {"a GIMP picture", FileUse::none, saveAsPng}},
    Signature{"DDS ", {"a DDS texture", FileUse::none, saveAsPng}},
    Signature{"#?RADIANCE", {"a Radiance HDR picture", FileUse::none, "save it as an EXR"}},
    Signature{"ftyp", {"a HEIC or AVIF picture, or a film", FileUse::none, saveAsPng}, 4},
    Signature{"glTF", {"a glTF model", FileUse::none, bakeHeights}},
    Signature{"BLENDER", {"a Blender file", FileUse::none, bakeHeights}},
    Signature{"version https://git-lfs", {"a Git LFS pointer", FileUse::none, "fetch the file that it stands for with: git lfs pull"}},
    Signature{io::pngSignature, {"a PNG picture", FileUse::heights}},
    Signature{"\xff\xd8\xff", {"a JPEG picture", FileUse::heights}},
    Signature{"II*\0"sv, {"a TIFF", FileUse::heights}},
    Signature{"MM\0*"sv, {"a TIFF", FileUse::heights}},
};

/// Words, in lower case, that stand somewhere near the start of a text. The first that is found decides.
constexpr std::array keywords{
    Signature{"<!doctype html", {webPageKindName, FileUse::none, fetchAgain}},
    Signature{"<gpx", {"a GPX track", FileUse::track}},
    Signature{"topografix.com/gpx", {"a GPX track", FileUse::track}},
    Signature{"<kml", {"a KML track", FileUse::track}},
    Signature{"opengis.net/kml", {"a KML track", FileUse::track}},
    Signature{"trainingcenterdatabase", {"a TCX track", FileUse::track}},
    Signature{"<html", {webPageKindName, FileUse::none, fetchAgain}},
    Signature{"\"first_row\"", {"the JSON beside an export", FileUse::world}},
    Signature{"\"coordinates\"", {"a GeoJSON track", FileUse::track}},
    Signature{"\"featurecollection\"", {"a GeoJSON track", FileUse::track}},
    Signature{"# a ridgeline ", {"a Ridgeline world file", FileUse::world}},
    Signature{"ncols", {"an ESRI grid", FileUse::heights}},
    Signature{"<vrtdataset", {"a VRT", FileUse::heights}},
};

constexpr std::array endings{
    Signature{".kmz", {"a KMZ track", FileUse::track}},
    Signature{".toml", {"a world file", FileUse::world}},
    Signature{".hgt", {"an SRTM tile", FileUse::heights}},
    Signature{".bil", {"rows of numbers with no header", FileUse::none, "put its .hdr file beside it, or give --heightmap-raw=WxH:TYPE"}},
    Signature{".flt", {"rows of numbers with no header", FileUse::none, "put its .hdr file beside it, or give --heightmap-raw=WxH:f32le"}},
    Signature{".prj", {"a coordinate system", FileUse::none, "open the elevation file that it lies beside"}},
    Signature{".ecw", {"an ECW picture", FileUse::none, adviceToTranslate}},
    Signature{".sid", {"a MrSID picture", FileUse::none, adviceToTranslate}},
    Signature{".tga", {"a TGA picture", FileUse::none, saveAsPng}},
    Signature{".obj", {"an OBJ model", FileUse::none, bakeHeights}},
    Signature{".stl", {"an STL model", FileUse::none, bakeHeights}},
    Signature{".fbx", {"an FBX model", FileUse::none, bakeHeights}},
};
// clang-format on

/// How each FileUse is spoken of.
struct UseWording {
    std::string_view noun;
    std::string_view flag;
    std::string_view accepted;
};

constexpr std::array<UseWording, 4> wordings{{
    {},
    {"heights", "--heightmap",
     "heightmaps are GeoTIFF, .hgt, ESRI grids, XYZ, USGS DEM, VRT, PNG, JPEG, WebP, PGM, EXR, .r16, .r32 or .raw, or "
     "any rows of numbers with --heightmap-raw=WxH:TYPE"},
    {"a track", "--track", "tracks are GPX, TCX, KML, KMZ or GeoJSON, and GPSBabel converts most others"},
    {"a world", "--world", "a world is a world file, a code, a photo or the JSON beside an export"},
}};

/// The error message for a file of `kind` that was opened for `use` and could not be read.
std::string refusalOf(const FileKind& kind, std::string_view fileName, FileUse use) {
    const UseWording& wanted = wordings.at(static_cast<std::size_t>(use));
    if (kind.use == use)
        return fmt::format("it looks like {}, but does not begin as one must; save it again from its own program",
                           kind.name);
    if (kind.use != FileUse::none) {
        return fmt::format("it is {}, and not {}; open it with {}", kind.name, wanted.noun,
                           wordings.at(static_cast<std::size_t>(kind.use)).flag);
    }
    if (kind.remedy.empty())
        return fmt::format("it is {}, which is not supported as {}; {}", kind.name, wanted.noun, wanted.accepted);
    return fmt::format("it is {}, which is not supported; {}", kind.name,
                       fmt::format(fmt::runtime(kind.remedy), "'" + std::string{fileName} + "'"));
}

}  // namespace

FileKind kindOfFile(std::string_view start, std::string_view fileName) {
    start = start.substr(0, bytesToIdentifyFile);
    const auto* byEnding =
        std::ranges::find(endings, lowered(std::filesystem::path{fileName}.extension().string()), &Signature::bytes);
    if (byEnding != endings.end() && byEnding->kind.use != FileUse::none) return byEnding->kind;
    for (const Signature& signature : signatures) {
        if (start.substr(std::min(signature.offset, start.size())).starts_with(signature.bytes)) return signature.kind;
    }
    if (byEnding != endings.end()) return byEnding->kind;
    // Without its zero bytes, UTF-16 shows the same words.
    std::string words = lowered(start);
    std::erase(words, '\0');
    for (const Signature& keyword : keywords) {
        if (words.find(keyword.bytes) != std::string::npos) return keyword.kind;
    }
    return {io::isBinary(start) ? "a binary file of an unknown kind" : unknownTextKindName};
}

WrongKindOfFile::WrongKindOfFile(std::string_view start, std::string_view fileName, FileUse wanted)
    : InputError(refusalOf(kindOfFile(start, fileName), fileName, wanted)) {}

}  // namespace ridgeline::importer
