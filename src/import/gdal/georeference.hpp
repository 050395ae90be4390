// Where a grid lies on a map: by its own tags, by the files beside it, or by --heightmap-crs.
#pragma once

#include "import/archives.hpp"
#include "import/gdal/gdal_library.hpp"
#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

struct Georeference {
    MapFrame mapFrame;  ///< The file's own, which may not be north up.
    glm::dvec2 middle;  ///< Where its cell is measured, in the frame's system.
};

/// Whether a GIS world file, such as a .pgw, or an .aux.xml lies beside it. GDAL is loaded only if it is packed.
[[nodiscard]] bool hasGeoreferenceBeside(const SourceFile& file);

/// `dataset` is null for a kind of file that GDAL does not read. Throws InputError.
[[nodiscard]] std::optional<Georeference> georeferenceOf(const GdalDataset& dataset, const SourceFile& file,
                                                         glm::ivec2 size, const HeightmapSource& source,
                                                         std::vector<std::string>& notes);

/// Turns the decoded grid north up, and gives it its frame and its cell.
void applyGeoreference(const Georeference& georeference, DecodedHeightmap& decoded);

/// For a picture that one of our own readers has decoded: takes its place, and what its numbers mean, from the files
/// beside it. The JSON beside one of our exports has already said what they mean, and which way its rows run.
void georeferencePicture(const SourceFile& file, const HeightmapSource& source, bool isOwnExport,
                         DecodedHeightmap& decoded);

}  // namespace ridgeline::importer
