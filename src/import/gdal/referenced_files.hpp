// Checks the other files that an elevation file names, so that one from a stranger can read nothing private.
#pragma once

#include <string>

namespace ridgeline::importer {

/// Follows a VRT's sources, a planetary label's data, and the masks and overviews beside a file. Throws InputError if
/// any is not a plain, local elevation file. Call it before GDAL opens `path`, which is absolute.
void requireOnlyElevationFiles(const std::string& path);

}  // namespace ridgeline::importer
