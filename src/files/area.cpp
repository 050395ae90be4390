#include "files/area.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ridgeline::files {

void Area::check() const {
    const double reach = std::max(std::abs(centre.x), std::abs(centre.y)) - offsetOf(0);
    if (reach <= worldReach) return;
    throw InputError{fmt::format(
        "the area reaches {:.0f} m from the origin, and the world ends at 1e9 m; change --at, --cell or --pixels",
        reach)};
}

void forEachBand(const Area& area, const Effort& effort, const std::function<Bytes(Band)>& make,
                 const std::function<void(const Bytes&)>& take) {
    const int rows = area.pixels > 4097 ? 16 : 32;
    inOrder((area.pixels + rows - 1) / rows, effort, [&](int index, const Abandoned& /*abandoned*/) -> Delivery {
        return [&take, bytes = make({index * rows, std::min(rows, area.pixels - index * rows)})] { take(bytes); };
    });
}

void sampleBand(const Terrain& terrain, const Area& area, Band band, int border, double spacing,
                std::initializer_list<terrain::Channel> channels, terrain::Raster& out) {
    const terrain::Axis columns{area.centre.x, -border - (area.pixels - 1) / 2.0, area.pixels + 2 * border};
    const terrain::Axis rows{area.centre.y, band.firstRow - border - (area.pixels - 1) / 2.0, band.rows + 2 * border};
    out.sample(TerrainAccess::landOf(terrain), {columns, rows, area.cell}, spacing, channels);
}

}  // namespace ridgeline::files
