// What stands on the land, as CSV in an engine's own axes.
#pragma once

#include "export/engines/engine_features.hpp"

namespace ridgeline::exporter {

struct BuiltLists {
    std::vector<MapFeature> roads;  ///< With the lanes of villages.
    std::string structures;         ///< CSV: houses, bridges and all else that is built.
};

[[nodiscard]] BuiltLists builtLists(const Terrain& terrain, const EngineLayout& layout, const Box& box,
                                    const jobs::JobContext& context);

/// Returns the metres by which the exported ground lies above the true ground at a place. Thread-safe.
using GroundOffset = std::function<float(Vector place)>;

/// Every tree, and every boulder, within `box`. `offset` may be empty.
void writeScatter(const Terrain& terrain, const EngineLayout& layout, const Box& box, const GroundOffset& offset,
                  io::OutputFile& trees, io::OutputFile& rocks, const jobs::JobContext& context);

}  // namespace ridgeline::exporter
