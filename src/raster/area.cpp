#include "raster/area.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ridgeline::raster {

void Area::check() const {
    const glm::dvec2 corner = offsetOf({0, 0});
    const double reach = std::max(std::abs(centre.x) - corner.x, std::abs(centre.y) - corner.y);
    if (reach <= worldReach) return;
    throw InputError{fmt::format(
        "the area reaches {:.0f} m from the origin, and the world ends at 1e9 m; change --at, --cell or --pixels",
        reach)};
}

}  // namespace ridgeline::raster
