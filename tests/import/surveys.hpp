// Small elevation files of one known shape, made with GDAL's own programs.
#pragma once

#include <cmath>
#include <functional>

#include "export/grids.hpp"

namespace ridgeline::test {

inline constexpr int surveyColumns = 33;
inline constexpr int surveyRows = 25;

/// From 0 in the south-west corner to 1 at column 24 of row 6.
inline double hillAt(int i, int j) { return 1 - std::hypot(i - 24, j - 6) / 30; }

inline bool inCorner(int i, int j) { return i < 4 && j < 4; }

/// An ESRI grid, with cells of 10 units.
inline void writeAsciiGrid(const Scratch& folder, const std::string& name,
                           const std::function<double(int, int)>& height, const std::string& header = "") {
    std::string text = "ncols 33\nnrows 25\nxllcorner 500000\nyllcorner 5000000\ncellsize 10\n" + header;
    for (int j = 0; j < surveyRows; ++j) {
        for (int i = 0; i < surveyColumns; ++i)
            text += std::to_string(height(i, j)) + (i + 1 < surveyColumns ? " " : "\n");
    }
    folder.write(name, text);
}

/// Through gdal_translate, with those flags.
inline std::shared_ptr<const importer::Heightmap> survey(const Scratch& folder,
                                                         const std::function<double(int, int)>& height,
                                                         const std::string& flags,
                                                         const std::string& name = "out.tif") {
    writeAsciiGrid(folder, "in.asc", height);
    said(folder, "gdal_translate -q " + flags + " in.asc " + name);
    return opened(folder, name);
}

inline double usualHill(int i, int j) { return 500 + 100 * hillAt(i, j); }

inline std::string notesOf(const std::shared_ptr<const importer::Heightmap>& map) {
    std::string all;
    for (const std::string& note : map->notes) all += note + '\n';
    return all;
}

/// Every sample but those of the corner is the hill's, and those are filled from it.
inline void checkHill(const std::shared_ptr<const importer::Heightmap>& map, double low = 500, double high = 600,
                      double margin = 0.06) {
    const terrain::HeightGrid& grid = map->field->grid();
    REQUIRE(grid.columns == surveyColumns);
    REQUIRE(grid.rows == surveyRows);
    double worst = 0;
    double worstInCorner = 0;
    for (int k = 0; k < surveyColumns * surveyRows; ++k) {
        const int i = k % surveyColumns;
        const int j = k / surveyColumns;
        double& kept = inCorner(i, j) ? worstInCorner : worst;
        kept = std::max(kept, std::abs(double{grid.values[grid.index(i, j)]} - low - (high - low) * hillAt(i, j)));
    }
    CHECK(worst < margin);
    CHECK(worstInCorner < 0.12 * (high - low));
}

}  // namespace ridgeline::test
