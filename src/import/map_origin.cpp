#include "import/map_origin.hpp"

#include <cmath>

#include "import/gdal/map_systems.hpp"

namespace ridgeline::importer {
namespace {

constexpr double farthestOrigin = 300'000;  ///< Metres beyond the land's edge. Past that, it is another land.

/// The column and row at which the stored origin lies. They are NaN if it has no place in the frame's system.
glm::dvec2 sampleAtOrigin(const MapFrame& frame, const MapOrigin& origin) try {
    glm::dvec2 place = origin.place;
    if (!origin.crs.empty() && !frame.system.empty() && origin.crs != codeOf(frame.system))
        place = Reprojection{systemFromCode(origin.crs), frame.system}(place);
    if (factsOf(frame.system).inDegrees) place.x -= 360 * std::round((place.x - frame.origin.x) / 360);
    const glm::dvec2 sample = frame.sampleAt(place);
    // An origin is usually the middle of a grid, which is on a sample or half way between two. Snap to that if it is
    // close, to remove rounding errors.
    const glm::dvec2 nearestHalf = glm::round(sample * 2.0) / 2.0;
    return glm::distance(sample, nearestHalf) < 0.01 ? nearestHalf : glm::round(sample * 1024.0) / 1024.0;
} catch (const InputError&) {
    return glm::dvec2{std::nan("")};
}

}  // namespace

GridPlacement placeGrid(Scan& scan, glm::dvec2 cell, bool fixedCell, const std::optional<MapOrigin>& stored) {
    const glm::dvec2 middle = glm::dvec2{scan.size - 1} / 2.0;
    if (!scan.frame) return {middle, cell};
    const MapFrame& frame = *scan.frame;
    GridPlacement centred{middle, cell, MapOrigin{frame.at(middle), codeOf(frame.system)}};
    if (!stored) return centred;
    const glm::dvec2 sample = sampleAtOrigin(frame, *stored);
    if (!glm::all(glm::lessThan((glm::abs(sample - middle) - middle) * cell, glm::dvec2{farthestOrigin}))) {
        scan.notes.emplace_back("it lies far from where this world's land did, so it was centred on the origin again");
        return centred;
    }
    if (sample == middle || fixedCell) return {sample, cell, stored};
    Scan measured{.frame = frame};
    measureCell(measured, frame.at(sample));
    return {sample, measured.cell.value_or(cell), stored};
}

}  // namespace ridgeline::importer
