// GDAL, opened on first use, with no way to the network.
#pragma once

#include <cpl_conv.h>
#include <cpl_string.h>
#include <cpl_vsi.h>
#include <gdal.h>
#include <ogr_api.h>
#include <ogr_srs_api.h>

#include <memory>
#include <string>

namespace ridgeline::importer {

/// Thread-safe. Throws std::runtime_error if GDAL cannot be loaded.
[[nodiscard]] void* gdalSymbol(const char* name);

/// One of GDAL's C functions, as in GDAL_CALL(GDALGetRasterCount)(dataset).
// NOLINTNEXTLINE(*-macro-usage): only a macro has both a function's name and its type, with no link to it
#define GDAL_CALL(name) reinterpret_cast<decltype(&::name)>(::ridgeline::importer::gdalSymbol(#name))

using GdalDataset = std::shared_ptr<void>;

/// `kind` is GDAL_OF_RASTER or GDAL_OF_VECTOR. It is null if no driver knows the file; any other failure throws.
[[nodiscard]] GdalDataset openWithGdal(const std::string& path, unsigned kind);

/// Throws InputError, with what GDAL last complained of on this thread.
[[noreturn]] void refuseAsGdalDid();

}  // namespace ridgeline::importer
