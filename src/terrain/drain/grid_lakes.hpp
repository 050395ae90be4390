// Finds the lakes of a routed grid, and fills them.
//
// A lake's level is the height of its surface. A cell's spill is the height to which water there would have to rise to
// leave the grid (flow_grid.hpp). `riverBankHeight` is the metres from water up to the top of its bank.
#pragma once

#include <optional>

#include "terrain/drain/flow_grid.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// How to take the hollows of a grid.
enum class Hollows : std::uint8_t { doubtful, allLakes };

/// Elevation data shows a lake as an exactly level surface, so each of those is a lake. So is a wide hollow behind a
/// thick rim, and any very deep one. Other hollows are taken for valleys that a bridge, trees or a narrow gorge only
/// seem to dam, and their rivers cut through.
class GridLakes {
public:
    struct Lake {
        Vector centre;
        float level;
    };

    GridLakes(const FlowGrid& flow, const Settings& settings, Hollows hollows);

    [[nodiscard]] const std::vector<Lake>& all() const { return lakes_; }

    /// The level of the lake that covers a cell, or lies right beside it.
    [[nodiscard]] std::optional<float> levelAt(CellIndex cell) const;
    [[nodiscard]] bool covers(CellIndex cell) const { return !lakes_.empty() && inside_[cell] > 0; }

    /// Shapes the lakes' beds and rims in `out`, and writes their water.
    void fill(const Points& points, Samples& out) const;

private:
    void findLevelSurfaces(const FlowGrid& flow, std::vector<bool>& claimed);
    void findHollows(const FlowGrid& flow, Hollows hollows, std::vector<bool>& claimed);
    void add(const FlowGrid& flow, const std::vector<CellIndex>& cells, Lake lake, std::vector<bool>& claimed);
    void measureShores(const FlowGrid& flow);

    Grid grid_;
    float seaLevel_;
    noise::Octaves shoreNoise_;
    std::vector<Lake> lakes_;
    std::vector<std::uint16_t> owners_;  ///< For each cell: 1 + the index of a lake within two cells, or 0.
    std::vector<std::int16_t> inside_;   ///< Tenths of a cell inside a shore; negative outside it.
};

/// Shapes one point of a lake's basin or rim, and fills it. The point is `inside` metres within the shore, and nothing
/// changes `margin` metres outside it. A bed that is deep enough already is kept.
void fillBasin(float inside, float level, float margin, std::size_t index, Samples& out);

}  // namespace ridgeline::terrain
