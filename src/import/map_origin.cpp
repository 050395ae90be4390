#include "import/map_origin.hpp"

#include <cmath>

#include "import/gdal/map_systems.hpp"

namespace ridgeline::importer {
namespace {

constexpr double farthestOrigin = 300'000;  ///< Metres beyond the land's edge. Past that, it is another land.

/// The column and row at which the stored origin lies. They are NaN if it has no place in the frame's system.
glm::dvec2 sampleAtOrigin(const MapFrame& frame, const MapOrigin& origin) try {
    glm::dvec2 place = origin.place;
    if (!origin.crs.empty() && !frame.coordinateSystem.empty() && origin.crs != crsCodeOf(frame.coordinateSystem))
        place = Reprojection{systemFromCode(origin.crs), frame.coordinateSystem}(place);
    if (describeCoordinateSystem(frame.coordinateSystem).inDegrees)
        place.x -= 360 * std::round((place.x - frame.origin.x) / 360);
    const glm::dvec2 sample = frame.mapToSample(place);
    // An origin is usually the middle of a grid, which is on a sample or half way between two. Snap to that if it is
    // close, to remove rounding errors.
    const glm::dvec2 nearestHalf = glm::round(sample * 2.0) / 2.0;
    constexpr double snapDistance = 0.01;
    constexpr double stepsPerSample = 1024.0;
    return glm::distance(sample, nearestHalf) < snapDistance ? nearestHalf
                                                             : glm::round(sample * stepsPerSample) / stepsPerSample;
} catch (const InputError&) {
    return glm::dvec2{std::nan("")};
}

}  // namespace

GridPlacement placeGrid(DecodedHeightmap& decoded, glm::dvec2 cell, bool fixedCell,
                        const std::optional<MapOrigin>& stored) {
    const glm::dvec2 middle = glm::dvec2{decoded.size - 1} / 2.0;
    if (!decoded.mapFrame) return {middle, cell};
    const MapFrame& frame = *decoded.mapFrame;
    GridPlacement centred{middle, cell, MapOrigin{frame.sampleToMap(middle), crsCodeOf(frame.coordinateSystem)}};
    if (!stored) return centred;
    const glm::dvec2 sample = sampleAtOrigin(frame, *stored);
    const glm::dvec2 metresBeyondEdge = (glm::abs(sample - middle) - middle) * cell;
    if (!glm::all(glm::lessThan(metresBeyondEdge, glm::dvec2{farthestOrigin}))) {
        decoded.notes.emplace_back(
            "it lies far from where this world's land did, so it was centred on the origin again");
        return centred;
    }
    if (sample == middle || fixedCell) return {sample, cell, stored};
    DecodedHeightmap measured{.mapFrame = frame};
    measureCellMetres(measured, frame.sampleToMap(sample));
    return {sample, measured.cellMetres.value_or(cell), stored};
}

}  // namespace ridgeline::importer
