// GDAL, opened on first use, with no way to the network.
#pragma once

#include <cpl_conv.h>
#include <cpl_string.h>
#include <cpl_vsi.h>
#include <gdal.h>
#include <ogr_srs_api.h>

#include <memory>
#include <string>
#include <string_view>

namespace ridgeline::importer {

/// Thread-safe. Throws std::runtime_error if GDAL cannot be loaded.
[[nodiscard]] void* gdalSymbol(const char* name);

/// One of GDAL's C functions, as in GDAL_CALL(GDALGetRasterCount)(dataset).
// NOLINTNEXTLINE(*-macro-usage): only a macro has both a function's name and its type, with no link to it
#define GDAL_CALL(name) reinterpret_cast<decltype(&::name)>(::ridgeline::importer::gdalSymbol(#name))

using GdalDataset = std::shared_ptr<void>;

/// A raster. It is null if no driver knows the file; any other failure throws.
[[nodiscard]] GdalDataset openWithGdal(const std::string& path);

/// On the disk, or inside an archive.
[[nodiscard]] bool existsForGdal(const std::string& path);

[[nodiscard]] std::string_view driverOf(const GdalDataset& dataset);

/// `object` is a dataset or a band.
[[nodiscard]] bool hasMetadata(void* object, const char* domain, const char* name, std::string_view value);

/// Whether a name holds a URL, or goes through one of GDAL's remote file systems.
[[nodiscard]] bool isNetworkAddress(std::string_view name);
[[noreturn]] void refuseNetworkAddress();

/// Throws InputError with GDAL's last error message on this thread.
[[noreturn]] void throwLastGdalError();

}  // namespace ridgeline::importer
