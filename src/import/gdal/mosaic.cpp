#include "import/gdal/mosaic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ridgeline::importer {
namespace {

using terrain::HeightGrid;

constexpr double slack = 0.01;   ///< Of a cell.
constexpr int controlStep = 16;  ///< Samples between the points that are reprojected exactly.

void addNew(std::vector<std::string>& lines, const std::vector<std::string>& more) {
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
    for (OpenTile& tile : tiles) {
        Scan facts = tile.raster.facts();
        namingFile(tile.file.name,
                   [&] { measureCell(facts, facts.frame->at(glm::dvec2{tile.raster.size() - 1} / 2.0)); });
        // Rank tiles by a cell area that ignores the narrowing of degrees toward the poles, which adds no detail.
        const glm::dvec2 step = facts.frame->step();
        const double south = facts.cell.value_or(glm::dvec2{1e9}).y;
        tiles_.push_back(
            {tile.file.name, std::move(tile.raster), std::round(south * south * step.x / step.y * 1e3) / 1e3});
    }
    std::ranges::sort(tiles_, {}, [](const Tile& tile) {
        const glm::dvec2 origin = tile.raster.facts().frame->origin;
        return std::tuple{tile.cell, -origin.y, origin.x, tile.name};
    });
    facts_ = {.inMetres = true, .step = tiles_.front().raster.facts().step, .frame = gridIn(crs)};
    glm::dvec2 low{1e18};
    glm::dvec2 high{-1e18};
    for (Tile& tile : tiles_) {
        namingFile(tile.name, [&] { place(tile); });
        low = glm::min(low, glm::ceil(tile.low - slack));
        high = glm::max(high, glm::floor(tile.high + slack));
        addNew(facts_.notes, tile.raster.facts().notes);
        if (!tile.aligned || tile.raster.facts().step != facts_.step) facts_.step = 0;
    }
    requirePagedSize(high - low + 1.0);
    size_ = high - low + 1.0;
    facts_.frame->origin = facts_.frame->at(low);
    for (Tile& tile : tiles_) {
        tile.low -= low;
        tile.high -= low;
    }
    measureCell(facts_, facts_.frame->at(glm::dvec2{size_ - 1} / 2.0));
    if (const auto count = std::ranges::count(tiles_, false, &Tile::aligned); count > 0)
        facts_.notes.push_back(fmt::format("{} of its {} tiles {} resampled to the grid of {}", count, tiles_.size(),
                                           count == 1 ? "was" : "were", tiles_.front().name));
}

MapFrame Mosaic::gridIn(const std::string& crs) const {
    auto base = std::ranges::find_if(
        tiles_, [&](const Tile& tile) { return crs.empty() || codeOf(tile.raster.facts().frame->system) == crs; });
    if (base == tiles_.end()) base = tiles_.begin();
    const MapFrame& frame = *base->raster.facts().frame;
    // Where a finer tile is in another system, the cells are divided until they are about as fine as its own.
    const double parts =
        base == tiles_.begin() ? 1 : std::round(std::sqrt(base->cell / std::max(tiles_.front().cell, 1e-3)));
    const glm::dvec2 step = frame.step() / std::max(parts, 1.0);
    return {frame.origin, {step.x, 0}, {0, -step.y}, frame.system};
}

void Mosaic::place(Tile& tile) const {
    const MapFrame& frame = *facts_.frame;
    const MapFrame& own = *tile.raster.facts().frame;
    const glm::dvec2 last{tile.raster.size() - 1};
    std::vector<glm::dvec2> outline;
    for (int step = 0; step <= 16; ++step) {
        for (const glm::dvec2 share : {glm::dvec2{step, 0}, {step, 16}, {0, step}, {16, step}})
            outline.push_back(own.at(last * share / 16.0));
    }
    if (!isSameSystem(own.system, frame.system)) {
        Reprojection{own.system, frame.system}.apply(outline);
        tile.fromMosaic = std::make_shared<const Reprojection>(frame.system, own.system);
    } else if (factsOf(frame.system).inDegrees) {
        tile.shift.x = 360 * std::round((own.origin.x - frame.origin.x) / 360);
    }
    tile.low = glm::dvec2{1e18};
    tile.high = -tile.low;
    for (const glm::dvec2 point : outline) {
        if (std::isnan(point.x)) throw InputError{"it lies too far from the other tiles to share their projection"};
        tile.low = glm::min(tile.low, frame.sampleAt(point - tile.shift));
        tile.high = glm::max(tile.high, frame.sampleAt(point - tile.shift));
    }
    const glm::dvec2 first = glm::round(tile.low);
    tile.aligned = !tile.fromMosaic && glm::length(sampleIn(tile, first)) < slack &&
                   glm::distance(sampleIn(tile, first + last), last) < slack;
}

glm::dvec2 Mosaic::sampleIn(const Tile& tile, glm::dvec2 sample) const {
    const glm::dvec2 place = facts_.frame->at(sample) + tile.shift;
    return tile.raster.facts().frame->sampleAt(tile.fromMosaic ? (*tile.fromMosaic)(place) : place);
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
        const double rim = tile.aligned ? 0 : std::ceil(std::sqrt(tile.cell / tiles_.front().cell + 1));
        const glm::ivec2 first = glm::max(glm::ivec2{glm::round(tile.low - rim)}, window.first);
        const glm::ivec2 end = glm::min(glm::ivec2{glm::round(tile.high + rim)} + 1, window.first + window.size);
        if (end.x <= first.x || end.y <= first.y) continue;
        namingFile(tile.name, [&] {
            if (!tile.aligned) return resample(tile, {first, end - first}, window, grid);
            const HeightGrid own = tile.raster.read({first - glm::ivec2{glm::round(tile.low)}, end - first});
            for (int j = 0; j < own.rows; ++j) {
                float* line = &grid.values[grid.index(first.x - column, first.y - row + j)];
                std::transform(line, line + own.columns, &own.values[own.index(0, j)], line,
                               [](float finer, float value) { return std::isnan(finer) ? value : finer; });
            }
        });
    }
    for (float& value : grid.values) value = std::abs(value) <= float{greatestHeight} ? value : std::nanf("");
}

}  // namespace ridgeline::importer
