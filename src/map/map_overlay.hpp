// Drawing over rows of a map: roads, houses, signs and names.
#pragma once

#include <memory>

#include "map/map_labels.hpp"
#include "raster/area.hpp"

#include "core/embedded_files.hpp"

namespace ridgeline::embedded {
/// The type face of maps and of the interface, if the build found one.
Files fonts();
}  // namespace ridgeline::embedded

namespace ridgeline::map {

/// Metres in a pixel, past which no road is drawn.
inline constexpr double coarsestRoadScale = 48;

/// Draws roads, and lanes and houses if the cell is fine enough. `colours` holds the band's red, green and blue.
void drawRoads(const Terrain& terrain, const raster::Area& area, raster::Band band, raster::Bytes& colours);

inline constexpr Colour paperInk{250, 247, 238};

struct PenLine {
    std::vector<glm::dvec2> points;  ///< Pixels.
    Colour colour;
    double halfWidth = 1;
};

/// Draws a line with a dark edge over one band of a map that is `columns` wide.
void drawLine(const PenLine& line, int columns, raster::Band band, raster::Bytes& colours);

/// Sets labels in a type face. It is thread-safe.
class Lettering {
public:
    /// `face` is an OpenType file that outlives this. With none, only the signs are drawn.
    Lettering(std::string_view face, float em);

    [[nodiscard]] float em() const { return em_; }
    [[nodiscard]] float widthOf(std::string_view words) const;

    /// Draws the part of `label` that falls in a band of a map `columns` wide.
    void ink(const Label& label, int columns, raster::Band band, raster::Bytes& colours) const;

private:
    struct Face;
    std::shared_ptr<const Face> face_;
    float em_;
};

}  // namespace ridgeline::map
