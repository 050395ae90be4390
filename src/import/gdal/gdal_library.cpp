#include "import/gdal/gdal_library.hpp"

#include <cpl_http.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "platform/shared_library.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::importer {
namespace {

/// The only drivers that are kept. Each reads only through GDAL's own file systems, whereas netCDF, for one, can open a
/// network address by itself.
constexpr std::array<std::string_view, 32> localDrivers{
    "GTiff", "VRT",  "AAIGrid", "GRASSASCIIGrid", "AIG",   "EHdr", "ENVI", "XYZ", "USGSDEM",  "SRTMHGT", "DTED",
    "HFA",   "BT",   "GSAG",    "GSBG",           "GS7BG", "SAGA", "RST",  "HF2", "Terragen", "ISIS2",   "ISIS3",
    "PDS",   "PDS4", "VICAR",   "JP2OpenJPEG",    "WEBP",  "PNG",  "JPEG", "BMP", "GIF",      "MEM"};

constexpr std::array<std::string_view, 5> localFileSystems{"/vsimem/", "/vsizip/", "/vsigzip/", "/vsitar/",
                                                           "/vsisubfile/"};

constexpr std::array<std::pair<const char*, const char*>, 9> gdalSettings{{
    {"GDAL_DRIVER_PATH", "disable"},
    {"GDAL_PYTHON_DRIVER_PATH", "disable"},
    {"GDAL_VRT_ENABLE_PYTHON", "NO"},
    {"GDAL_CACHEMAX", "64"},
    {"CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO"},
    {"GTIFF_REPORT_COMPD_CS", "YES"},
    // These two make GDAL report a GeoTIFF's transform as stored. Earlier releases computed their cells from that.
    {"GTIFF_POINT_GEO_IGNORE", "TRUE"},
    {"GTIFF_HONOUR_NEGATIVE_SCALEY", "YES"},
    {"GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE"},
}};

/// Whether something on this thread has asked for the network since a file was last opened.
bool& networkWasRequested() {
    thread_local bool asked = false;
    return asked;
}

template <class Function>
Function* functionIn(const platform::SharedLibrary& library, const char* name) {
    return reinterpret_cast<Function*>(library.symbol(name));
}

// NOLINTNEXTLINE(*-macro-usage): as GDAL_CALL, while that cannot yet be used
#define GDAL_SETUP(name) functionIn<decltype(::name)>(library, #name)

/// Replaces every non-local file system of GDAL, and its HTTP client, with stubs that fail and record the attempt. It
/// also turns off PROJ's downloads.
void closeNetwork(const platform::SharedLibrary& library) {
    // GDAL keeps the prefixes, and so they are never freed.
    static std::vector<std::string> prefixes{"/vsicurl?"};
    char** all = GDAL_SETUP(VSIGetFileSystemsPrefixes)();
    for (char** prefix = all; *prefix != nullptr; ++prefix) {
        if (std::ranges::count(localFileSystems, *prefix) == 0) prefixes.emplace_back(*prefix);
    }
    GDAL_SETUP(CSLDestroy)(all);
    VSIFilesystemPluginCallbacksStruct* refusals = GDAL_SETUP(VSIAllocFilesystemPluginCallbacksStruct)();
    refusals->open = [](void*, const char*, const char*) -> void* {
        networkWasRequested() = true;
        return nullptr;
    };
    refusals->stat = [](void*, const char*, VSIStatBufL*, int) {
        networkWasRequested() = true;
        return -1;
    };
    for (const std::string& prefix : prefixes) GDAL_SETUP(VSIInstallPluginHandler)(prefix.c_str(), refusals);
    GDAL_SETUP(VSIFreeFilesystemPluginCallbacksStruct)(refusals);
    GDAL_SETUP(OSRSetPROJEnableNetwork)(0);
    GDAL_SETUP(CPLHTTPSetFetchCallback)(
        [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
            networkWasRequested() = true;
            auto* failure = static_cast<CPLHTTPResult*>(GDAL_CALL(CPLCalloc)(1, sizeof(CPLHTTPResult)));
            failure->nStatus = 1;
            return failure;
        },
        nullptr);
}

platform::SharedLibrary loadGdal() {
    // A package has its own, with its tables, in a folder beside the game.
    const std::filesystem::path installed{RIDGELINE_GDAL_FILE};
    const std::filesystem::path folder = platform::programFolder() / "gdal";
    std::error_code ignored;
    const bool isBundled = folder.is_absolute() && std::filesystem::exists(folder / installed.filename(), ignored);
    const platform::SharedLibrary library{isBundled ? folder / installed.filename() : installed};
    if (isBundled) {
        const std::string tables = folder.string();
        GDAL_SETUP(CPLSetConfigOption)("GDAL_DATA", tables.c_str());
        GDAL_SETUP(OSRSetPROJSearchPaths)(std::array<const char*, 2>{tables.c_str(), nullptr}.data());
    }
    for (const auto& [key, value] : gdalSettings) GDAL_SETUP(CPLSetConfigOption)(key, value);
    GDAL_SETUP(CPLSetErrorHandler)(GDAL_SETUP(CPLQuietErrorHandler));
    GDAL_SETUP(GDALAllRegister)();
    for (int index = GDAL_SETUP(GDALGetDriverCount)() - 1; index >= 0; --index) {
        GDALDriverH driver = GDAL_SETUP(GDALGetDriver)(index);
        if (std::ranges::count(localDrivers, GDAL_SETUP(GDALGetDriverShortName)(driver)) > 0) continue;
        GDAL_SETUP(GDALDeregisterDriver)(driver);
        GDAL_SETUP(GDALDestroyDriver)(driver);
    }
    // The warper needs the MEM driver to make rasters in memory. Removing this capability stops one being opened by
    // name, since a "MEM:::" name could read any memory address.
    GDAL_SETUP(GDALSetMetadataItem)(GDAL_SETUP(GDALGetDriverByName)("MEM"), GDAL_DCAP_RASTER, nullptr, nullptr);
    closeNetwork(library);
    return library;
}

}  // namespace

