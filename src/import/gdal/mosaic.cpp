#include "import/gdal/mosaic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"

namespace ridgeline::importer {
namespace {

using terrain::HeightGrid;

constexpr double alignmentTolerance = 0.01;  ///< Of a cell.
constexpr int controlStep = 16;              ///< Samples between the points that are reprojected exactly.

void appendIfAbsent(std::vector<std::string>& lines, const std::vector<std::string>& more) {
    for (const std::string& line : more) {
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
}

/// Bilinear interpolation that skips voids. Returns NaN if they carry more than half of the weight.
float interpolated(const HeightGrid& grid, glm::dvec2 at) {
    const glm::ivec2 corner{glm::floor(at)};
    const glm::dvec2 share = at - glm::dvec2{corner};
    double sum = 0;
    double total = 0;
    for (int k = 0; k < 4; ++k) {
        const float value = grid.values[grid.nearest(corner.x + k % 2, corner.y + k / 2)];
        const double weight = (k % 2 == 1 ? share.x : 1 - share.x) * (k / 2 == 1 ? share.y : 1 - share.y);
        if (std::isnan(value)) continue;
        sum += weight * double{value};
        total += weight;
    }
    return total >= 0.5 ? static_cast<float>(sum / total) : std::nanf("");
}

}  // namespace

Mosaic::Mosaic(std::vector<OpenTile> tiles, const std::string& crs) {
    RIDGELINE_ASSERT(!tiles.empty());
    for (OpenTile& tile : tiles) {
        DecodedHeightmap metadata = tile.raster.metadata();
        prefixErrorsWith(tile.file.name, [&] {
            measureCellMetres(metadata, metadata.mapFrame->sampleToMap(glm::dvec2{tile.raster.size() - 1} / 2.0));
        });
        // Rank tiles by a cell area that ignores the narrowing of degrees toward the poles, which adds no detail.
        const glm::dvec2 step = metadata.mapFrame->sampleSpacing();
        constexpr double unknownCellMetres = 1e9;  // Such a tile ranks last.
        const double cellHeight = metadata.cellMetres.value_or(glm::dvec2{unknownCellMetres}).y;
        // Rounded, so that tiles of one survey tie.
        const double cellArea = std::round(cellHeight * cellHeight * step.x / step.y * 1e3) / 1e3;
        tiles_.push_back({tile.file.name, std::move(tile.raster), cellArea});
    }
    std::ranges::sort(tiles_, {}, [](const Tile& tile) {
        const glm::dvec2 origin = tile.raster.metadata().mapFrame->origin;
        return std::tuple{tile.cellArea, -origin.y, origin.x, tile.name};
    });
    metadata_ = {
        .inMetres = true, .valueStep = tiles_.front().raster.metadata().valueStep, .mapFrame = chooseMapFrame(crs)};
    glm::dvec2 low{1e18};
    glm::dvec2 high{-1e18};
    for (Tile& tile : tiles_) {
        prefixErrorsWith(tile.name, [&] { place(tile); });
        low = glm::min(low, glm::ceil(tile.low - alignmentTolerance));
        high = glm::max(high, glm::floor(tile.high + alignmentTolerance));
        appendIfAbsent(metadata_.notes, tile.raster.metadata().notes);
        if (!tile.aligned || tile.raster.metadata().valueStep != metadata_.valueStep) metadata_.valueStep = 0;
    }
    requirePagedSize(high - low + 1.0);
    size_ = high - low + 1.0;
    metadata_.mapFrame->origin = metadata_.mapFrame->sampleToMap(low);
    for (Tile& tile : tiles_) {
        tile.low -= low;
        tile.high -= low;
    }
    measureCellMetres(metadata_, metadata_.mapFrame->sampleToMap(glm::dvec2{size_ - 1} / 2.0));
    if (const auto count = std::ranges::count(tiles_, false, &Tile::aligned); count > 0)
        metadata_.notes.push_back(fmt::format("{} of its {} tiles {} resampled to the grid of {}", count, tiles_.size(),
                                              count == 1 ? "was" : "were", tiles_.front().name));
}

MapFrame Mosaic::chooseMapFrame(const std::string& crs) const {
    auto base = std::ranges::find_if(tiles_, [&](const Tile& tile) {
        return crs.empty() || crsCodeOf(tile.raster.metadata().mapFrame->coordinateSystem) == crs;
    });
    if (base == tiles_.end()) base = tiles_.begin();
    const MapFrame& frame = *base->raster.metadata().mapFrame;
    // Where a finer tile is in another system, the cells are divided until they are about as fine as its own.
    const double parts =
        base == tiles_.begin() ? 1 : std::round(std::sqrt(base->cellArea / std::max(tiles_.front().cellArea, 1e-3)));
    const glm::dvec2 step = frame.sampleSpacing() / std::max(parts, 1.0);
    return {frame.origin, {step.x, 0}, {0, -step.y}, frame.coordinateSystem};
}

void Mosaic::place(Tile& tile) const {
    const MapFrame& frame = *metadata_.mapFrame;
    const MapFrame& own = *tile.raster.metadata().mapFrame;
    const glm::dvec2 last{tile.raster.size() - 1};
    std::vector<glm::dvec2> outline;
    constexpr int stepsPerEdge = 16;
    for (int step = 0; step <= stepsPerEdge; ++step) {
        for (const glm::dvec2 share : {glm::dvec2{step, 0}, {step, stepsPerEdge}, {0, step}, {stepsPerEdge, step}})
            outline.push_back(own.sampleToMap(last * share / double{stepsPerEdge}));
    }
    if (!isSameSystem(own.coordinateSystem, frame.coordinateSystem)) {
        Reprojection{own.coordinateSystem, frame.coordinateSystem}.apply(outline);
        tile.fromMosaic = std::make_shared<const Reprojection>(frame.coordinateSystem, own.coordinateSystem);
    } else if (describeCoordinateSystem(frame.coordinateSystem).inDegrees) {
        tile.shift.x = 360 * std::round((own.origin.x - frame.origin.x) / 360);
    }
    tile.low = glm::dvec2{1e18};
    tile.high = -tile.low;
    for (const glm::dvec2 point : outline) {
        if (std::isnan(point.x)) throw InputError{"it lies too far from the other tiles to share their projection"};
        tile.low = glm::min(tile.low, frame.mapToSample(point - tile.shift));
        tile.high = glm::max(tile.high, frame.mapToSample(point - tile.shift));
    }
    const glm::dvec2 first = glm::round(tile.low);
    tile.aligned = !tile.fromMosaic && glm::length(sampleIn(tile, first)) < alignmentTolerance &&
                   glm::distance(sampleIn(tile, first + last), last) < alignmentTolerance;
}

glm::dvec2 Mosaic::sampleIn(const Tile& tile, glm::dvec2 sample) const {
    const glm::dvec2 place = metadata_.mapFrame->sampleToMap(sample) + tile.shift;
    return tile.raster.metadata().mapFrame->mapToSample(tile.fromMosaic ? (*tile.fromMosaic)(place) : place);
}

void Mosaic::resample(const Tile& tile, const GridWindow& part, const GridWindow& window, HeightGrid& grid) const {
    // Only control points are reprojected exactly, and positions between them are interpolated. They lie on one lattice
    // for every window, so that a sample's value does not depend on the window.
    const glm::ivec2 firstControl = part.first / controlStep;
    const glm::ivec2 controls = (part.first + part.size - 1) / controlStep - firstControl + 2;
    std::vector<glm::dvec2> points;
    glm::dvec2 low{1e18};
    glm::dvec2 high{-1e18};
    for (int k = 0; k < controls.x * controls.y; ++k) {
        points.push_back(sampleIn(tile, (firstControl + glm::ivec2{k % controls.x, k / controls.x}) * controlStep));
        low = glm::min(low, points.back());
        high = glm::max(high, points.back());
    }
    const glm::dvec2 last{tile.raster.size() - 1};
    const glm::ivec2 from{glm::clamp(glm::floor(low), glm::dvec2{0}, last)};
    const glm::ivec2 to{glm::clamp(glm::ceil(high), glm::dvec2{from}, last)};
    const HeightGrid own = tile.raster.read({from, to - from + 1});
    for (int k = 0; k < part.size.x * part.size.y; ++k) {
        const glm::ivec2 sample = part.first + glm::ivec2{k % part.size.x, k / part.size.x};
        float& value = grid.values[grid.index(sample.x - window.first.x, sample.y - window.first.y)];
        if (!std::isnan(value)) continue;
        const glm::ivec2 control = sample / controlStep - firstControl;
        const glm::dvec2 share = glm::dvec2{sample % controlStep} / double{controlStep};
        const glm::dvec2* north = points.data() + std::ptrdiff_t{control.y} * controls.x + control.x;
        const glm::dvec2* south = north + controls.x;
        const glm::dvec2 at =
            glm::mix(glm::mix(north[0], north[1], share.x), glm::mix(south[0], south[1], share.x), share.y);
        if (glm::all(glm::lessThanEqual(glm::abs(at - last / 2.0), last / 2.0 + 0.5)))
            value = interpolated(own, at - glm::dvec2{from});
    }
}

void Mosaic::read(int column, int row, HeightGrid& grid) const {
    const GridWindow window{{column, row}, {grid.columns, grid.rows}};
    std::ranges::fill(grid.values, std::nanf(""));
    const std::scoped_lock lock{mutex_};
    for (const Tile& tile : tiles_) {
        // A tile covers half of one of its own cells beyond its outer samples.
        const double rim = tile.aligned ? 0 : std::ceil(std::sqrt(tile.cellArea / tiles_.front().cellArea + 1));
        const glm::ivec2 first = glm::max(glm::ivec2{glm::round(tile.low - rim)}, window.first);
        const glm::ivec2 end = glm::min(glm::ivec2{glm::round(tile.high + rim)} + 1, window.first + window.size);
        if (end.x <= first.x || end.y <= first.y) continue;
        prefixErrorsWith(tile.name, [&] {
            if (!tile.aligned) return resample(tile, {first, end - first}, window, grid);
            const HeightGrid own = tile.raster.read({first - glm::ivec2{glm::round(tile.low)}, end - first});
            for (int j = 0; j < own.rows; ++j) {
                float* line = &grid.values[grid.index(first.x - column, first.y - row + j)];
                std::transform(line, line + own.columns, &own.values[own.index(0, j)], line,
                               [](float finer, float value) { return std::isnan(finer) ? value : finer; });
            }
        });
    }
    for (float& value : grid.values) value = std::abs(value) <= float{maxHeightMetres} ? value : std::nanf("");
}

}  // namespace ridgeline::importer
