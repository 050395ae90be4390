// What the flags of export and places ask for.
#pragma once

#include "export/export_job.hpp"

namespace ridgeline::app {

/// Each is empty unless its flag was given.
struct ExportOptions {
    std::optional<double> cell;  ///< Metres between samples.
    std::optional<int> pixels;   ///< Samples along a side.
    std::optional<exporter::Layer> layer;
    std::optional<importer::Range> range;    ///< What 0 and 65535 stand for in a 16-bit file.
    std::optional<glm::ivec2> tiles;         ///< The columns and rows of files to cut the area into.
    std::optional<glm::ivec2> tile;          ///< The only one of those to write, from 0,0 in the north-west.
    std::optional<exporter::Engine> engine;  ///< --for: write all that this engine needs, in one folder.
    std::optional<double> size;              ///< Metres across.
    std::optional<double> tolerance;         ///< The most metres that a simplified mesh may differ from the ground.
    std::optional<int> texture;              ///< Texels along each side of the ground's textures.
    bool georeferenced = false;              ///< Also write the .aux.xml file that places it in a GIS.
};

struct PlacesOptions {
    double radius = 5000;  ///< Metres.
    bool json = false;
    bool wonders = false;  ///< List the wonders in place of the places.
};

}  // namespace ridgeline::app