void* gdalSymbol(const char* name) {
    static const platform::SharedLibrary library = loadGdal();
    return library.symbol(name);
}

GdalDataset openWithGdal(const std::string& path) {
    networkWasRequested() = false;
    GDAL_CALL(CPLErrorReset)();
    GDALDatasetH opened =
        GDAL_CALL(GDALOpenEx)(path.c_str(), GDAL_OF_RASTER | GDAL_OF_READONLY, nullptr, nullptr, nullptr);
    GdalDataset dataset = opened == nullptr ? nullptr : GdalDataset{opened, GDAL_CALL(GDALClose)};
    if (networkWasRequested() || (!dataset && GDAL_CALL(CPLGetLastErrorType)() == CE_Failure)) throwLastGdalError();
    return dataset;
}

bool existsForGdal(const std::string& path) {
    VSIStatBufL facts{};
    return GDAL_CALL(VSIStatExL)(path.c_str(), &facts, VSI_STAT_EXISTS_FLAG) == 0;
}

std::string_view driverOf(const GdalDataset& dataset) {
    return GDAL_CALL(GDALGetDriverShortName)(GDAL_CALL(GDALGetDatasetDriver)(dataset.get()));
}

bool hasMetadata(void* object, const char* domain, const char* name, std::string_view value) {
    const char* item = GDAL_CALL(GDALGetMetadataItem)(object, name, domain);
    return item != nullptr && item == value;
}

bool isNetworkAddress(std::string_view name) {
    const auto isLocal = [&](std::string_view prefix) { return name.starts_with(prefix); };
    return name.find("://") != std::string_view::npos ||
           (name.starts_with("/vsi") && std::ranges::none_of(localFileSystems, isLocal));
}

void refuseNetworkAddress() { throw InputError{"it names an address on a network, and only local files are read"}; }

void throwLastGdalError() {
    const std::string complaint = GDAL_CALL(CPLGetLastErrorMsg)();
    if (networkWasRequested() || isNetworkAddress(complaint)) refuseNetworkAddress();
    if (GDAL_CALL(CPLGetLastErrorNo)() == CPLE_OutOfMemory) throw std::bad_alloc{};
    // GDAL does not tell a damaged file from a sound one in a form that it lacks, so this must be true of both.
    throw InputError{"GDAL cannot read it: " + complaint +
                     ". If it is cut off, fetch it again, and otherwise save it as a GeoTIFF with Deflate"};
}

}  // namespace ridgeline::importer
