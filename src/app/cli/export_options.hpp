// What the flags of export and places ask for.
#pragma once

#include "export/export_job.hpp"

namespace ridgeline::app {

/// Each is empty unless its flag was given.
struct ExportOptions {
    std::optional<double> cell;
    std::optional<int> pixels;
    std::optional<exporter::Layer> layer;
    std::optional<importer::Range> range;
    std::optional<glm::ivec2> tiles;
    std::optional<glm::ivec2> tile;
    std::optional<exporter::Engine> engine;
    std::optional<double> size;
    std::optional<double> tolerance;
    std::optional<int> texture;
    bool georeferenced = false;
};

struct PlacesOptions {
    double radius = 5000;  ///< Metres.
    bool json = false;
    bool wonders = false;
};

}  // namespace ridgeline::app
