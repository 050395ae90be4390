// XYZ text: a point on each line, in any order, with any of the grid's points left out.
#pragma once

#include <istream>

#include "import/gdal/gdal_library.hpp"

namespace ridgeline::importer {

inline constexpr std::size_t mostXyzPoints = 70'000'000;

/// The grid that the points lie on, as a dataset in memory. It is null if the text does not begin as XYZ does.
/// Throws InputError with the cause.
[[nodiscard]] GdalDataset gridOfXyz(std::istream& text, std::vector<std::string>& notes);

}  // namespace ridgeline::importer
