// The land's colours, seen from above. Map files, the live map and the noise view all use them.
#pragma once

#include <array>
#include <string_view>

#include "raster/raster_window.hpp"

namespace ridgeline::map {

enum class MapStyle : std::uint8_t { shaded, grey, bands, regions };
inline constexpr std::array<std::string_view, 4> mapStyleNames{"shaded", "grey", "bands", "regions"};

/// A colour of the flat styles, and what it stands for.
struct Swatch {
    std::string_view name;
    std::array<std::uint8_t, 3> colour;
};

/// Returns a style's legend, with water first. The shaded and grey styles have none.
[[nodiscard]] std::span<const Swatch> legendOf(MapStyle style);

struct MapLook {
    MapStyle style = MapStyle::shaded;
    terrain::HeightRange range;  ///< The heights of black and white. The bands divide its part above the sea.
    double contourInterval = 0;  ///< Metres, or 0 for no lines.
    bool roads = false;          ///< Whether to draw roads and houses, which takes milliseconds a square kilometre.
    bool tintsWater = false;     ///< Whether the grey style shows water in blue, and not its bed.
};

/// Rows of a map, from the north.
struct MapRows {
    raster::Bytes colours;  ///< Red, green and blue.
    raster::Bytes dry;      ///< 1 on land, and 0 on water.
};

[[nodiscard]] MapRows paintMap(const Terrain& terrain, const raster::Area& area, raster::Band band, const MapLook& look,
                               const jobs::CancelToken& cancelled = {});

/// The lowest and highest ground in an area, from at most 513 samples a side.
[[nodiscard]] terrain::HeightRange heightRangeOf(const Terrain& terrain, raster::Area area);

/// Returns a rough range of heights for a whole world, which does not depend on the view. It may sample the land, so do
/// not call it on the main thread.
[[nodiscard]] terrain::HeightRange worldHeightRange(const Terrain& terrain);

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `value`.
[[nodiscard]] double roundFigureAbove(double value);

/// An interval that keeps contour lines apart on all but cliffs.
[[nodiscard]] inline double contourIntervalFor(double cell) { return std::min(500.0, roundFigureAbove(cell * 3)); }

}  // namespace ridgeline::map
