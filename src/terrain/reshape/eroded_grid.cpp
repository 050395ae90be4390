#include "terrain/reshape/eroded_grid.hpp"

#include <functional>
#include <set>
#include <unordered_map>

#include "core/checks.hpp"
#include "terrain/contents/river_lines.hpp"
#include "terrain/heightmap/given_heights.hpp"

namespace ridgeline {
namespace terrain::reshape {
namespace {

/// The rivers of `land`, with positions in metres from its middle.
std::vector<RiverCourse> riversOf(const Reshaped& land, const Sketch& sketch) {
    constexpr float runoff = 3.2e-8f;  // Metres a second: about a metre of rain a year.
    const NodeLattice& lattice = land.lattice;
    const std::vector<float>& areas = land.flow.areas.values;
    // A wide land lists only its larger streams, or it would have tens of thousands.
    const auto wholeArea = static_cast<float>(sketch.size.x * sketch.size.z);
    const float leastArea =
        std::max({12 * sketch.channelHeadArea(), 60 * lattice.cell * lattice.cell, wholeArea / 1500});
    std::vector<std::size_t> nodes;
    for (std::size_t node = 0; node < areas.size(); ++node) {
        if (areas[node] < leastArea || !land.flow.drains(node) || land.isUnderWater[node]) continue;
        if (land.freedom.values.empty() || land.freedom.values[node] > 0) nodes.push_back(node);
    }
    // Higher nodes come first, so that a level can be held down to the one upstream where the ground is not.
    std::ranges::stable_sort(nodes, std::greater{}, [&](std::size_t node) { return land.heights.values[node]; });
    std::unordered_map<std::size_t, float> levels;
    for (const std::size_t source : nodes) {
        float level = levels.emplace(source, land.heights.values[source]).first->second;
        for (std::size_t node = source; land.flow.drains(node) && !land.isUnderWater[node];) {
            node = land.flow.receiverOf(node);
            const float ground = land.isUnderWater[node] ? level : land.heights.values[node];
            float& known = levels.emplace(node, ground).first->second;
            if (known <= level) break;
            known = level;
        }
    }
    const auto pointAt = [&](std::size_t node, float discharge) {
        const UnitPlace place = placeOf(node, lattice);
        // Width and depth follow the discharge, as in Leopold and Maddock's hydraulic geometry.
        const float root = std::sqrt(discharge);
        return RiverPoint{.x = (double{place.across} - 0.5) * sketch.size.x,
                          .z = (double{place.down} - 0.5) * sketch.size.z,
                          .level = levels.at(node),
                          .width = 0.5f + 6 * root,
                          .depth = 0.45f * std::sqrt(root)};
    };
    std::vector<RiverPiece> pieces;
    std::set<std::pair<double, double>> lakeMouths;
    for (const std::size_t node : nodes) {
        const float discharge = runoff * areas[node];
        pieces.push_back({pointAt(node, discharge), pointAt(land.flow.receiverOf(node), discharge), discharge});
        if (land.isUnderWater[land.flow.receiverOf(node)]) lakeMouths.emplace(pieces.back().to.x, pieces.back().to.z);
    }
    return joinedRivers(pieces, [&](const RiverCourse& river) {
        return lakeMouths.contains({river.points.back().x, river.points.back().z});
    });
}

/// Throws InputError for a sketch or settings that cannot be eroded.
void checkRequest(FieldView heights, Vector size, const ErodeSettings& settings) {
    const double longer = std::max(size.x, size.z);
    requireWithin("amount", settings.amount, /*low=*/0, /*high=*/1);
    requireWithin("sea_level", settings.seaLevel, /*low=*/-1e5, /*high=*/1e5);
    if (settings.scale) requireWithin("scale", *settings.scale, longer / mostValleysAcross, longer);
    if (settings.pixels) requireWithin("pixels", *settings.pixels, /*low=*/2, widestErodedGrid);
    if (longer > mostElongation * std::min(size.x, size.z))
        throw InputError{"the sketch is more than " + toText(mostElongation) + " times as long as it is wide"};
    if (std::ranges::none_of(heights.values, [&](float height) { return double{height} > settings.seaLevel; })) {
        throw InputError{"the whole sketch lies at or under the sea, which is at " + toText(settings.seaLevel) +
                         " m; give a lower sea_level"};
    }
}

/// The nodes of the result: the sketch's own if its cells are square, unless `pixels` says otherwise.
NodeLattice resultLattice(FieldView heights, Vector size, std::optional<int> pixels) {
    const double cell = pixels ? std::max(size.x, size.z) / (*pixels - 1)
                               : std::min(size.x / (heights.columns - 1), size.z / (heights.rows - 1));
    const auto nodesAlong = [&](double metres) {
        const double nodes = std::max(std::floor(metres / cell + 1.5), 2.0);
        if (nodes <= widestErodedGrid) return static_cast<int>(nodes);
        throw InputError{"the result would have " + toText(nodes) + " samples a side, and may have up to " +
                         toText(widestErodedGrid) + "; ask for fewer pixels"};
    };
    return {nodesAlong(size.x), nodesAlong(size.z), static_cast<float>(cell)};
}

/// Brings a solution, and its `flow`, to a coarser lattice.
void averageDown(Reshaped& land, Field& flow, const Sketch& sketch, const NodeLattice& lattice, float amount) {
    // Only the change is averaged, so that ground that did not erode comes back as it was.
    update(land.heights, std::minus{}, resampled(sketch.heights, land.lattice));
    Field change = resampled(land.heights, lattice);
    if (sketch.hasMask())
        update(change, [](float metres, float mask) { return mask > 0 ? metres : 0; }, resampled(sketch.mask, lattice));
    land.heights = resampled(sketch.heights, lattice);
    update(land.heights, std::plus{}, change);
    // Averaging takes the top off a sharp summit, so the highest node is given back what it lost.
    float& top = *std::ranges::max_element(land.heights.values);
    if (!sketch.hasMask()) top = mix(top, std::max(top, std::ranges::max(sketch.heights.values)), amount);
    for (Field* field : {&flow, &land.wear, &land.deposits}) *field = resampled(*field, lattice);
}

}  // namespace

ErodedHeights erodedGrid(FieldView heights, Vector size, FieldView mask, const ErodeSettings& settings) {
    checkRequest(heights, size, settings);
    const NodeLattice wanted = resultLattice(heights, size, settings.pixels);
    const Sketch sketch{.heights = heights,
                        .mask = mask,
                        // Heightmaps are centred, so the key `reshape` gives the same valleys.
                        .corner = size * -0.5,
                        .size = size,
                        .seaLevel = static_cast<float>(settings.seaLevel),
                        .valleySpacing = static_cast<float>(settings.scale.value_or(usualValleySpacing(size))),
                        .seed = settings.seed};
    // A result with too few nodes to show the valleys is solved finer, and then averaged down.
    const NodeLattice least = leastLattice(sketch);
    const bool isAveraged = wanted.columns < least.columns || wanted.rows < least.rows;
    const NodeLattice solved = isAveraged ? least.doubled() : wanted;
    const auto amount = static_cast<float>(settings.amount);
    Reshaped land = reshaped(sketch, solved.columns, solved.rows, amount);

    ErodedHeights result{.columns = wanted.columns,
                         .rows = wanted.rows,
                         .cell = std::max(size.x, size.z) / (std::max(wanted.columns, wanted.rows) - 1)};
    if (amount > 0) result.rivers = riversOf(land, sketch);
    Field flow = takeDrainage(land, sketch, amount);
    if (isAveraged) averageDown(land, flow, sketch, wanted, amount);
    result.height = std::move(land.heights.values);
    result.flow = std::move(flow.values);
    result.wear = std::move(land.wear.values);
    result.deposit = std::move(land.deposits.values);
    return result;
}

}  // namespace terrain::reshape

ErodedHeights erode(std::span<const float> heights, int columns, int rows, double cell, const ErodeSettings& settings) {
    using namespace terrain;
    const HeightGrid filled =
        checkGivenHeights(heights, columns, rows, cell) ? filledCopyOf(heights, columns, rows) : HeightGrid{};
    if (!settings.mask.empty() && settings.mask.size() != heights.size()) {
        throw InputError{"mask: it has " + std::to_string(settings.mask.size()) + " values, and the sketch has " +
                         std::to_string(heights.size())};
    }
    const auto outside =
        std::ranges::find_if(settings.mask, [](float value) { return std::isnan(value) || value < 0 || value > 1; });
    if (outside != settings.mask.end()) requireWithin("mask", double{*outside}, /*low=*/0, /*high=*/1);
    ErodedHeights result =
        reshape::erodedGrid({filled.values.empty() ? heights : filled.values, columns, rows},
                            {cell * (columns - 1), cell * (rows - 1)}, {settings.mask, columns, rows}, settings);
    // Dividing the size again could round the caller's own cell.
    if (result.columns == columns && result.rows == rows) result.cell = cell;
    return result;
}

}  // namespace ridgeline
