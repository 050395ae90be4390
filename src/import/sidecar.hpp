// Reads the JSON beside an export, which lets it be opened with no flags. export/sidecar_writer writes it.
#pragma once

#include <array>
#include <filesystem>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/heightmap.hpp"
#include "ridgeline/surface.hpp"

namespace ridgeline::importer {

inline constexpr int sidecarFormat = 1;
inline constexpr std::string_view sidecarGenerator = "Ridgeline";
inline constexpr std::size_t maxSidecarBytes = std::size_t{80} << 20U;  ///< Bytes. It may hold a world's edits.

/// land.png.json for land.png, so that land.r16 has one of its own.
[[nodiscard]] std::filesystem::path sidecarPath(std::filesystem::path file);

/// What an exported file holds: one of the layers that have a name here.
using Layer = GroundLayer;
inline constexpr std::array<std::string_view, 12> layerNames{"height",  "water",     "region",    "slope",
                                                             "normal",  "colour",    "flow",      "wear",
                                                             "deposit", "curvature", "occlusion", "wetness"};

/// Whether a layer is a continuous quantity, which a 16-bit file stores as a share of a range.
[[nodiscard]] constexpr bool isContinuousLayer(Layer layer) {
    return layer != Layer::region && layer != Layer::normal && layer != Layer::colour;
}

/// What reading a heightmap needs of it.
struct Sidecar {
    Layer layer = Layer::height;
    glm::ivec2 size{0};
    double cell = 0;
    Range range;
    bool isSouthRowFirst = false;
    double seaLevel = 0;
    std::optional<double> peakHeight;  ///< Unless that world was itself a heightmap.
};

/// Nothing, if it is another program's. Throws InputError if it is damaged, or from a later release.
[[nodiscard]] std::optional<Sidecar> sidecarFrom(std::string_view text);

/// The keys of its recipe, which are a world file's, each with its value as text. Throws InputError.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> recipePairs(std::string_view text);

}  // namespace ridgeline::importer
