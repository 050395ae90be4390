#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "files/area.hpp"

namespace ridgeline::files {

enum class Layer : std::uint8_t { height, water };
inline constexpr std::array<std::string_view, 2> layerNames{"height", "water"};

/// Writes a layer in the format that the file's ending names. `water` is the depth, 0 on dry land.
void exportLayer(const Terrain& terrain, const Area& area, Layer layer, const std::filesystem::path& target,
                 const Effort& effort);

}  // namespace ridgeline::files
