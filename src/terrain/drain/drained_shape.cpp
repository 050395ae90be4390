// Routes water over a grid of the shape's heights once (flow_grid.hpp), and then cuts the lakes and rivers that it
// found into every sample.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `rivers` is the width of rivers.
#include "terrain/drain/drained_shape.hpp"

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr int fewestCells = 120;  ///< Along a side. A small sketch is routed between its samples too.

/// The grid that is routed: `area`, made finer or coarser until it has between `fewestCells` and `mostCells` along a
/// side.
Grid boundedGrid(Grid area) {
    while (std::max(area.columns, area.rows) < fewestCells && std::min(area.columns, area.rows) > 1)
        area = {area.x, area.z, area.step / 2, 2 * area.columns - 1, 2 * area.rows - 1};
    // The smallest whole multiple of the step that leaves at most `mostCells` along a side.
    const int stride = (std::max({area.columns, area.rows, 2}) - 2) / (DrainedShape::mostCells - 1) + 1;
    return {area.x, area.z, area.step * stride, std::max((area.columns - 1) / stride + 1, 3),
            std::max((area.rows - 1) / stride + 1, 3)};
}

/// Square metres that must drain through a cell to make a river. It is lower on a small land, which would otherwise
/// have none.
float riverThresholdFor(double landArea, double cellArea) {
    // A 500th of the land, kept between 0.12 and 3 square kilometres, but never fewer than 40 cells.
    return static_cast<float>(std::max(std::clamp(landArea / 500, 0.12e6, 3e6), 40 * cellArea));
}

}  // namespace

DrainedShape::DrainedShape(const Settings& settings, std::unique_ptr<const HeightSource> shape, const Grid& area,
                           Hollows hollows)
    : settings_(settings), shape_(std::move(shape)), area_(boundedGrid(area)), hollows_(hollows) {
    RIDGELINE_ASSERT(shape_ != nullptr && area.step > 0);
}

/// Samples the shape over the whole area, routes water across it, and finds its lakes and rivers.
DrainedShape::Waters DrainedShape::route() const {
    FlowGrid flow{area_};
    Planes planes{};
    planes[Channel::height] = flow.heights.data();
    // Just under the step, which asks a heightmap for samples that are not smoothed further.
    sampleGrid(*shape_, area_, /*spacing=*/0.99 * area_.step, planes);
    const float seaLevel = settings_.seaLevel;
    std::vector<bool> sea(flow.size());
    double dry = 0;
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        sea[cell] = flow.heights[cell] <= seaLevel;
        dry += sea[cell] ? 0 : 1;
    }
    routeFlow(flow, sea, hashOf(/*seed=*/0, "drain"));
    GridLakes lakes{flow, settings_, hollows_};
    if (settings_.rivers == 0) return {std::move(lakes), {}};

    const double cellArea = area_.step * area_.step;
    Tracing tracing{.drained = std::vector<float>(flow.size(), static_cast<float>(cellArea)),
                    .riverThreshold = riverThresholdFor(dry * cellArea, cellArea),
                    .widths = settings_.rivers};
    accumulate(flow, tracing.drained);
    tracing.waterAt = [&](CellIndex cell) -> std::optional<Waterside> {
        const std::optional<float> level = sea[cell] ? seaLevel : lakes.levelAt(cell);
        if (!level) return std::nullopt;
        return Waterside{{flow.placeOf(cell), *level}, sea[cell] || lakes.covers(cell)};
    };
    CarvedRivers rivers{traceRivers(flow, tracing), *shape_, seaLevel};
    return {std::move(lakes), std::move(rivers)};
}

const DrainedShape::Waters& DrainedShape::waters() const {
    return waters_.get([&] { return route(); });
}

void DrainedShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    shape_->sample(points, detail, out);
    const Waters& found = waters();
    found.rivers.cutValleys(points, out);
    found.lakes.fill(points, out);
    found.rivers.cutBeds(points, detail, out);
}

std::vector<Reach> DrainedShape::reachesIn(const Box& box) const {
    std::vector<Reach> reaches;
    waters().rivers.reachesIn(box, reaches);
    return reaches;
}

std::vector<Vector> DrainedShape::lakeCentresIn(const Box& box) const {
    std::vector<Vector> centres;
    for (const GridLakes::Lake& lake : waters().lakes.all()) {
        if (box.holds(lake.centre)) centres.push_back(lake.centre);
    }
    return centres;
}

std::vector<Vector> DrainedShape::riverMidpointsIn(const Box& box, float /*seaLevel*/) const {
    std::vector<Vector> midpoints;
    waters().rivers.midpointsIn(box, midpoints);
    return midpoints;
}

}  // namespace ridgeline::terrain
