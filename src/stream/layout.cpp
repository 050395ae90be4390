#include "stream/layout.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::stream {

void Layout::check() const {
    if (cells != 16 && cells != 32 && cells != 64 && cells != 128) {
        throw InputError{"cells per chunk: " + std::to_string(cells) + " is not 16, 32, 64 or 128"};
    }
    requireWithin("load radius", loadRadius, minLoadRadius, maxLoadRadius);
    requireWithin("unload radius", unloadRadius, loadRadius + minUnloadMargin, maxLoadRadius + 2);
    requireWithin("view distance", viewDistance, minViewDistance, maxViewDistance);
}

int Layout::levels() const {
    // At 1,000 m/s, a last level of smaller chunks would leave its workers too little warning.
    constexpr double minCoarsestChunkMetres = 2048.0;
    const double widest = std::max(viewDistance, minCoarsestChunkMetres);
    int last = 0;
    while (chunkSize(last) < widest) ++last;
    return last + 1;
}

double Square::distanceTo(glm::dvec2 place) const {
    return glm::distance(place, glm::clamp(place, corner, corner + size));
}

Square squareOf(const ChunkKey& key, const Layout& layout) {
    const double size = layout.chunkSize(key.level);
    return {glm::dvec2{key.cell.i, key.cell.j} * size, size};
}

Cell chunkAt(glm::dvec2 place, double chunkSize) {
    RIDGELINE_ASSERT(chunkSize > 0);
    return {static_cast<std::int64_t>(std::floor(place.x / chunkSize)),
            static_cast<std::int64_t>(std::floor(place.y / chunkSize))};
}

std::string nameOf(Cell cell) { return std::to_string(cell.i) + "," + std::to_string(cell.j); }

}  // namespace ridgeline::stream
